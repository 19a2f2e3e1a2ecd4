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
	result := editor{original: desired}
	result.set("spec", respelledIn(desired["spec"], observed["spec"], "spec"))
	return result.object()
}

// respelledIn pairs items by position: two quantities that are equal may stand for each other wherever they come from.
func respelledIn(ours, theirs any, holder string) any {
	switch typed := ours.(type) {
	case map[string]any:
		members, _ := theirs.(map[string]any)
		result := editor{original: typed}
		for name, field := range typed {
			switch {
			case !jsonvalue.IsScalar(field):
				result.set(name, respelledIn(field, members[name], name))
			case jsonvalue.IsSameQuantity(holder, name, field, members[name]):
				result.set(name, members[name])
			}
		}
		return result.object()
	case []any:
		members, _ := theirs.([]any)
		items := typed
		for i := range min(len(typed), len(members)) {
			item := respelledIn(typed[i], members[i], holder)
			if jsonvalue.Identical(item, typed[i]) {
				continue
			}
			if jsonvalue.Identical(items, typed) {
				items = slices.Clone(typed)
			}
			items[i] = item
		}
		return items
	default:
		return ours
	}
}
