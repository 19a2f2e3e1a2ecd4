package application

import (
	"cmp"
	"context"
	"maps"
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
	needs := slices.Grow([]Need(nil), len(dependencies))
	for _, one := range dependencies {
		needs = append(needs, Need{DependentObjectReference: one})
	}
	if len(needs) == 0 {
		return needs
	}
	strict, hasOptional := withoutOptionalFields(obj.Object, isOfCluster)
	if !hasOptional {
		return needs
	}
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

// isOfCluster holds for the fields at the top in which no reference is asked for.
func isOfCluster(key string) bool { return key == "metadata" || key == "status" }

// withoutOptional copies only what it changes.
func withoutOptional(value any) (_ any, isChanged bool) {
	switch typed := value.(type) {
	case map[string]any:
		return withoutOptionalFields(typed, func(string) bool { return false })
	case []any:
		kept, isChanged := withoutOptionalItems(typed)
		if isChanged {
			return kept, true
		}
	}
	return value, false
}

func withoutOptionalFields(object map[string]any, isSkipped func(key string) bool) (kept map[string]any, isChanged bool) {
	kept = object
	for key, child := range object {
		if isSkipped(key) {
			continue
		}
		strict, differs := withoutOptional(child)
		isOptional := saysOptional(child)
		if (differs || isOptional) && !isChanged {
			kept, isChanged = maps.Clone(object), true
		}
		if isOptional {
			delete(kept, key)
		} else if differs {
			kept[key] = strict
		}
	}
	return kept, isChanged
}

func withoutOptionalItems(list []any) (kept []any, isChanged bool) {
	for i, item := range list {
		strict, differs := withoutOptional(item)
		isOptional := saysOptional(item)
		if (differs || isOptional) && !isChanged {
			kept, isChanged = append(make([]any, 0, len(list)), list[:i]...), true
		}
		if isChanged && !isOptional {
			kept = append(kept, strict)
		}
	}
	return kept, isChanged
}
