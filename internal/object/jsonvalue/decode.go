package jsonvalue

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/kinterpret/kinterpret/internal/object/quantity"
)

// Decode fills target from a JSON value as encoding/json would from its text:
// names match in any letter case, null changes nothing, and unknown fields
// vanish, except from a label selector. It is about 5 times as fast as going
// through the text (BenchmarkFastPathDecode), bounds the cost of quantities, and
// lets {} and [] stand for each other, as Lua does.
// The target shares no map or slice with value.
//
// It knows what the result types and a pod template are made of: structs, pointers,
// slices, maps, strings, integers, booleans, quantities, times and int-or-strings.
func Decode[T any](value any, target *T) error {
	return decode(value, reflect.ValueOf(target).Elem())
}

// DecodeInto is [Decode] for a settable value whose type is not known beforehand.
func DecodeInto(value any, target reflect.Value) error { return decode(value, target) }

// Owned is a Go value within a JSON value that [Decode] may take over instead of converting it.
type Owned interface {
	// Into stores the value in target, and reports false if that is not of its type.
	Into(target reflect.Value) bool
}

var (
	quantityType = reflect.TypeFor[resource.Quantity]()
	// selfDecoding are the other structs that read their own JSON.
	selfDecoding = []reflect.Type{reflect.TypeFor[intstr.IntOrString](), reflect.TypeFor[metav1.Time](), reflect.TypeFor[metav1.FieldsV1]()}
)

func decode(value any, target reflect.Value) error {
	switch value.(type) {
	case nil:
		return nil
	case string, int64, bool, float64, map[string]any, []any:
	default:
		if owned, ok := value.(Owned); ok && owned.Into(target) {
			return nil
		}
		normal, err := Normalize(value)
		if err != nil {
			return err
		}
		return decode(normal, target)
	}
	switch target.Kind() {
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return decode(value, target.Elem())
	case reflect.String:
		text, ok := value.(string)
		if !ok {
			return Mismatch("a string", value)
		}
		target.SetString(text)
	case reflect.Bool:
		truth, ok := value.(bool)
		if !ok {
			return Mismatch("a boolean", value)
		}
		target.SetBool(truth)
	case reflect.Int32, reflect.Int64:
		number, err := ToInt(value)
		if err != nil {
			return err
		}
		if target.OverflowInt(number) {
			return fmt.Errorf("%d does not fit in 32 bits", number)
		}
		target.SetInt(number)
	case reflect.Slice:
		return decodeList(value, target)
	case reflect.Map, reflect.Struct:
		return decodeObject(value, target)
	default:
		return fmt.Errorf("cannot decode into a Go %s", target.Type())
	}
	return nil
}

func decodeList(value any, target reflect.Value) error {
	list, ok := value.([]any)
	if object, isObject := value.(map[string]any); !ok && (!isObject || len(object) > 0) {
		return Mismatch("a list", value)
	}
	// Unlike MakeSlice this allocates once. An empty list gets room too, since it is not nil.
	target.SetZero()
	target.Grow(max(1, len(list)))
	target.SetLen(len(list))
	target.SetCap(len(list))
	for i, item := range list {
		if err := decode(item, target.Index(i)); err != nil {
			return AtIndex(err, i)
		}
	}
	return nil
}

func decodeObject(value any, target reflect.Value) error {
	if target.Type() == quantityType {
		parsed, err := ToQuantity(value)
		*target.Addr().Interface().(*resource.Quantity) = parsed
		return err
	}
	if slices.Contains(selfDecoding, target.Type()) {
		text, err := json.Marshal(value)
		if err != nil {
			return err
		}
		return json.Unmarshal(text, target.Addr().Interface())
	}
	object, ok := value.(map[string]any)
	if list, isList := value.([]any); !ok && (!isList || len(list) > 0) {
		return Mismatch("an object", value)
	}
	if target.Kind() == reflect.Struct {
		return decodeStruct(object, target)
	}
	if texts, isTexts := target.Addr().Interface().(*map[string]string); isTexts {
		*texts = make(map[string]string, len(object))
		return decodeTexts(object, *texts)
	}
	mapType := target.Type()
	target.Set(reflect.MakeMapWithSize(mapType, len(object)))
	key, item := reflect.New(mapType.Key()).Elem(), reflect.New(mapType.Elem()).Elem()
	var first firstFault
	for name, field := range object {
		key.SetString(name)
		item.SetZero()
		first.note(name, decode(field, item))
		target.SetMapIndex(key, item)
	}
	return At(first.err, first.key)
}

