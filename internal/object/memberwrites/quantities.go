package memberwrites

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// respelled returns a custom resource with the member's spelling of its quantities. An admission webhook in Go
// stores 0.5 as 500m, and a field that may not change then refuses the 0.5. Kubernetes' own kinds compare by value.
func respelled(desired, observed map[string]any) map[string]any {
	apiVersion, _ := desired["apiVersion"].(string)
	if kinds.IsKubernetesGroup(schema.FromAPIVersionAndKind(apiVersion, "").Group) {
		return desired
	}
	spec, isChanged := respelledIn(desired["spec"], observed["spec"], "spec")
	if !isChanged {
		return desired
	}
	result := editor{original: desired}
	result.set("spec", spec)
	return result.object()
}

// respelledIn pairs items by position: two quantities that are equal may stand for each other wherever they come from.
// It goes through the whole spec in every Retain, and so looks up the member's value only where that can matter.
func respelledIn(ours, theirs any, holder string) (_ any, isChanged bool) {
	switch typed := ours.(type) {
	case map[string]any:
		members, _ := theirs.(map[string]any)
		if len(members) > 0 {
			return respelledFields(typed, members, holder)
		}
	case []any:
		members, _ := theirs.([]any)
		for i := range min(len(typed), len(members)) {
			item, differs := respelledIn(typed[i], members[i], holder)
			if !differs {
				continue
			}
			if !isChanged {
				typed, isChanged = slices.Clone(typed), true
			}
			typed[i] = item
		}
		if isChanged {
			return typed, true
		}
	}
	return ours, false
}

func respelledFields(ours, theirs map[string]any, holder string) (_ map[string]any, isChanged bool) {
	result := editor{original: ours}
	for name, field := range ours {
		switch {
		case !jsonvalue.IsScalar(field):
			below, differs := respelledIn(field, theirs[name], name)
			if differs {
				result.set(name, below)
			}
		case jsonvalue.IsQuantityField(holder, name) && jsonvalue.IsSameQuantity(holder, name, field, theirs[name]):
			result.set(name, theirs[name])
		}
	}
	return result.object(), result.changed != nil
}
