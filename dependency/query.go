package dependency

import (
	"iter"
	"maps"
	"slices"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// Lookup returns what the owners of a dependency want, and whether it has any.
// Before the index is synced the answer may be incomplete: see [Index.Releasable].
func (x *Index) Lookup(ref Ref) (Need, bool) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	n := x.nodes[identify(ref)]
	if n == nil || len(n.holders) == 0 {
		return Need{}, false
	}
	owners := len(n.holders)
	return Need{
		Ref: n.ref, Owners: owners, Clusters: slices.Sorted(maps.Keys(n.clusters)), Settings: n.settings(),
		Disputed: n.overwriters%owners != 0 || n.preservers%owners != 0, Missing: n.presence == nil,
	}, true
}

// Owners answers "who needs this object?": directly or through a chain, sorted.
func (x *Index) Owners(ref Ref) []Ref {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if n := x.nodes[identify(ref)]; n != nil {
		return sortedRefs(maps.Keys(n.holders))
	}
	return nil
}

// Dependencies returns all that an owner needs, directly or through a chain, sorted.
func (x *Index) Dependencies(owner Ref) []Ref {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if n := x.nodes[identify(owner)]; n != nil {
		return sortedRefs(maps.Keys(n.reach))
	}
	return nil
}

// Resolve returns the existing objects that one dependency names or selects, sorted.
func (x *Index) Resolve(dependency v1alpha1.DependentObjectReference) ([]Ref, error) {
	wanted, err := x.parseTarget(dependency)
	if err != nil {
		return nil, err
	}
	x.mu.RLock()
	defer x.mu.RUnlock()
	if wanted.selector != nil {
		scope := identify(wanted.ref).scope
		return sortedRefs(maps.Keys(x.labels.search(x.labels.anchor(scope, wanted.selector), wanted.selector))), nil
	}
	if n := x.nodes[identify(wanted.ref)]; n != nil && n.presence != nil {
		return []Ref{n.ref}, nil
	}
	return nil, nil
}

// Releasable reports whether a copy of an object may be deleted from a cluster:
// the index is synced, and the object is neither needed nor an owner there. The
// cluster "" asks about all of them. After a restart this finds the copies whose
// last owner went while nobody was watching.
func (x *Index) Releasable(ref Ref, cluster string) bool {
	x.mu.RLock()
	defer x.mu.RUnlock()
	n := x.nodes[identify(ref)]
	return x.synced && (n == nil || !n.keptIn(cluster))
}

func sortedRefs(nodes iter.Seq[*node]) []Ref {
	var refs []Ref
	for n := range nodes {
		refs = append(refs, n.ref)
	}
	slices.SortFunc(refs, Ref.compare)
	return refs
}
