package manifest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Document is one object in a file.
type Document struct {
	File *File
	// Line is the document's first line, from 1.
	Line int
	// Content holds JSON values; whole numbers are int64.
	Content map[string]any

	// tree is a function, since JSON gets one only if a line within the document is asked for.
	tree func() *yaml.Node
}

// Node is the document's mapping, with lines of the whole file. JSON has no columns.
func (d *Document) Node() *yaml.Node { return d.tree() }

// Place is where the document stands, without its content. It keeps no text in memory.
func (d *Document) Place() Place { return Place{File: d.File.Name, Line: d.Line} }

// Place is a line of a file.
type Place struct {
	File string
	Line int
}

// Locate puts err at the place. It returns nil for nil.
func (p Place) Locate(err error) error {
	if err == nil {
		return nil
	}
	return &Error{File: p.File, Line: p.Line, Err: err}
}

// Position is "file:line".
func (d *Document) Position() string { return fmt.Sprintf("%s:%d", d.File.Name, d.Line) }

// Kind is the document's kind, or "".
func (d *Document) Kind() string { return d.unstructured().GetKind() }

// Name is the document's metadata.name, or "".
func (d *Document) Name() string { return d.unstructured().GetName() }

// GroupVersionKind is the document's type, as far as it has one.
func (d *Document) GroupVersionKind() schema.GroupVersionKind {
	return d.unstructured().GroupVersionKind()
}

func (d *Document) unstructured() *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: d.Content}
}

// Object returns the document as a Kubernetes object, which shares Content. It
// fails without an apiVersion and a kind.
func (d *Document) Object() (*unstructured.Unstructured, error) {
	for _, key := range []string{"kind", "apiVersion"} {
		value := d.Content[key]
		if value == nil || value == "" {
			return nil, d.ErrorAt(fmt.Errorf("the object has no %s", key), key)
		}
		if _, ok := value.(string); !ok {
			return nil, d.ErrorAt(jsonvalue.At(jsonvalue.Mismatch("a string", value), key), key)
		}
	}
	obj := d.unstructured()
	if _, err := schema.ParseGroupVersion(obj.GetAPIVersion()); err != nil {
		return nil, d.ErrorAt(jsonvalue.At(err, "apiVersion"), "apiVersion")
	}
	return obj, nil
}

// Decode fills target from the document as an API server would: names are
// case-sensitive, and unknown fields are ignored.
func Decode[T any](d *Document, target *T) error {
	data, err := json.Marshal(d.Content)
	if err == nil {
		err = utiljson.Unmarshal(data, target)
	}
	var mismatch *json.UnmarshalTypeError
	if errors.As(err, &mismatch) {
		return d.ErrorAt(fmt.Errorf("%s: want %s, got %s", mismatch.Field, describeType(mismatch.Type), mismatch.Value),
			strings.Split(mismatch.Field, ".")...)
	}
	return d.ErrorAt(err)
}

// ErrorAt places err at the line of the key at path, or of as much of path as
// exists. It returns nil for nil.
func (d *Document) ErrorAt(err error, path ...string) error {
	if err == nil {
		return nil
	}
	return &Error{File: d.File.Name, Line: d.LineOf(path...), Err: err}
}

// LineOf returns the line of the key at path, or of as much of path as exists.
func (d *Document) LineOf(path ...string) int {
	if len(path) == 0 {
		return d.Line
	}
	line, node := d.Line, d.Node()
	for _, name := range path {
		var key *yaml.Node
		if key, node = entry(node, name); key == nil {
			break
		}
		line = key.Line
	}
	return line
}

// Find returns the node at a path of keys, through aliases and merge keys, or nil.
func (d *Document) Find(path ...string) *yaml.Node {
	node := d.Node()
	for _, name := range path {
		if _, node = entry(node, name); node == nil {
			return nil
		}
	}
	return node
}

// KeysInOrder returns the keys of the object at path, whose content is fields, as they stand in the file. Merged ones come first.
func (d *Document) KeysInOrder(fields map[string]any, path ...string) []string {
	positions := map[string]int{}
	mapping := d.Find(path...)
	for i := 0; mapping != nil && i < len(mapping.Content); i += 2 {
		positions[mapping.Content[i].Value] = i + 1
	}
	return slices.SortedFunc(maps.Keys(fields), func(a, b string) int { return cmp.Or(cmp.Compare(positions[a], positions[b]), cmp.Compare(a, b)) })
}

// entry returns the key and the value that count for name in a mapping. In a list, name is an index and the item is both.
func entry(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	if mapping.Kind == yaml.SequenceNode {
		index, err := strconv.ParseUint(name, 10, 31)
		if err == nil && int(index) < len(mapping.Content) {
			return mapping.Content[index], resolve(mapping.Content[index])
		}
	}
	if mapping.Kind != yaml.MappingNode {
		return nil, nil
	}
	for i := len(mapping.Content) - 2; i >= 0; i -= 2 {
		key, value = mapping.Content[i], mapping.Content[i+1]
		if !isMergeKey(key) {
			text, err := scalar(resolve(key))
			if err == nil && text == name {
				return key, resolve(value)
			}
			continue
		}
		for _, source := range mergeSources(value) {
			key, value = entry(resolve(source), name)
			if key != nil {
				return key, value
			}
		}
	}
	return nil, nil
}

// ScriptPath is the path of a customization's script for op.
func ScriptPath(op v1alpha1.InterpreterOperation) []string {
	return []string{"spec", "customizations", op.Field(), "luaScript"}
}

// TextLine maps a line, from 1, of the string at path to a line of the file. It
// is exact for block scalars (| and >); for other styles, and for line 0, it is
// the line where the string starts.
func (d *Document) TextLine(line int, path ...string) int { return d.TextLines(path...)(line) }

// TextLines prepares [Document.TextLine] for many lines of one string.
func (d *Document) TextLines(path ...string) func(line int) int {
	node := d.Find(path...)
	if node == nil {
		return func(int) int { return d.LineOf(path...) }
	}
	places := []int{node.Line}
	if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		places = append(places, d.blockLines(node)...)
	}
	return func(line int) int { return places[min(max(line, 0), len(places)-1)] }
}

// blockLines returns the file's line for each line of a block scalar.
func (d *Document) blockLines(node *yaml.Node) (places []int) {
	place, ahead := node.Line, 0
	for line := range strings.Lines(node.Value) {
		if node.Style&yaml.LiteralStyle != 0 {
			place++
		} else {
			// Folding changes only white space, so the words before a line lead to it.
			for ; ahead <= 0 && d.File.Line(place+1) != ""; place++ {
				ahead += len(strings.Fields(d.File.Line(place + 1)))
			}
			ahead -= len(strings.Fields(line))
		}
		places = append(places, place)
	}
	return places
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Slice:
		return "a list"
	case reflect.Int32, reflect.Int64:
		return fmt.Sprintf("an integer of %d bits", t.Bits())
	default:
		return "a " + t.Kind().String()
	}
}
