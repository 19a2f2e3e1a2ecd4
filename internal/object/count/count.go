// Package count tells whether an object states its count, without knowing where its kind keeps it.
package count

import (
	"math"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Reviser is a kind's ReviseReplica, for one object.
type Reviser func(replicas int32) (*unstructured.Unstructured, error)

// IsFilledIn reports whether revised has a count that template leaves out. GetReplicas gives template the count wanted.
func IsFilledIn(template, revised *unstructured.Unstructured, wanted int32, revise Reviser) bool {
	onlyAdds := keeps(template.Object, revised.Object) && !jsonvalue.Equal(template.Object, revised.Object)
	// The hook may have found the count there, and added something else such as an annotation.
	return onlyAdds && IsAbsent(template, wanted, revise)
}

// IsAbsent reports whether template leaves its count out: another count than the wanted one overwrites nothing.
func IsAbsent(template *unstructured.Unstructured, wanted int32, revise Reviser) bool {
	if wanted == math.MaxInt32 {
		return false
	}
	other, err := revise(wanted + 1)
	return err == nil && keeps(template.Object, other.Object)
}

// keeps reports whether after has all that before has.
func keeps(before, after any) bool {
	if jsonvalue.Identical(before, after) {
		return true
	}
	switch old := before.(type) {
	case nil:
		return true
	case map[string]any:
		fields, isObject := after.(map[string]any)
		for key, value := range old {
			if !keeps(value, fields[key]) {
				return false
			}
		}
		return isObject
	case []any:
		items, isList := after.([]any)
		if !isList || len(items) != len(old) {
			return false
		}
		for i, item := range old {
			if !keeps(item, items[i]) {
				return false
			}
		}
		return true
	default:
		return jsonvalue.Equal(before, after)
	}
}
