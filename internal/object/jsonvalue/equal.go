package jsonvalue

import (
	"maps"
	"reflect"
	"slices"
)

// Equal reports whether two JSON values are the same, whichever Go types hold them.
// Unlike reflect.DeepEqual it does not allocate for decoded values, or look into what the two share.
func Equal(a, b any) bool {
	if Identical(a, b) {
		return true
	}
	a, b = Plain(a), Plain(b)
	switch ours := a.(type) {
	case nil, string, int64, bool, float64:
		return a == b
	case map[string]any:
		theirs, isObject := b.(map[string]any)
		return isObject && maps.EqualFunc(ours, theirs, Equal)
	case []any:
		theirs, isList := b.([]any)
		return isList && slices.EqualFunc(ours, theirs, Equal)
	default:
		return reflect.DeepEqual(a, b)
	}
}

// IsSameQuantity reports whether a field is a quantity, by its name and that of the object
// around it, and whether two values of it are the same one, as 0.5 and 500m are.
func IsSameQuantity(holder, name string, a, b any) bool {
	if holder != "requests" && holder != "limits" && name != "sizeLimit" {
		return false
	}
	if Identical(a, b) {
		return true
	}
	first, firstErr := ToQuantity(a)
	second, secondErr := ToQuantity(b)
	return firstErr == nil && secondErr == nil && first.Cmp(second) == 0
}
