package application

import (
	"cmp"
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Need is a dependency.
type Need struct {
	v1alpha1.DependentObjectReference
	// Optional is set if the object works without it.
	Optional bool `json:"optional,omitempty"`
}

func (n Need) ref() dependency.Ref { return refOf(n.DependentObjectReference) }

// SelectorText writes the selector as kubectl does, with "*" for one
// that matches everything. It is "" for a dependency by name.
func (n Need) SelectorText() string {
	if n.Name != "" {
		return ""
	}
	selector, err := metav1.LabelSelectorAsSelector(n.LabelSelector)
	if err != nil {
		return "invalid"
	}
	return cmp.Or(selector.String(), "*")
}

// NeedsOf marks the optional ones among the dependencies that a hook has named for obj.
//
// It asks the hook again, about the object without its references that say "optional: true".
// What is then no longer named is optional. This holds for any kind, also under a user's script.
func NeedsOf(ctx context.Context, in *interpreter.Interpreter, obj *unstructured.Unstructured, dependencies []v1alpha1.DependentObjectReference) []Need {
	var needs []Need
	for _, one := range dependencies {
		needs = append(needs, Need{DependentObjectReference: one})
	}
	if len(needs) == 0 || !holdsOptional(obj.Object) {
		return needs
	}
	strict, _ := withoutOptional(obj.Object).(map[string]any)
	required, err := in.GetDependencies(ctx, &unstructured.Unstructured{Object: strict})
	if err != nil {
		return needs // The hook cannot do without them.
	}
	isRequired := map[dependency.Ref]bool{}
	for _, one := range required {
		isRequired[Need{DependentObjectReference: one}.ref()] = true
	}
	for i, need := range needs {
		needs[i].Optional = need.Name != "" && !isRequired[need.ref()]
	}
	return needs
}

func saysOptional(value any) bool {
	fields, _ := value.(map[string]any)
	return fields["optional"] == true
}

func holdsOptional(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		for _, child := range value {
			if holdsOptional(child) {
				return true
			}
		}
	case []any:
		return slices.ContainsFunc(value, holdsOptional)
	}
	return saysOptional(value)
}

func withoutOptional(value any) any {
	switch value := value.(type) {
	case map[string]any:
		kept := make(map[string]any, len(value))
		for key, child := range value {
			if !saysOptional(child) {
				kept[key] = withoutOptional(child)
			}
		}
		return kept
	case []any:
		kept := make([]any, 0, len(value))
		for _, child := range value {
			if !saysOptional(child) {
				kept = append(kept, withoutOptional(child))
			}
		}
		return kept
	default:
		return value
	}
}
