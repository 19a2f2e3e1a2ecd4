package dependency

import (
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Options configure an [Index].
type Options struct {
	// Exclusive refuses, with a [*ConflictError], an update that would give a
	// dependency a second owner or make one object both an owner and a dependency.
	Exclusive bool
	// Namespaced says whether a kind is known to be namespaced. A dependency of
	// such a kind without a namespace is refused with [ErrNoNamespace]. The
	// default knows Kubernetes' common kinds.
	Namespaced func(schema.GroupKind) bool
}

// Index maps owners to what they need. It is safe for concurrent use, and keeps
// no map or slice that it is given. An update that fails changes nothing.
//
// An update costs in step with the dependencies of the owners that it affects,
// however many others there are.
type Index struct {
	options Options

	mu     sync.RWMutex
	synced bool
	nodes  map[identity]*node
	labels labelIndex
}

// NewIndex returns an empty index that is not yet synced.
func NewIndex(options Options) *Index {
	if options.Namespaced == nil {
		options.Namespaced = isCommonNamespacedKind
	}
	return &Index{options: options, nodes: map[identity]*node{}, labels: newLabelIndex()}
}

// SetOwner adds or replaces an owner.
func (x *Index) SetOwner(owner Owner) (Change, error) {
	targets, err := x.parse(owner.Ref, owner.Dependencies)
	if err != nil {
		return Change{}, err
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.setOwner(x.node(owner.Ref), targets, &claim{clusters: sets.List(sets.New(owner.Clusters...)), settings: owner.Settings})
}

// RemoveOwner ends the direct claim on an object, if there is one.
func (x *Index) RemoveOwner(ref Ref) Change {
	x.mu.Lock()
	defer x.mu.Unlock()
	change, _ := x.setOwner(x.node(ref), nil, nil) // Needing less cannot conflict.
	return change
}

// SetObject records that an object exists, or has changed.
func (x *Index) SetObject(object Object) (Change, error) {
	targets, err := x.parse(object.Ref, object.Dependencies)
	if err != nil {
		return Change{}, err
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.setObject(x.node(object.Ref), targets, &presence{labels: maps.Clone(object.Labels)})
}

// RemoveObject records that an object is gone. Owners that name it still need it.
func (x *Index) RemoveObject(ref Ref) Change {
	x.mu.Lock()
	defer x.mu.Unlock()
	change, _ := x.setObject(x.node(ref), nil, nil) // Needing less cannot conflict.
	return change
}

// MarkSynced says that the index has been given every owner and object. Until
// then nothing is released or withdrawn, because an owner that is yet to come may
// need it. The change holds what was kept back.
func (x *Index) MarkSynced() Change {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.synced {
		return Change{}
	}
	x.synced = true
	return x.settle(slices.Collect(maps.Values(x.nodes)))
}

// Synced reports whether [Index.MarkSynced] has been called.
func (x *Index) Synced() bool {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return x.synced
}