// decodeTexts reads labels and the like, which are most of the maps, without reflection.
func decodeTexts(object map[string]any, texts map[string]string) error {
	var first firstFault
	for name, field := range object {
		text, isText := field.(string)
		if !isText {
			other := new(string)
			first.note(name, Decode(field, other))
			text = *other
		}
		texts[name] = text
	}
	return At(first.err, first.key)
}

// firstFault keeps the fault under the smallest key, so that the error does not depend on map order.
type firstFault struct {
	key string
	err error
}

func (f *firstFault) note(key string, err error) {
	if err != nil && (f.err == nil || key < f.key) {
		f.key, f.err = key, err
	}
}

func decodeStruct(object map[string]any, target reflect.Value) error {
	fields := layoutOf(target.Type())
	// The fault of the first field is kept, so that the error does not depend on map order.
	var fault error
	faultAt, hasStrays := len(fields.names), false
	note := func(i int, err error) {
		if err != nil && i < faultAt {
			fault, faultAt = err, i
		}
	}
	for _, i := range fields.inline {
		note(i, decode(object, target.Field(i)))
	}
	for key, value := range object {
		i, isExact := fields.byName[key]
		if isExact {
			note(i, At(decode(value, target.Field(i)), key))
		} else {
			hasStrays = hasStrays || target.Type() == selectorType || fieldIndex(fields.names, key) >= 0
		}
	}
	if fault != nil || !hasStrays {
		return fault
	}
	return decodeStrays(object, target, fields.names)
}

// decodeStrays reads the keys that are written in another letter case, and refuses those that must not be ignored.
func decodeStrays(object map[string]any, target reflect.Value, names []string) error {
	for _, key := range slices.Sorted(maps.Keys(object)) {
		i := fieldIndex(names, key)
		unknown := UnknownFieldError{Struct: target.Type(), Key: key}
		if i < 0 && unknown.IsFatal() {
			return new(unknown)
		}
		if i < 0 || object[names[i]] != nil {
			continue
		}
		if err := decode(object[key], target.Field(i)); err != nil {
			return At(err, key)
		}
	}
	return nil
}

// layout is how a struct's fields are named in JSON.
type layout struct {
	// names are by position. An inline struct has none, and inline has its position.
	names  []string
	inline []int
	byName map[string]int
}

var layouts sync.Map

func layoutOf(structType reflect.Type) *layout {
	if cached, ok := layouts.Load(structType); ok {
		return cached.(*layout)
	}
	fields := &layout{byName: map[string]int{}}
	for i := range structType.NumField() {
		name, _, _ := strings.Cut(structType.Field(i).Tag.Get("json"), ",")
		fields.names = append(fields.names, name)
		if name == "" && structType.Field(i).Anonymous {
			fields.inline = append(fields.inline, i)
		} else {
			fields.byName[name] = i
		}
	}
	layouts.Store(structType, fields)
	return fields
}

// ToInt reads a whole number of any Go type that decoders and literals produce.
func ToInt(value any) (int64, error) {
	switch number := value.(type) {
	case int64:
		return number, nil
	case int:
		return int64(number), nil
	case int32:
		return int64(number), nil
	case float64:
		if number == math.Trunc(number) && math.Abs(number) < 1<<63 {
			return int64(number), nil
		}
		return 0, fmt.Errorf("want an integer, got %v", number)
	default:
		return 0, Mismatch("an integer", value)
	}
}

// ToQuantity reads a quantity given as a string or a number.
func ToQuantity(value any) (resource.Quantity, error) {
	switch typed := value.(type) {
	case string:
		return quantity.Parse(typed)
	case float64:
		return quantity.Parse(strconv.FormatFloat(typed, 'f', -1, 64))
	}
	number, err := ToInt(value)
	if err != nil {
		return resource.Quantity{}, Mismatch("a quantity", value)
	}
	return *resource.NewQuantity(number, resource.DecimalSI), nil
}
