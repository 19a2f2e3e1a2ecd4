package manifest

import (
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// Located is a decoded value and the document that it came from.
type Located[T any] struct {
	Value    *T
	Document *Document
}

// The values that documents are sorted into.
type (
	// Customization is a ResourceInterpreterCustomization and its place.
	Customization = Located[v1alpha1.ResourceInterpreterCustomization]
	// WebhookConfiguration is a ResourceInterpreterWebhookConfiguration and its place.
	WebhookConfiguration = Located[v1alpha1.ResourceInterpreterWebhookConfiguration]
	// Object is any Kubernetes object and its place.
	Object = Located[unstructured.Unstructured]
)

// Values returns the values alone.
func Values[T any](located []Located[T]) []*T {
	values := make([]*T, len(located))
	for i, item := range located {
		values[i] = item.Value
	}
	return values
}

// Set is documents by what they are, each list in the order read.
type Set struct {
	Customizations []Customization
	Webhooks       []WebhookConfiguration
	CRDs           []Object
	// Objects are all the others.
	Objects []Object
}

var crdKind = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}

// IsCRD reports whether the document is a CustomResourceDefinition.
func (d *Document) IsCRD() bool { return d.GroupVersionKind().GroupKind() == crdKind }

// Sort sorts documents by kind. It goes on past those that are no valid
// object: the set holds the rest, and the error joins one for each.
func Sort(docs []*Document) (Set, error) {
	var set Set
	var errs []error
	for _, doc := range docs {
		errs = append(errs, set.add(doc))
	}
	return set, errors.Join(errs...)
}

func (s *Set) add(doc *Document) error {
	obj, err := doc.Object()
	switch {
	case err != nil:
		return err
	case doc.Kind() == v1alpha1.KindCustomization:
		return appendDecoded(&s.Customizations, doc)
	case doc.Kind() == v1alpha1.KindWebhookConfiguration:
		return appendDecoded(&s.Webhooks, doc)
	case doc.IsCRD():
		s.CRDs = append(s.CRDs, Object{obj, doc})
	default:
		s.Objects = append(s.Objects, Object{obj, doc})
	}
	return nil
}

func appendDecoded[T any](list *[]Located[T], doc *Document) error {
	if got := doc.GroupVersionKind().GroupVersion(); got != v1alpha1.GroupVersion {
		return doc.ErrorAt(fmt.Errorf("the apiVersion of a %s is %s, not %s", doc.Kind(), v1alpha1.GroupVersion, got), "apiVersion")
	}
	value := new(T)
	if err := Decode(doc, value); err != nil {
		return err
	}
	*list = append(*list, Located[T]{value, doc})
	return nil
}

// SortRules is [Sort] for the documents of -f, in every command. It refuses
// what [Set.RulesOnly] does.
func SortRules(docs []*Document) (Set, error) {
	set, err := Sort(docs)
	return set, errors.Join(err, set.RulesOnly())
}

// ErrNoRule is the fault of another object among the customizations.
var ErrNoRule = errors.New("not a " + v1alpha1.KindCustomization + " or a " + v1alpha1.KindWebhookConfiguration)

// RulesOnly fails if the set holds anything but customizations, webhook
// configurations and CRDs. CRDs pass so that one folder serves every command:
// they tell which kinds have a status subresource, and never give hooks.
func (s Set) RulesOnly() error {
	if len(s.Objects) == 0 {
		return nil
	}
	doc := s.Objects[0].Document
	return doc.ErrorAt(fmt.Errorf("%w, got %s", ErrNoRule, doc.GroupVersionKind()))
}

// LooksLikeCustomization reports whether the document has a customization's
// kind or its fields. Whoever passes over other documents must not pass over one
// with a misspelled kind, or another source would answer in its place.
func (d *Document) LooksLikeCustomization() bool {
	spec, _ := d.Content["spec"].(map[string]any)
	return d.Kind() == v1alpha1.KindCustomization || spec["target"] != nil && spec["customizations"] != nil
}
