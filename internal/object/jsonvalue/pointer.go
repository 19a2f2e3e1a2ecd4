package jsonvalue

import (
	"fmt"
	"strconv"
	"strings"
)

var (
	escaper   = strings.NewReplacer("~", "~0", "/", "~1")
	unescaper = strings.NewReplacer("~1", "/", "~0", "~")
)

// Pointer returns the JSON Pointer (RFC 6901) with these steps.
func Pointer(steps ...string) string {
	var pointer strings.Builder
	for _, step := range steps {
		pointer.WriteString("/" + escaper.Replace(step))
	}
	return pointer.String()
}

// Steps is the reverse of [Pointer].
func Steps(pointer string) []string {
	steps := strings.Split(pointer, "/")[1:]
	for i, step := range steps {
		steps[i] = unescaper.Replace(step)
	}
	return steps
}

// Place is where a JSON Pointer leads.
type Place struct {
	// Value is never nil.
	Value any
	// Replace stores another value there, in the root itself.
	Replace func(any)
}

// Locate follows a JSON Pointer to a value below root. An absent value or a null is an error.
func Locate(root map[string]any, pointer string) (Place, error) {
	return (&document{}).locate(root, pointer)
}

// Locate is [Locate] below a field. In a [Draft], the place may be replaced.
func (f Field) Locate(pointer string) (Place, error) { return f.doc.locate(f.value, pointer) }

func (d *document) locate(root any, pointer string) (Place, error) {
	steps, isPointer := strings.CutPrefix(pointer, "/")
	if !isPointer {
		return Place{}, fmt.Errorf(`%.200q is no JSON Pointer, such as "/spec/template"`, pointer)
	}
	place := Place{Value: root}
	for step := range strings.SplitSeq(steps, "/") {
		place = d.within(place.Value, unescaper.Replace(step))
		if place.Value == nil {
			return Place{}, fmt.Errorf("%.200q leads nowhere: there is no %.64q", pointer, step)
		}
	}
	return place, nil
}

func (d *document) within(parent any, step string) Place {
	switch typed := parent.(type) {
	case map[string]any:
		return Place{d.entry(typed, step), func(value any) { typed[step] = value }}
	case []any:
		index, err := strconv.Atoi(step)
		if err == nil && index >= 0 && index < len(typed) && strconv.Itoa(index) == step {
			return Place{d.item(typed, index), func(value any) { typed[index] = value }}
		}
	case nil, string, int64, bool, float64:
	default:
		// Another Go type, such as a []map[string]any. It can be read; a draft has converted it.
		normal, _ := Normalize(parent)
		return d.within(normal, step)
	}
	return Place{}
}
