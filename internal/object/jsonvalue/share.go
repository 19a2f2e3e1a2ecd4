package jsonvalue

import (
	"maps"
	"slices"
)

// Identical reports, without looking inside, whether two values are the same scalar or the very same object or list.
func Identical(a, b any) bool {
	switch typed := a.(type) {
	case nil, string, int64, bool, float64, *deferred:
		return a == b
	case map[string]any:
		_, isObject := b.(map[string]any)
		return isObject && address(a) == address(b)
	case []any:
		other, isList := b.([]any)
		return isList && len(typed) == len(other) && (typed == nil) == (other == nil) && (len(typed) == 0 || &typed[0] == &other[0])
	default:
		return false
	}
}

// Share returns a value equal to changed that holds original's own objects and lists wherever the
// two are equal. It writes to neither, and does not look into what they already share.
func Share(original, changed any) any { return share(original, changed, 0) }

func share(original, changed any, depth int) any {
	if depth > maxDepth || Identical(original, changed) {
		return changed
	}
	switch typed := changed.(type) {
	case map[string]any:
		if fields, _ := original.(map[string]any); fields != nil && typed != nil {
			return shareObject(fields, typed, depth+1)
		}
	case []any:
		if items, _ := original.([]any); items != nil && typed != nil {
			return shareList(items, typed, depth+1)
		}
	}
	return changed
}

func shareObject(original, changed map[string]any, depth int) map[string]any {
	result, isCopy, isEqual := changed, false, len(original) == len(changed)
	for key, value := range changed {
		old, had := original[key]
		shared := share(old, value, depth)
		isEqual = isEqual && had && Identical(old, shared)
		if !replaces(shared, value) {
			continue
		}
		if !isCopy {
			result, isCopy = maps.Clone(changed), true
		}
		result[key] = shared
	}
	if isEqual {
		return original
	}
	return result
}

func shareList(original, changed []any, depth int) []any {
	result, isCopy, isEqual := changed, false, len(original) == len(changed)
	for i, value := range changed[:min(len(original), len(changed))] {
		shared := share(original[i], value, depth)
		isEqual = isEqual && Identical(original[i], shared)
		if !replaces(shared, value) {
			continue
		}
		if !isCopy {
			result, isCopy = slices.Clone(changed), true
		}
		result[i] = shared
	}
	if isEqual {
		return original
	}
	return result
}

// replaces reports whether share gave another container for value.
func replaces(shared, value any) bool {
	switch value.(type) {
	case map[string]any, []any:
		return !Identical(shared, value)
	default:
		return false
	}
}
