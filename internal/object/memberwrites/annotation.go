package memberwrites

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// OwnedAnnotation holds the paths that belong to the member, separated by white space.
const OwnedAnnotation = "kinterpret/member-owned"

// HasOwned reports whether an object has the annotation.
func HasOwned(object map[string]any) bool { return annotation(object, OwnedAnnotation).Exists() }

// ByAnnotation returns retained with the member's values at the paths that template's annotation names.
// Where the member has none, retained's stays as the first one, unless the note says that the member has had it.
func ByAnnotation(template, retained, observed map[string]any) (map[string]any, error) {
	if !HasOwned(template) {
		return retained, nil
	}
	var sent []string
	if n := noteOn(observed); n != nil {
		sent = n.Owned
	}
	return eachOwned(template, retained, observed, func(pointer string, ours, theirs any) any {
		if theirs == nil && !slices.Contains(sent, pointer) {
			return ours
		}
		return theirs
	})
}

// WithSent returns a manifest with the values of sent at the paths that its annotation names, where sent has any.
func WithSent(manifest, sent map[string]any) (map[string]any, error) {
	return eachOwned(manifest, manifest, sent, func(_ string, ours, theirs any) any {
		if theirs == nil {
			return ours
		}
		return theirs
	})
}

// ownedPointers lists, in order, where object has a value at the paths that template's annotation names.
func ownedPointers(template, object map[string]any) (pointers []string, _ error) {
	_, err := eachOwned(template, object, nil, func(pointer string, ours, _ any) any {
		if ours != nil {
			pointers = append(pointers, pointer)
		}
		return ours
	})
	slices.Sort(pointers)
	return slices.Compact(pointers), err
}

// chooser gives the value for a place from ours and the member's. Nil is none.
type chooser func(pointer string, ours, theirs any) any

func eachOwned(template, ours, theirs map[string]any, choose chooser) (map[string]any, error) {
	text, original := annotation(template, OwnedAnnotation), ours
	if !text.Exists() {
		return ours, nil
	}
	for path := range strings.FieldsSeq(text.Text()) {
		steps, err := parseOwned(path)
		if err != nil {
			return nil, fmt.Errorf("annotation %s: %w", OwnedAnnotation, err)
		}
		w := &pathWriter{choose: choose}
		ours, _ = w.write(ours, theirs, steps, "").(map[string]any)
		if w.err != nil {
			return nil, fmt.Errorf("annotation %s: path %.200q: %w", OwnedAnnotation, path, w.err)
		}
	}
	return withStampsOf(original, ours), text.Err()
}

// withStampsOf puts back the annotations that the hub keeps for itself, in case a path has taken in all annotations.
func withStampsOf(original, written map[string]any) map[string]any {
	isStamp := func(key string) bool {
		return strings.HasPrefix(key, "kinterpret/") || strings.HasPrefix(key, "resourcetemplate.karmada.io/")
	}
	draft := jsonvalue.Draft(written)
	for key, value := range jsonvalue.Read(original).Get("metadata", "annotations").Object() {
		if isStamp(key) && !jsonvalue.Equal(value, annotation(written, key).Value()) {
			draft.Set(value, "metadata", "annotations", key)
		}
	}
	return draft.Object()
}

// parseOwned refuses a path that takes in what names the object, or our own annotations with all the rest.
func parseOwned(path string) ([]fieldpath.Step, error) {
	steps, err := fieldpath.Append(nil, path)
	if err != nil {
		return nil, err
	}
	first := steps[0]
	namesOne := first.Kind == fieldpath.Field && first.Name != "apiVersion" && first.Name != "kind"
	if first.Name == "metadata" {
		namesOne = len(steps) > 1 && (steps[1].Name == "labels" || steps[1].Name == "annotations")
	}
	if !namesOne {
		return nil, fmt.Errorf("path %.200q: it must start with one field, such as spec, data, metadata.labels or metadata.annotations", path)
	}
	return steps, nil
}

// pathWriter follows a path through two JSON values, as kit.retain does through two tables.
type pathWriter struct {
	choose chooser
	err    error
}

// write returns ours with the chosen values. It makes the objects on the way to one, but no item on the way.
func (w *pathWriter) write(ours, theirs any, steps []fieldpath.Step, pointer string) any {
	if len(steps) == 0 {
		return w.choose(pointer, ours, theirs)
	}
	switch steps[0].Kind {
	case fieldpath.Field, fieldpath.Fields, fieldpath.EachField:
		return w.fields(ours, theirs, steps, pointer)
	case fieldpath.EachItem, fieldpath.Position, fieldpath.Match:
	}
	return w.items(ours, theirs, steps, pointer)
}

func (w *pathWriter) fields(ours, theirs any, steps []fieldpath.Step, pointer string) any {
	fields, isObject := jsonvalue.Plain(ours).(map[string]any)
	if !isObject && ours != nil {
		w.err = fmt.Errorf("%s: %w", pointer, jsonvalue.Mismatch("an object", ours))
		return ours
	}
	members, _ := jsonvalue.Plain(theirs).(map[string]any)
	names := []string{steps[0].Name}
	if steps[0].Kind == fieldpath.Fields {
		names = strings.Split(steps[0].Name, ",")
	}
	if steps[0].Kind == fieldpath.EachField {
		names = slices.AppendSeq(slices.Collect(maps.Keys(fields)), maps.Keys(members))
	}
	result := editor{original: fields}
	for _, name := range names {
		result.set(name, w.write(fields[name], members[name], steps[1:], pointer+jsonvalue.Pointer(name)))
	}
	if result.changed == nil {
		return ours
	}
	return result.changed
}

func (w *pathWriter) items(ours, theirs any, steps []fieldpath.Step, pointer string) any {
	items, isList := jsonvalue.Plain(ours).([]any)
	if !isList && ours != nil {
		w.err = fmt.Errorf("%s: %w", pointer, jsonvalue.Mismatch("a list", ours))
		return ours
	}
	step := steps[0]
	members, _ := jsonvalue.Plain(theirs).([]any)
	waiting := map[string][]int{}
	for i, item := range members {
		key, isSelected := pairingKey(step, i, item)
		if isSelected {
			waiting[key] = append(waiting[key], i)
		}
	}
	written := []any{}
	for i, item := range items {
		key, isSelected := pairingKey(step, i, item)
		var partner any
		if isSelected && len(waiting[key]) > 0 {
			partner, waiting[key] = members[waiting[key][0]], waiting[key][1:]
		}
		if isSelected {
			item = w.write(item, partner, steps[1:], pointer+jsonvalue.Pointer(key))
		}
		if item != nil {
			written = append(written, item)
		}
	}
	// A path that ends at the items also takes those that only the member has.
	if len(steps) == 1 {
		for _, i := range slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(waiting))...))) {
			written = append(written, members[i])
		}
	}
	if len(written)+len(items) == 0 {
		return ours
	}
	return written
}

// pairingKey is equal for the items of two lists that belong together.
func pairingKey(step fieldpath.Step, index int, item any) (key string, isSelected bool) {
	if step.Name == "" {
		return strconv.Itoa(index), step.Kind != fieldpath.Position || step.Index == index+1
	}
	fields, _ := jsonvalue.Plain(item).(map[string]any)
	key = fmt.Sprint(fields[step.Name])
	return key, step.Kind != fieldpath.Match || key == step.Value
}
