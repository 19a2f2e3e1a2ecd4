package forecast

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
)

type reference = v1alpha1.DependentObjectReference

// inventory knows the objects that can be dependencies. It lists a kind when it is first asked about.
type inventory struct {
	hub    *hub.Client
	server Server
	kinds  map[schema.GroupVersionKind]*shelf
}

// A shelf is the objects of one kind.
type shelf struct {
	byName      map[hub.Key]*item
	byNamespace map[string][]*item
}

// An item is an object that can be a dependency.
type item struct {
	hub.Ref
	labels labels.Set
	// needs are its own dependencies. A hook that fails gives none.
	needs []need
	stakes
}

func newInventory(client *hub.Client, server Server) *inventory {
	return &inventory{hub: client, server: server, kinds: map[schema.GroupVersionKind]*shelf{}}
}

// find returns the objects that a reference stands for.
func (i *inventory) find(ctx context.Context, wanted reference) ([]*item, error) {
	all, err := i.shelfOf(ctx, schema.FromAPIVersionAndKind(wanted.APIVersion, wanted.Kind))
	if err != nil {
		return nil, err
	}
	if wanted.Name != "" {
		named := all.byName[hub.Key{Namespace: wanted.Namespace, Name: wanted.Name}]
		if named == nil {
			return nil, nil
		}
		return []*item{named}, nil
	}
	var found []*item
	for _, candidate := range all.byNamespace[wanted.Namespace] {
		if hub.Matches(wanted.LabelSelector, candidate.labels) {
			found = append(found, candidate)
		}
	}
	return found, nil
}

func (i *inventory) shelfOf(ctx context.Context, kind schema.GroupVersionKind) (*shelf, error) {
	if i.kinds[kind] != nil {
		return i.kinds[kind], nil
	}
	all := &shelf{byName: map[hub.Key]*item{}, byNamespace: map[string][]*item{}}
	i.kinds[kind] = all
	add := func(obj *unstructured.Unstructured, needs []need) {
		ref := hub.Ref{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Namespace: obj.GetNamespace(), Name: obj.GetName()}
		one := &item{Ref: ref, labels: obj.GetLabels(), needs: needs, stakes: stakesOf(ctx, i.server.Interpreter, obj)}
		all.byName[hub.Key{Namespace: ref.Namespace, Name: ref.Name}] = one
		all.byNamespace[ref.Namespace] = append(all.byNamespace[ref.Namespace], one)
	}

	served, err := i.hub.Serves(kind)
	if err != nil || !served {
		return all, err
	}
	hasNeeds, err := i.server.Interpreter.HookEnabled(ctx, kind, opDependency)
	if err != nil {
		return nil, err
	}
	if !hasNeeds {
		return all, i.hub.EachMetadata(ctx, kind, func(obj *metav1.PartialObjectMetadata) error {
			outline := &unstructured.Unstructured{}
			outline.SetGroupVersionKind(kind)
			outline.SetNamespace(obj.Namespace)
			outline.SetName(obj.Name)
			outline.SetLabels(obj.Labels)
			outline.SetAnnotations(obj.Annotations)
			add(outline, nil)
			return nil
		})
	}
	return all, i.hub.Each(ctx, kind, func(obj *unstructured.Unstructured) error {
		needs, _ := i.server.needsOf(ctx, obj)
		add(obj, needs)
		return ctx.Err()
	})
}
