// Package fieldpath parses the paths that scripts use to name places in an object:
//
//	spec.replicas               a field
//	metadata.labels["a.b/c"]    a field with any name, in single or double quotes
//	spec.{head,worker}.image    each of these fields
//	spec.roles.*                each field of a map
//	spec.ports[]                each item of a list
//	spec.ports[1]               one item, counting from 1
//	spec.ports[name=http]       the items with this value in this field
//	spec.ports[name=*]          each item; two lists are paired by this field
package fieldpath

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// MaxSteps bounds the length of a path.
const MaxSteps = 100

// Kind says what a [Step] selects.
type Kind uint8

// The kinds of step.
const (
	// Field selects Name.
	Field Kind = iota
	// Fields selects each of the comma-separated names in Name.
	Fields
	// EachField selects every field.
	EachField
	// EachItem selects every item. If Name is set, it is the field that identifies an item.
	EachItem
	// Position selects the item at Index, from 1.
	Position
	// Match selects the items whose field Name reads as Value.
	Match
)

// Step is one level of a path.
type Step struct {
	Kind        Kind
	Index       int
	Name, Value string
}

// Append adds the steps of path to steps. It allocates nothing if they fit. The empty path has no steps.
func Append(steps []Step, path string) ([]Step, error) {
	for rest, first := path, true; rest != ""; first = false {
		var step Step
		var err error
		switch {
		case len(steps) == MaxSteps:
			err = fmt.Errorf("it has more than %d steps", MaxSteps)
		case rest[0] == '[':
			step, rest, err = bracket(rest[1:])
		case first:
			step, rest, err = field(rest)
		case rest[0] == '.':
			step, rest, err = field(rest[1:])
		default:
			err = errors.New("want . or [ after ]")
		}
		if err != nil {
			return nil, fmt.Errorf("path %.200q: %w", path, err)
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func field(text string) (step Step, rest string, err error) {
	end := 0
	plain := true
	for ; end < len(text) && text[end] != '.' && text[end] != '['; end++ {
		plain = plain && !isSpecial(text[end])
	}
	name, rest := text[:end], text[end:]
	switch {
	case name == "":
		return step, "", errors.New("a field has no name")
	case plain:
		return Step{Kind: Field, Name: name}, rest, nil
	case name == "*":
		return Step{Kind: EachField}, rest, nil
	case name[0] == '{' && name[end-1] == '}':
		for one := range strings.SplitSeq(name[1:end-1], ",") {
			if !isPlain(one) {
				return step, "", errors.New("want plain names between { and }, with commas and no spaces")
			}
		}
		return Step{Kind: Fields, Name: name[1 : end-1]}, rest, nil
	default:
		return step, "", fmt.Errorf(`write the name %.60q as ["name"]`, name)
	}
}

func isSpecial(c byte) bool {
	return c <= ' ' || c == '*' || c == '{' || c == '}' || c == ',' || c == ']' || c == '"' || c == '\''
}

func isPlain(name string) bool {
	for i := range len(name) {
		if isSpecial(name[i]) {
			return false
		}
	}
	return name != ""
}

func bracket(text string) (step Step, rest string, err error) {
	if text != "" && (text[0] == '"' || text[0] == '\'') {
		name, rest, closed := strings.Cut(text[1:], text[:1]+"]")
		if !closed {
			return step, "", errors.New("a quoted name is not closed")
		}
		return Step{Kind: Field, Name: name}, rest, nil
	}
	inside, rest, closed := strings.Cut(text, "]")
	key, value, isMatch := strings.Cut(inside, "=")
	switch {
	case !closed:
		return step, "", errors.New("a [ is not closed")
	case inside == "" || inside == "*":
		return Step{Kind: EachItem}, rest, nil
	case isMatch && isPlain(key) && value == "*":
		return Step{Kind: EachItem, Name: key}, rest, nil
	case isMatch && isPlain(key) && !strings.ContainsAny(value, `"'`):
		return Step{Kind: Match, Name: key, Value: value}, rest, nil
	}
	index, err := strconv.Atoi(inside)
	if err != nil || index < 1 {
		return step, "", errors.New(`want [], ["name"], [key=value] or a position from 1`)
	}
	return Step{Kind: Position, Index: index}, rest, nil
}

// FieldText writes the step to a field. At the start of a path, leave out its dot.
func FieldText(name string) string {
	if isPlain(name) && !strings.ContainsAny(name, ".[") {
		return "." + name
	}
	return "[" + strconv.Quote(name) + "]"
}

// ItemText writes the step to an item: by its field key if that reads as plain text, and else by its index from 0.
func ItemText(key string, item any, index int) string {
	fields, _ := item.(map[string]any)
	value := fmt.Sprint(fields[key])
	if fields[key] != nil && isPlain(key) && isPlain(value) {
		return "[" + key + "=" + value + "]"
	}
	return "[" + strconv.Itoa(index+1) + "]"
}
