package jsonvalue

import (
	"maps"
	"math"
	"reflect"
	"slices"
)

// Equal reports whether two JSON values are the same, whichever Go types hold them: 1 equals 1.0.
// Unlike reflect.DeepEqual it does not allocate for decoded values, or look into what the two share.
func Equal(a, b any) bool {
	if Identical(a, b) {
		return true
	}
	a, b = Plain(a), Plain(b)
	switch ours := a.(type) {
	case nil, string, bool:
		return a == b
	case int64:
		return isNumber(b, ours)
	case float64:
		whole, isWhole := b.(int64)
		return a == b || (isWhole && isNumber(a, whole))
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

// isNumber reports whether value is this whole number. A float counts only in the range in which it is exact.
func isNumber(value any, whole int64) bool {
	number, isFloat := value.(float64)
	if !isFloat {
		return value == whole
	}
	return math.Abs(number) <= 1<<53 && number == math.Trunc(number) && int64(number) == whole
}

// IsQuantityField goes by a field's name, and that of the object around it.
func IsQuantityField(holder, name string) bool {
	return holder == "requests" || holder == "limits" || name == "sizeLimit"
}

// IsSameQuantity reports whether a field is a quantity, and two values of it are the same one, as 0.5 and 500m are.
func IsSameQuantity(holder, name string, a, b any) bool {
	if !IsQuantityField(holder, name) {
		return false
	}
	if Identical(a, b) {
		return true
	}
	first, firstErr := ToQuantity(a)
	second, secondErr := ToQuantity(b)
	return firstErr == nil && secondErr == nil && first.Cmp(second) == 0
}

// IsEmpty holds for null, and for an object or a list with nothing in it.
func IsEmpty(value any) bool {
	switch typed := value.(type) {
	case map[string]any:
		return len(typed) == 0
	case []any:
		return len(typed) == 0
	default:
		return value == nil
	}
}
