package jsonvalue

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kinterpret/kinterpret/internal/spelling"
)

var selectorType = reflect.TypeFor[metav1.LabelSelector]()

// UnknownFieldError is a key for which a struct has no field.
type UnknownFieldError struct {
	Struct reflect.Type
	Key    string
}

// IsFatal reports whether [Decode] refuses the key instead of ignoring it. It
// does so in a label selector, which would select more than its author meant.
func (e *UnknownFieldError) IsFatal() bool { return e.Struct == selectorType }

func (e *UnknownFieldError) Error() string {
	names, _ := flatFields(e.Struct)
	hint := spelling.Hint(e.Key, names)
	switch {
	case hint != "":
	case e.IsFatal():
		hint = "; labels belong under matchLabels"
	default:
		hint = "; the fields are " + strings.Join(names, ", ")
	}
	if e.IsFatal() {
		return fmt.Sprintf("a selector has no field %.64q%s", e.Key, hint)
	}
	return fmt.Sprintf("the unknown field %.64q is ignored%s", e.Key, hint)
}

// FieldType returns the type into which [Decode] reads the value under key, or nil if it has no place for it.
// The parent is a struct or a map.
func FieldType(parent reflect.Type, key string) reflect.Type {
	if parent.Kind() == reflect.Map {
		return parent.Elem()
	}
	names, types := flatFields(parent)
	i := fieldIndex(names, key)
	if i < 0 {
		return nil
	}
	return types[i]
}

// FieldOf returns the struct's own field that has exactly this name in JSON. It is invalid if there is none.
func FieldOf(structure reflect.Value, name string) reflect.Value {
	i, isKnown := layoutOf(structure.Type()).byName[name]
	if !isKnown {
		return reflect.Value{}
	}
	return structure.Field(i)
}

// flatFields lists a struct's fields as its JSON has them, with those of an inline struct in its place.
func flatFields(structType reflect.Type) (names []string, types []reflect.Type) {
	for i, name := range layoutOf(structType).names {
		field := structType.Field(i)
		if name == "" && field.Anonymous {
			innerNames, innerTypes := flatFields(field.Type)
			names = append(names, innerNames...)
			types = append(types, innerTypes...)
			continue
		}
		names = append(names, name)
		types = append(types, field.Type)
	}
	return names, types
}

func fieldIndex(names []string, key string) int {
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, key) })
}

// UnknownFields returns the first keys, up to limit, that [Decode] has ignored in reading value into a target.
func UnknownFields(value any, target reflect.Type, limit int) (found []error) {
	if target.Kind() == reflect.Pointer {
		target = target.Elem()
	}
	switch typed := value.(type) {
	case []any:
		if target.Kind() != reflect.Slice {
			return nil
		}
		for i, item := range typed {
			for _, fault := range UnknownFields(item, target.Elem(), limit-len(found)) {
				found = append(found, AtIndex(fault, i))
			}
		}
	case map[string]any:
		if target.Kind() != reflect.Struct {
			return nil // The maps in results hold only strings and quantities.
		}
		for _, key := range slices.Sorted(maps.Keys(typed)) {
			found = append(found, unknownUnder(key, typed[key], target, limit-len(found))...)
		}
	}
	return found
}

func unknownUnder(key string, value any, parent reflect.Type, limit int) []error {
	if limit <= 0 {
		return nil
	}
	target := FieldType(parent, key)
	if target == nil {
		return []error{&UnknownFieldError{Struct: parent, Key: key}}
	}
	found := UnknownFields(value, target, limit)
	for i := range found {
		found[i] = At(found[i], key)
	}
	return found
}
