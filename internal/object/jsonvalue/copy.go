package jsonvalue

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
)

// maxDepth is the nesting that Go's JSON decoder accepts. It also ends a cycle.
const maxDepth = 10000

var errTooDeep = errors.New("nested too deeply, or contains itself")

// Copy returns a deep copy of value. Unlike apimachinery's it does not panic on
// other Go types (int, []string): these are copied by way of [Normalize].
// That is its only reason: it is no faster (BenchmarkFastPathCopy).
func Copy(value any) (any, error) { return copyValue(value, 0) }

// CopyObject is [Copy] for an object.
func CopyObject(object map[string]any) (map[string]any, error) { return copyObject(object, 0) }

func copyValue(value any, depth int) (any, error) {
	switch typed := value.(type) {
	case nil, string, int64, bool, float64:
		return value, nil
	case map[string]any:
		return copyObject(typed, depth+1)
	case []any:
		return copyList(typed, depth+1)
	default:
		return Normalize(value)
	}
}

func copyObject(object map[string]any, depth int) (map[string]any, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	// Cloning copies the buckets without hashing, and leaves only the containers to replace.
	result := maps.Clone(object)
	for key, value := range object {
		if IsScalar(value) {
			continue
		}
		copied, err := copyValue(value, depth)
		if err != nil {
			return nil, At(err, key)
		}
		result[key] = copied
	}
	return result, nil
}

func copyList(list []any, depth int) ([]any, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	if list == nil {
		return nil, nil
	}
	result := make([]any, len(list))
	for i, value := range list {
		var err error
		if result[i], err = copyValue(value, depth); err != nil {
			return nil, AtIndex(err, i)
		}
	}
	return result, nil
}

// IsScalar reports whether value is a JSON null, string, number or boolean.
func IsScalar(value any) bool {
	switch value.(type) {
	case nil, string, int64, bool, float64:
		return true
	default:
		return false
	}
}

// Plain returns a value as it would be decoded, at least at its top level. One that is not JSON stays as it is.
func Plain(value any) any {
	switch typed := value.(type) {
	case nil, string, int64, bool, float64:
	case map[string]any:
		if typed == nil {
			return nil
		}
	case []any:
		if typed == nil {
			return nil
		}
	default:
		if normal, err := Normalize(value); err == nil {
			return normal
		}
	}
	return value
}

// Normalize returns the JSON value that any Go value serializes to. It shares no memory with it.
func Normalize(value any) (any, error) {
	if lazy, isDeferred := value.(*deferred); isDeferred {
		return Parse(lazy.text)
	}
	data, err := json.Marshal(value)
	if err != nil {
		return nil, fmt.Errorf("not a JSON value: %w", err)
	}
	return Parse(data)
}
