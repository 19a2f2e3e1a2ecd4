package podtemplate

import (
	"encoding/json"
	"maps"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// change is one typed value before and after an edit. Encoding the edited value
// would drop unknown fields, add empty ones and respell quantities. So the two
// are walked side by side, and the original JSON is written only where they differ.
type change struct{ before, after reflect.Value }

// addition is the change that makes a value from nothing.
func addition(value reflect.Value) change { return change{reflect.Zero(value.Type()), value} }

// ofSpec narrows the change of a template.
func (c change) ofSpec() change {
	return change{c.before.FieldByName("Spec"), c.after.FieldByName("Spec")}
}

var marshalerType = reflect.TypeFor[json.Marshaler]()

// applyTo returns original, the JSON from which before was read, with the change made in it.
func (c change) applyTo(original any) (any, error) {
	if c.after.Type().Implements(marshalerType) {
		return jsonvalue.Normalize(c.after.Interface())
	}
	switch c.after.Kind() {
	case reflect.Pointer:
		if c.before.IsNil() {
			return addition(c.after.Elem()).applyTo(nil)
		}
		return change{c.before.Elem(), c.after.Elem()}.applyTo(original)
	case reflect.Struct:
		object := asObject(original)
		return object, c.applyToFields(object, original == nil)
	case reflect.Map:
		object := asObject(original)
		return object, c.applyToEntries(object)
	case reflect.Slice:
		items, _ := jsonvalue.Plain(original).([]any)
		return c.applyToItems(items, "")
	default:
		return leafOf(c.after)
	}
}

// leafOf returns the JSON of a value that has no parts.
func leafOf(value reflect.Value) (any, error) {
	if value.Kind() == reflect.String && utf8.ValidString(value.String()) {
		return value.String(), nil
	}
	return jsonvalue.Normalize(value.Interface())
}

// asObject returns a shallow copy to write to.
func asObject(original any) map[string]any {
	object, _ := jsonvalue.Plain(original).(map[string]any)
	if object == nil {
		return map[string]any{}
	}
	return maps.Clone(object)
}

func (c change) applyToFields(object map[string]any, isNew bool) (err error) {
	for i := range c.after.NumField() {
		field := change{c.before.Field(i), c.after.Field(i)}
		isKept := field.isNone()
		if isKept && !isNew {
			continue
		}
		declared := c.after.Type().Field(i)
		name, options, _ := strings.Cut(declared.Tag.Get("json"), ",")
		// A schema may demand even an empty string, such as the value of a new HTTP header.
		isRequired := options == "" && declared.Type.Kind() == reflect.String
		switch {
		case name == "":
			err = field.applyToFields(object, isNew)
		case isKept && !isRequired:
		case isUnset(field.after) && !isRequired:
			delete(object, name)
		case declared.Type.Kind() == reflect.Slice:
			items, _ := jsonvalue.Plain(object[name]).([]any)
			object[name], err = field.applyToItems(items, declared.Tag.Get("patchMergeKey"))
		default:
			object[name], err = field.applyTo(object[name])
		}
		if err != nil {
			return jsonvalue.At(err, name)
		}
	}
	return nil
}

// isUnset does not hold for a plain struct, whose JSON may have unknown fields to keep.
func isUnset(value reflect.Value) bool {
	switch value.Kind() {
	case reflect.Map, reflect.Slice:
		return value.Len() == 0
	case reflect.Struct:
		return value.IsZero() && value.Type().Implements(marshalerType)
	default:
		return value.IsZero()
	}
}

// applyToEntries is for labels and resource lists, whose values have no parts.
func (c change) applyToEntries(object map[string]any) (err error) {
	for _, key := range c.before.MapKeys() {
		if !c.after.MapIndex(key).IsValid() {
			delete(object, key.String())
		}
	}
	for entries := c.after.MapRange(); entries.Next(); {
		key, value := entries.Key(), entries.Value()
		entry := change{c.before.MapIndex(key), value}
		if entry.before.IsValid() && entry.isNone() {
			continue
		}
		object[key.String()], err = leafOf(value)
		if err != nil {
			return jsonvalue.At(err, key.String())
		}
	}
	return nil
}

func (c change) applyToItems(originals []any, mergeKey string) (items []any, err error) {
	items = make([]any, c.after.Len())
	for i, origin := range c.origins(mergeKey) {
		if origin == noOrigin {
			items[i], err = addition(c.after.Index(i)).applyTo(nil)
		} else if item := (change{c.before.Index(origin), c.after.Index(i)}); item.isNone() {
			items[i] = originals[origin]
		} else {
			items[i], err = item.applyTo(originals[origin])
		}
		if err != nil {
			return nil, jsonvalue.AtIndex(err, i)
		}
	}
	return items, nil
}
