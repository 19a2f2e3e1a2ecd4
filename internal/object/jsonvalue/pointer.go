package jsonvalue

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const usualStepLength = 12

var (
	escaper   = strings.NewReplacer("~", "~0", "/", "~1")
	unescaper = strings.NewReplacer("~1", "/", "~0", "~")
)

// unescaped spares nearly every step the copy that a Replacer makes.
func unescaped(step string) string {
	if !strings.Contains(step, "~") {
		return step
	}
	return unescaper.Replace(step)
}

// Pointer returns the JSON Pointer (RFC 6901) with these steps.
func Pointer(steps ...string) string {
	var pointer strings.Builder
	pointer.Grow(usualStepLength * len(steps))
	for _, step := range steps {
		pointer.WriteByte('/')
		pointer.WriteString(escaper.Replace(step))
	}
	return pointer.String()
}

// Steps is the reverse of [Pointer].
func Steps(pointer string) []string {
	steps := strings.Split(pointer, "/")[1:]
	for i, step := range steps {
		steps[i] = unescaped(step)
	}
	return steps
}

// Place is where a JSON Pointer leads.
type Place struct {
	// Value is never nil.
	Value any

	// The value is in object under key, or else item points at it.
	object map[string]any
	key    string
	item   *any
}

// Replace stores another value there, in the root itself.
func (p Place) Replace(value any) {
	if p.item != nil {
		*p.item = value
		return
	}
	p.object[p.key] = value
}

// Locate follows a JSON Pointer to a value below root. An absent value or a null is an error.
func Locate(root map[string]any, pointer string) (Place, error) {
	return (&document{}).locate(root, pointer)
}

// Locate is [Locate] below a field. In a [Draft], the place may be replaced.
func (f Field) Locate(pointer string) (Place, error) { return f.doc.locate(f.value, pointer) }

func (d *document) locate(root any, pointer string) (Place, error) {
	steps, err := stepsOf(pointer)
	if err != nil {
		return Place{}, err
	}
	place := Place{Value: root}
	for step := range strings.SplitSeq(steps, "/") {
		place = d.within(place.Value, unescaped(step))
		if place.Value == nil {
			return Place{}, fmt.Errorf("%.200q leads nowhere: there is no %.64q", pointer, step)
		}
	}
	return place, nil
}

// CheckPointer fails unless pointer has the form of a JSON Pointer below the root.
func CheckPointer(pointer string) error {
	_, err := stepsOf(pointer)
	return err
}

// stepsOf returns the steps of a pointer, with slashes between them.
func stepsOf(pointer string) (string, error) {
	steps, isPointer := strings.CutPrefix(pointer, "/")
	if !isPointer {
		return "", fmt.Errorf(`%.200q is no JSON Pointer, such as "/spec/template"`, pointer)
	}
	return steps, nil
}

// Lookup returns the value at a JSON Pointer below root, or nil.
func Lookup(root map[string]any, pointer string) any {
	steps, isPointer := strings.CutPrefix(pointer, "/")
	if !isPointer {
		return nil
	}
	var reader document
	var value any = root
	for step := range strings.SplitSeq(steps, "/") {
		value = reader.within(value, unescaped(step)).Value
	}
	return Plain(value)
}

// Store puts value at a JSON Pointer below an object in a [Draft]. Nil removes an object's entry.
// What is missing on the way is made: a list if the next step is 0, and otherwise an object.
// The position after a list's last item adds one.
func (f Field) Store(pointer string, value any) error {
	steps, err := stepsOf(pointer)
	if err != nil {
		return err
	}
	_, err = f.doc.store(f.value, strings.Split(steps, "/"), value)
	if err != nil {
		return fmt.Errorf("cannot write to %.200q: %w", pointer, err)
	}
	return nil
}

// store returns what takes the place of parent.
func (d *document) store(parent any, steps []string, value any) (result any, err error) {
	if len(steps) == 0 {
		return value, nil
	}
	step := unescaped(steps[0])
	parent = Plain(parent)
	if parent == nil && step == "0" {
		parent = []any{}
	} else if parent == nil {
		parent = map[string]any{}
	}
	switch typed := parent.(type) {
	case map[string]any:
		typed[step], err = d.store(d.entry(typed, step), steps[1:], value)
		if typed[step] == nil {
			delete(typed, step)
		}
		return typed, err
	case []any:
		index, err := strconv.Atoi(step)
		if err != nil || index < 0 || index > len(typed) {
			return typed, fmt.Errorf("a list of %d has no position %.64q", len(typed), step)
		}
		if index == len(typed) {
			typed = append(slices.Clip(typed), nil)
		}
		typed[index], err = d.store(d.item(typed, index), steps[1:], value)
		return typed, err
	default:
		return parent, Mismatch("an object or a list", parent)
	}
}

func (d *document) within(parent any, step string) Place {
	switch typed := parent.(type) {
	case map[string]any:
		return Place{Value: d.entry(typed, step), object: typed, key: step}
	case []any:
		index, err := strconv.Atoi(step)
		if err == nil && index >= 0 && index < len(typed) && strconv.Itoa(index) == step {
			return Place{Value: d.item(typed, index), item: &typed[index]}
		}
	case nil, string, int64, bool, float64:
	default:
		// Another Go type, such as a []map[string]any. It can be read; a draft has converted it.
		normal, _ := Normalize(parent)
		return d.within(normal, step)
	}
	return Place{}
}
