package jsonvalue

import (
	"fmt"
	"iter"
	"maps"
	"math"
	"reflect"
	"slices"
)

// Field is a place in a JSON value, which may be absent. Reading never stops
// for a fault: an absent, null or ill-typed field reads as the zero value, and
// [Field.Err] afterwards names the first ill-typed one. An empty object and an
// empty list stand for each other, as in Lua.
//
//	spec := jsonvalue.Read(object).Get("spec")
//	replicas, paused := spec.Get("replicas").Int32(), spec.Get("paused").Bool()
//	return spec.Err()
//
// Fields carry no path, so walking allocates nothing: the path is searched for
// when there is a fault. The fields of one [Read] belong to one goroutine.
type Field struct {
	doc   *document
	value any
	// parent is the object or list that holds value under key or at index; nil at a root.
	parent any
	key    string
	index  int
}

type document struct {
	root any
	err  error
	// origin is set if root is the JSON form of some other Go value, found there.
	origin *Field
	// copies has the addresses of the objects and lists that belong to a [Draft]. It is nil for [Read].
	copies map[uintptr]struct{}
}

// Read starts reading value.
func Read(value any) Field { return Field{doc: &document{root: value}, value: value} }

// Err returns the first fault met anywhere in the value that was given to [Read].
func (f Field) Err() error {
	if f.doc.origin != nil {
		return f.doc.origin.Err()
	}
	return f.doc.err
}

// Exists reports whether the field is present and not null.
func (f Field) Exists() bool { return f.value != nil }

// Value returns the field as it is, without copying it.
func (f Field) Value() any { return f.value }

// Get descends through objects.
func (f Field) Get(keys ...string) Field {
	for _, key := range keys {
		if f.value == nil {
			break
		}
		object, ok := f.value.(map[string]any)
		if !ok {
			f = f.normal()
			object = f.Object()
		}
		f.parent, f.key, f.value = object, key, object[key]
		if f.doc.copies != nil {
			f.value = f.doc.entry(object, key)
		}
	}
	return f
}

// Object returns the field's entries, without copying them.
func (f Field) Object() map[string]any {
	if object, isObject := f.value.(map[string]any); isObject || f.value == nil {
		return object
	}
	switch typed := f.normal().value.(type) {
	case nil:
		return nil
	case map[string]any:
		return typed
	case []any:
		if len(typed) == 0 {
			return nil
		}
	}
	f.Fail(Mismatch("an object", f.value))
	return nil
}

// List returns the field's items, without copying them.
func (f Field) List() []any {
	switch typed := f.normal().value.(type) {
	case nil:
		return nil
	case []any:
		return typed
	case map[string]any:
		if len(typed) == 0 {
			return nil
		}
	}
	f.Fail(Mismatch("a list", f.value))
	return nil
}

// Items visits the items of a list.
func (f Field) Items() iter.Seq[Field] {
	return func(yield func(Field) bool) {
		if f.value == nil {
			return
		}
		list := f.normal()
		items := list.List()
		for i := range items {
			if !yield(Field{doc: list.doc, value: list.doc.item(items, i), parent: list.value, index: i}) {
				return
			}
		}
	}
}

// Text reads a string.
func (f Field) Text() string { return scalar[string](f, "a string") }

// Bool reads a boolean.
func (f Field) Bool() bool { return scalar[bool](f, "a boolean") }

func scalar[T string | bool](f Field, want string) T {
	typed, ok := f.value.(T)
	if ok || f.value == nil {
		return typed
	}
	if typed, ok = f.normal().value.(T); !ok {
		f.Fail(Mismatch(want, f.value))
	}
	return typed
}

// Int reads a whole number.
func (f Field) Int() int64 {
	if f = f.normal(); f.value == nil {
		return 0
	}
	number, err := ToInt(f.value)
	f.Fail(err)
	return number
}

// Int32 reads a whole number that fits in 32 bits.
func (f Field) Int32() int32 {
	number := f.Int()
	if number < math.MinInt32 || number > math.MaxInt32 {
		f.Fail(fmt.Errorf("%d does not fit in 32 bits", number))
		return 0
	}
	return int32(number)
}

// As is [Decode] for a field.
func As[T any](f Field) (result T) {
	if f.value == nil {
		return result
	}
	target := new(T)
	f.Fail(Decode(f.value, target))
	return *target
}

// Fail records err, unless it is nil, as a fault of this field, which must exist.
func (f Field) Fail(err error) {
	if err != nil && f.Err() == nil {
		f.record(err)
	}
}

func (f Field) record(err error) {
	switch f.parent.(type) {
	case map[string]any:
		err = At(err, f.key)
	case []any:
		err = AtIndex(err, f.index)
	}
	if f.parent != nil {
		search := pathSearch{target: reflect.ValueOf(f.parent), seen: map[uintptr]bool{}, err: err}
		search.within(f.doc.root)
		err = search.err
	}
	if f.doc.origin != nil {
		f.doc.origin.record(err)
		return
	}
	f.doc.err = err
}

// normal makes Go values that are not JSON values, such as a map[string]string, readable.
func (f Field) normal() Field {
	switch f.value.(type) {
	case nil, map[string]any, []any, string, int64, bool, float64:
		return f
	default:
		origin := f
		value, err := Normalize(f.value)
		f.Fail(err)
		return Field{doc: &document{root: value, origin: &origin}, value: value}
	}
}

// pathSearch places err under the path of the object or list that is target.
type pathSearch struct {
	target reflect.Value
	seen   map[uintptr]bool
	err    error
}

func (s *pathSearch) within(value any) bool {
	container := reflect.ValueOf(value)
	if kind := container.Kind(); (kind != reflect.Map && kind != reflect.Slice) || s.seen[container.Pointer()] {
		return false
	}
	if container.Pointer() == s.target.Pointer() {
		return true
	}
	s.seen[container.Pointer()] = true
	switch typed := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(typed)) {
			if s.within(typed[key]) {
				s.err = At(s.err, key)
				return true
			}
		}
	case []any:
		for i, item := range typed {
			if s.within(item) {
				s.err = AtIndex(s.err, i)
				return true
			}
		}
	}
	return false
}
