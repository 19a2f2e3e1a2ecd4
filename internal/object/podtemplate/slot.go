package podtemplate

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// A slot is a part of a template, or all of it, with the places where an object keeps it.
type slot struct {
	part
	v1alpha1.PodField
}

// A write puts a JSON value at a pointer. Nil removes what is there.
type write struct {
	pointer string
	value   any
}

func (s slot) isWhole() bool { return len(s.index) == 0 }

// layers are the slot's places, the nearest first.
func (s slot) layers() []string {
	if s.Path == "" {
		return s.Inherits
	}
	return append([]string{s.Path}, s.Inherits...)
}

// source returns the JSON of the nearest place that says something.
func (s slot) source(content map[string]any) (pointer string, value any) {
	for _, pointer := range s.layers() {
		value := jsonvalue.Lookup(content, pointer)
		if !isBlank(value) {
			return pointer, value
		}
	}
	return s.Path, jsonvalue.Lookup(content, s.Path)
}

func isBlank(value any) bool { return jsonvalue.IsEmpty(value) || value == "" }

// read sets the slot's part of a template to what the pods get.
func (s slot) read(content map[string]any, template *corev1.PodTemplateSpec) error {
	target := s.in(template)
	target.SetZero()
	if !s.Merged {
		pointer, value := s.source(content)
		return s.decode(pointer, value, target)
	}
	for _, pointer := range slices.Backward(s.layers()) {
		layer := reflect.New(target.Type()).Elem()
		err := s.decode(pointer, jsonvalue.Lookup(content, pointer), layer)
		if err != nil {
			return err
		}
		switch {
		case target.IsNil():
			target.Set(layer)
		case target.Kind() == reflect.Slice:
			target.Set(reflect.AppendSlice(target, layer))
		default:
			maps.Copy(entriesOf(target), entriesOf(layer))
		}
	}
	return nil
}

func (s slot) decode(pointer string, value any, target reflect.Value) error {
	err := jsonvalue.DecodeInto(value, target)
	// The caller names the path of a whole template.
	if err != nil && len(s.index) > 1 {
		return fmt.Errorf("%s at %.200q: %w", s.name, pointer, err)
	}
	return err
}

// entriesOf returns nil unless the value is a map of strings.
func entriesOf(value reflect.Value) map[string]string {
	entries, _ := reflect.TypeAssert[map[string]string](value)
	return entries
}

// writes returns what makes a change of the slot's part in content. What the change
// takes away goes from every layer, since an inherited value would otherwise show through.
func (s slot) writes(content map[string]any, c change) ([]write, error) {
	if s.Path == "" {
		return nil, noPlaceFor(s.name)
	}
	for _, key := range s.Reserved {
		if entriesOf(c.before)[key] != entriesOf(c.after)[key] {
			return nil, fmt.Errorf("the edit changes %.64q in %s, which another setting of the object overrides", key, s.name)
		}
	}
	if s.Merged {
		return s.mergedWrites(content, c)
	}
	if isUnset(c.after) {
		return s.removals(content), nil
	}
	_, original := s.source(content)
	value, err := s.apply(c, original)
	return []write{{s.Path, value}}, err
}

func (s slot) removals(content map[string]any) (writes []write) {
	for _, pointer := range s.layers() {
		if jsonvalue.Lookup(content, pointer) != nil {
			writes = append(writes, write{pointer, nil})
		}
	}
	return writes
}

// apply returns the JSON of a place after a change.
func (s slot) apply(c change, original any) (any, error) {
	switch {
	case isUnset(c.after):
		return nil, nil
	case c.after.Kind() == reflect.Slice:
		items, _ := original.([]any)
		return c.applyToItems(items, s.mergeKey)
	case s.name == specName && original == nil:
		return c.applyTo(newSpec())
	case s.isWhole() && asObject(original)[specName] == nil && !c.ofSpec().isNone():
		template := asObject(original)
		template[specName] = newSpec()
		return c.applyTo(template)
	default:
		return c.applyTo(original)
	}
}

// newSpec has the list that schemas demand even of a pod spec that only patches the operator's.
func newSpec() map[string]any { return map[string]any{"containers": []any{}} }

// mergedWrites leaves each entry that stays in its layer, and gives the new and changed ones to the nearest.
func (s slot) mergedWrites(content map[string]any, c change) (writes []write, err error) {
	unplaced, _ := reflect.TypeAssert[[]corev1.Toleration](c.after)
	unplaced = slices.Clone(unplaced)
	for i, pointer := range slices.Backward(s.layers()) {
		original := jsonvalue.Lookup(content, pointer)
		layer := change{before: reflect.New(c.after.Type()).Elem()}
		err := s.decode(pointer, original, layer.before)
		if err != nil {
			return nil, err
		}
		tolerations, isList := reflect.TypeAssert[[]corev1.Toleration](layer.before)
		switch {
		case !isList:
			layer.after = reflect.ValueOf(entriesAfter(entriesOf(layer.before), c, i == 0))
		case i == 0:
			layer.after = reflect.ValueOf(unplaced)
		default:
			tolerations, unplaced = takeFrom(unplaced, tolerations)
			layer.after = reflect.ValueOf(tolerations)
		}
		if layer.isNone() {
			continue
		}
		value, err := s.apply(layer, original)
		if err != nil {
			return nil, err
		}
		writes = append(writes, write{pointer, value})
	}
	return writes, nil
}

// entriesAfter returns one layer of a merged map after a change of the whole.
func entriesAfter(layer map[string]string, c change, isNearest bool) map[string]string {
	before, entries := entriesOf(c.before), map[string]string{}
	for key, value := range entriesOf(c.after) {
		former, existed := before[key]
		own, isOwn := layer[key]
		isChanged := !existed || former != value
		if isNearest && isChanged {
			entries[key] = value
		} else if isOwn {
			entries[key] = own
		}
	}
	return entries
}

// takeFrom returns those of a layer's tolerations that are wanted, and the wanted ones that remain.
func takeFrom(wanted, layer []corev1.Toleration) (kept, remaining []corev1.Toleration) {
	for _, toleration := range layer {
		at := slices.IndexFunc(wanted, func(other corev1.Toleration) bool { return reflect.DeepEqual(toleration, other) })
		if at >= 0 {
			kept = append(kept, toleration)
			wanted = slices.Delete(wanted, at, at+1)
		}
	}
	return kept, wanted
}

func noPlaceFor(fields string) error {
	return fmt.Errorf("the edit changes %s, and the object has no place for that", fields)
}
