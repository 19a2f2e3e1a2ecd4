package application

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
)

// readCopies gives each item its copies, and makes an item of each object that the application no longer has.
func (p *planner) readCopies(ctx context.Context) {
	byName, withoutNamespace := map[identity]*item{}, map[identity]*item{}
	for _, one := range p.items {
		byName[identityOf(one.Ref)] = one
	}
	// A copy without a namespace is of a cluster-scoped kind, whatever its template says.
	for _, one := range p.items {
		unscoped := identify(one.Ref.APIVersion, one.Ref.Kind, "", one.Ref.Name)
		withoutNamespace[unscoped] = cmp.Or(byName[unscoped], one)
	}
	marks := p.marksOf(byName)
	isForeign := map[identity]bool{}
	for _, cluster := range slices.Sorted(maps.Keys(p.observed)) {
		for _, obj := range p.observed[cluster] {
			if obj == nil || obj.GetKind() == "" || cluster == "" {
				p.fail(obj, fmt.Errorf("observed in the cluster %.64q: want a cluster's name, and objects with a kind", cluster))
				continue
			}
			ref := dependency.RefOf(obj)
			key := identityOf(ref)
			if ref.Namespace == "" && withoutNamespace[key] != nil {
				p.addCopy(withoutNamespace[key], cluster, obj)
				continue
			}
			if byName[key] == nil && !isForeign[key] {
				byName[key] = p.adopt(ctx, obj, marks)
				isForeign[key] = byName[key] == nil
			}
			p.addCopy(byName[key], cluster, obj)
		}
	}
}

// addCopy does nothing for a nil item.
func (p *planner) addCopy(one *item, cluster string, obj *unstructured.Unstructured) {
	owner := annotation(obj, NameAnnotation)
	switch {
	case one == nil:
	case one.copies[cluster] != nil:
		p.fail(obj, fmt.Errorf("%s is observed twice in %s", nameOf(one.Ref), cluster))
	case one.whole == nil && p.name != "" && owner != p.name:
	case p.name != "" && owner != "" && owner != p.name:
		p.fail(obj, fmt.Errorf("%s in %s belongs to the application %.64q: take it out of one of the two", nameOf(one.Ref), cluster, owner))
	case one.copies == nil:
		one.copies = map[string]*unstructured.Unstructured{cluster: obj}
	default:
		one.copies[cluster] = obj
	}
}

// adopt makes an item of an observed object that is not in the application. It returns nil if the object is not ours to delete.
func (p *planner) adopt(ctx context.Context, obj *unstructured.Unstructured, own marks) *item {
	ref := dependency.RefOf(obj)
	// It goes with its controller, as a Deployment's pods do.
	if metav1.GetControllerOf(obj) != nil {
		return nil
	}
	doubt := own.doubtOf(obj, p.name)
	if doubt != "" {
		p.warnf(WarningForeign, ref, "is left alone, since %s: if it is this application's, delete it yourself", doubt)
		return nil
	}
	p.warnf(WarningRemoved, ref, "is no longer in the application: if it is another one's, leave it out of what is observed")
	one := &item{given: obj}
	p.items = append(p.items, one)
	p.fail(obj, p.examine(ctx, one))
	return one
}

// marks are what the objects of an application have in common.
type marks struct {
	namespaces sets.Set[string]
	// releases has each label or annotation of [releaseKeys] that one of them has, with its value.
	releases sets.Set[[2]string]
	// areStamped is set if their copies were sent by propagation.Prepare.
	areStamped bool
}

// releaseKeys are the labels and annotations by which Helm and others name an application.
var releaseKeys = []string{"app.kubernetes.io/instance", "app.kubernetes.io/part-of", "meta.helm.sh/release-name", NameAnnotation}

func releasesOf(obj *unstructured.Unstructured) (found [][2]string) {
	metadata := jsonvalue.Read(obj.Object).Get("metadata")
	for _, key := range releaseKeys {
		value := cmp.Or(metadata.Get("labels", key).Text(), metadata.Get("annotations", key).Text())
		if value != "" {
			found = append(found, [2]string{key, value})
		}
	}
	return found
}

func isStamped(obj *unstructured.Unstructured) bool {
	return annotation(obj, stamp.ManagedAnnotationsAnnotation) != ""
}

func (p *planner) marksOf(byName map[identity]*item) marks {
	m := marks{namespaces: sets.New[string](), releases: sets.New[[2]string]()}
	for _, one := range p.items {
		m.namespaces.Insert(kinds.NamespaceOrDefault(one.Ref.Namespace))
		if kindOf(one.Ref) == namespaceKind {
			m.namespaces.Insert(one.Ref.Name)
		}
		m.releases.Insert(releasesOf(one.given)...)
	}
	for _, objects := range p.observed {
		for _, obj := range objects {
			m.areStamped = m.areStamped || (obj != nil && isStamped(obj) && byName[identityOf(dependency.RefOf(obj))] != nil)
		}
	}
	return m
}

// doubtOf says why an object may be another application's, or "" if nothing suggests that.
func (m marks) doubtOf(obj *unstructured.Unstructured, name string) string {
	if name != "" && annotation(obj, NameAnnotation) == name {
		return ""
	}
	if name != "" {
		return "it does not bear the application's name"
	}
	for _, release := range releasesOf(obj) {
		if !m.releases.Has(release) {
			return fmt.Sprintf("no object of the application has its %s", release[0])
		}
	}
	switch {
	case len(m.namespaces) == 0:
		return "the application has no objects"
	case obj.GetNamespace() != "" && !m.namespaces.Has(obj.GetNamespace()):
		return "the application has nothing in its namespace"
	case m.areStamped && !isStamped(obj):
		return "it was not sent as the other copies were"
	default:
		return ""
	}
}

// findUnseen names a cluster that was not observed and may hold what no other has, or "".
// One that has a weight is taken for new if the home is known to be elsewhere.
func (p *planner) findUnseen(isHomeObserved bool) string {
	if len(p.observed) == 0 {
		return ""
	}
	for _, cluster := range slices.Sorted(maps.Keys(p.weights)) {
		_, isObserved := p.observed[cluster]
		if !isObserved && (p.weights[cluster] == 0 || !isHomeObserved) {
			return cluster
		}
	}
	return ""
}
