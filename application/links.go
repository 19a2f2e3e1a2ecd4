package application

import (
	"context"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Linked is what the set needs to know of one object, to tell how it belongs to the others.
type Linked struct {
	Ref dependency.Ref
	// Needs are its dependencies.
	Needs []Need
	// Position may say where it was read.
	Position string

	// generateName begins the name that is made up if Ref has none.
	generateName string
	labels       labelList
	relations    []v1alpha1.Relation
	// podLabels has those of each of its pod templates.
	podLabels []labelList
	// defines is the kind that a CRD defines.
	defines schema.GroupKind
}

var (
	namespaceKind = schema.GroupKind{Kind: "Namespace"}
	accountKind   = schema.GroupKind{Kind: "ServiceAccount"}
	serviceKind   = schema.GroupKind{Kind: "Service"}
	podKind       = schema.GroupKind{Kind: "Pod"}
	crdKind       = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
)

// Link asks for an object's dependencies, relations and pods. With an error, it returns as much as is known.
func Link(ctx context.Context, in *interpreter.Interpreter, obj *unstructured.Unstructured) (Linked, error) {
	linked := Linked{Ref: dependency.RefOf(obj), generateName: obj.GetGenerateName(), labels: listLabels(obj.GetLabels())}
	if kindOf(linked.Ref) == crdKind {
		spec := jsonvalue.Read(obj.Object).Get("spec")
		linked.defines = schema.GroupKind{Group: spec.Get("group").Text(), Kind: spec.Get("names", "kind").Text()}
	}
	dependencies, dependenciesErr := in.GetDependencies(ctx, obj)
	linked.Needs = NeedsOf(ctx, in, obj, dependencies)
	var relationsErr, podsErr error
	linked.relations, relationsErr = in.GetRelations(ctx, obj)
	linked.podLabels, podsErr = podLabelsOf(ctx, in, obj)
	return linked, errors.Join(unlessNoHook(dependenciesErr), unlessNoHook(relationsErr), podsErr)
}

func kindOf(ref dependency.Ref) schema.GroupKind {
	return schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind()
}

// podLabelsOf takes the labels from the templates, and adds those that the selectors say a controller gives.
func podLabelsOf(ctx context.Context, in *interpreter.Interpreter, obj *unstructured.Unstructured) (all []labelList, _ error) {
	if obj.GroupVersionKind().GroupKind() == podKind {
		return []labelList{listLabels(obj.GetLabels())}, nil
	}
	templates, err := in.GetPodTemplates(ctx, obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		labels := labelsAt(obj, "/spec/template/metadata/labels")
		if len(labels) == 0 {
			return nil, nil
		}
		return []labelList{listLabels(labels)}, nil
	}
	for _, pods := range templates {
		labels := templateLabels(obj, pods)
		if pods.Selector != nil {
			maps.Copy(labels, pods.Selector.MatchLabels)
		}
		all = append(all, listLabels(labels))
	}
	return all, err
}

// templateLabels also reads those that an object keeps outside the template, as in a Prometheus's podMetadata.
func templateLabels(obj *unstructured.Unstructured, pods v1alpha1.PodTemplateReference) map[string]string {
	labels := map[string]string{}
	if pods.Path != "" {
		labels = labelsAt(obj, pods.Path+"/metadata/labels")
	}
	field := pods.Fields["labels"]
	var places []map[string]string
	for _, pointer := range append([]string{field.Path}, field.Inherits...) {
		found := labelsAt(obj, pointer)
		if len(found) > 0 && (field.Merged || places == nil) {
			places = append(places, found)
		}
	}
	// The nearest place wins.
	for _, found := range slices.Backward(places) {
		maps.Copy(labels, found)
	}
	return labels
}

func labelsAt(obj *unstructured.Unstructured, pointer string) map[string]string {
	labels := map[string]string{}
	if pointer == "" {
		return labels
	}
	place, err := jsonvalue.Locate(obj.Object, pointer)
	if err == nil {
		maps.Copy(labels, jsonvalue.As[map[string]string](jsonvalue.Read(place.Value)))
	}
	return labels
}

// A directory finds the objects of a set that a reference stands for. It knows them by their positions in the set.
type directory struct {
	objects []*Linked
	byName  map[identity]int
	// byLabels has the objects under their own kinds, and the workloads under that of a pod.
	byLabels labelIndex
	definers map[schema.GroupKind]int
	// producers has who makes each object that is not in the set.
	producers map[identity]int
}

// newDirectory lets the later of two objects with one name count.
func newDirectory(objects []*Linked) *directory {
	d := &directory{objects: objects, byName: make(map[identity]int, len(objects)), byLabels: newLabelIndex(), definers: map[schema.GroupKind]int{}, producers: map[identity]int{}}
	for i, object := range objects {
		d.byName[identityOf(object.Ref)] = i
		if len(object.labels) > 0 && kindOf(object.Ref) != podKind {
			d.byLabels.add(i, object.Ref.APIVersion, object.Ref.Kind, object.Ref.Namespace, object.labels)
		}
		for _, labels := range object.podLabels {
			d.byLabels.addPod(i, object.Ref.Namespace, labels)
		}
		if !object.defines.Empty() {
			d.definers[object.defines] = i
		}
		for _, relation := range object.relations {
			if relation.Type == v1alpha1.RelationProduces {
				d.producers[identityOf(refOf(relation.DependentObjectReference))] = i
			}
		}
	}
	return d
}

func (d *directory) find(wanted v1alpha1.DependentObjectReference) []int {
	if wanted.Name == "" {
		return d.byLabels.matching(wanted)
	}
	position, isFound := d.byName[identityOf(refOf(wanted))]
	if !isFound {
		return nil
	}
	return []int{position}
}

// A link leads from one object of a set to another.
type link struct {
	to int
	// relation is "" for a dependency.
	relation v1alpha1.RelationType
}

// leadsToSupport holds for a link to what an object cannot do without: a dependency, or what it uses.
func (l link) leadsToSupport() bool { return l.relation == "" || l.relation == v1alpha1.RelationUses }

// related follows an object's relations. Every object also uses its namespace and its CRD.
func (d *directory) related(object *Linked) (links []link) {
	for _, relation := range object.relations {
		for _, to := range d.find(relation.DependentObjectReference) {
			links = append(links, link{to, relation.Type})
		}
	}
	namespace, hasNamespace := d.byName[identify("v1", namespaceKind.Kind, "", object.Ref.Namespace)]
	if hasNamespace && object.Ref.Namespace != "" {
		links = append(links, link{namespace, v1alpha1.RelationUses})
	}
	crd, hasCRD := d.definers[kindOf(object.Ref)]
	if hasCRD {
		links = append(links, link{crd, v1alpha1.RelationUses})
	}
	return links
}

// needed follows an object's dependencies. One that is not in the set leads to what produces it.
func (d *directory) needed(object *Linked) (links []link) {
	for _, need := range object.Needs {
		for _, to := range d.find(need.DependentObjectReference) {
			links = append(links, link{to: to})
		}
		producer, isProduced := d.producers[identityOf(refOf(need.DependentObjectReference))]
		if isProduced {
			links = append(links, link{to: producer})
		}
	}
	return links
}
