package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// json reads a section of concatenated objects. Nearly all JSON goes straight to values. What needs
// a warning, an error with a line, or a number respelled goes the way of YAML, through a tree.
func (p *parser) json(data []byte, section Section) error {
	text := p.file.Text[section.Start:section.End]
	if bytes.HasPrefix(data, []byte(markUTF8)) {
		data, text = data[len(markUTF8):], text[len(markUTF8):]
	}
	if !p.keepsTrees {
		plain := plainReader{jsonText: newJSONText(data, section.LinesBefore), parser: p, text: text}
		docs, err := plain.documents()
		if err == nil {
			p.hasObjects = true
			return p.add(docs...)
		}
		if !errors.Is(err, jsonvalue.ErrNotPlain) {
			return plain.fault(p.file, err)
		}
	}
	roots, err := jsonRoots(p.file, data, section.LinesBefore)
	if err != nil {
		return err
	}
	return p.addTree(Tree{Section: section, Roots: roots, IsJSON: true})
}

// jsonText is a decoder that knows its lines.
type jsonText struct {
	*jsontext.Decoder
	data []byte
	// line is the line at offset.
	offset, line int
	// values counts the whole ones at the top.
	values int
}

func newJSONText(data []byte, linesBefore int) *jsonText {
	return &jsonText{Decoder: jsontext.NewDecoder(bytes.NewBuffer(data), jsonvalue.Lenient), data: data, line: linesBefore + 1}
}

// next returns where the next value starts.
func (t *jsonText) next() (offset, line int) {
	offset = len(t.data) - len(bytes.TrimLeft(t.data[t.InputOffset():], whiteSpace+",:"))
	return offset, t.lineAt(offset)
}

func (t *jsonText) lineAt(offset int) int {
	if offset > t.offset {
		t.line += bytes.Count(t.data[t.offset:offset], []byte("\n"))
		t.offset = offset
	}
	return t.line
}

// each calls read for every value at the top.
func (t *jsonText) each(read func() error) error {
	for end := int64(len(bytes.TrimRight(t.data, whiteSpace))); t.InputOffset() < end; t.values++ {
		if t.values == MaxDocuments {
			return ErrTooMany
		}
		err := read()
		if err != nil {
			return err
		}
	}
	return nil
}

// errMayBeYAML marks the fault of text that is no JSON, but could be YAML's flow style.
var errMayBeYAML = errors.New("invalid JSON")

func (t *jsonText) fault(file *File, err error) error {
	if errors.Is(err, ErrTooMany) {
		return FileError(file.Name, err)
	}
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	if !isSyntax {
		return &Error{File: file.Name, Line: t.line, Err: err}
	}
	line := t.lineAt(min(int(syntax.ByteOffset), len(bytes.TrimRight(t.data, whiteSpace))))
	if t.values > 1 || errors.Is(err, io.ErrUnexpectedEOF) {
		return file.errorf(line, "invalid JSON: %w", syntax.Err)
	}
	return &Error{File: file.Name, Line: line, Err: fmt.Errorf("%w: %w", errMayBeYAML, syntax.Err)}
}

// plainReader makes documents without trees. It fails with [jsonvalue.ErrNotPlain] where it takes one.
type plainReader struct {
	*jsonText
	parser *parser
	// text is data as the file keeps it.
	text string
}

func (r *plainReader) documents() (docs []*Document, _ error) {
	err := r.each(func() error {
		doc, items, err := r.object(r.parser.depth(), r.parser.part.List == nil)
		if err != nil {
			return err
		}
		list := r.parser.part.List
		if list == nil && isList(doc.Content) {
			list = doc.Content
			if len(items) == 0 {
				return jsonvalue.ErrNotPlain
			}
		} else {
			items = []*Document{doc}
		}
		for _, item := range items {
			giveType(item.Content, list)
			if item.Content == nil || isList(item.Content) {
				return jsonvalue.ErrNotPlain
			}
		}
		docs = append(docs, items...)
		return nil
	})
	return docs, err
}

// object reads the next value, whose content is nil unless it is an object. If it may be a list, its items come as documents too.
func (r *plainReader) object(depth int, mayBeList bool) (doc *Document, items []*Document, err error) {
	start, line := r.next()
	doc = &Document{File: r.parser.file, Line: line}
	if mayBeList && r.PeekKind() == '{' {
		doc.Content = map[string]any{}
		err = jsonvalue.EachMember(r.Decoder, func(key string) error {
			_, isRepeated := doc.Content[key]
			if isRepeated {
				return jsonvalue.ErrNotPlain
			}
			if key == ListKey && r.PeekKind() == '[' {
				doc.Content[key], items, err = r.items()
			} else {
				doc.Content[key], err = jsonvalue.Next(r.Decoder, jsonvalue.Rules{Levels: MaxDepth - 1, OnlyPlain: true})
			}
			return err
		})
	} else {
		var value any
		value, err = jsonvalue.Next(r.Decoder, jsonvalue.Rules{Levels: MaxDepth - depth, OnlyPlain: true, DefersManagedFields: r.parser.part.DefersManagedFields})
		doc.Content, _ = value.(map[string]any)
	}
	if err == nil {
		doc.tree = lazyTree(doc.File, r.text[start:r.InputOffset()], line-1)
	}
	return doc, items, err
}

func (r *plainReader) items() (values []any, items []*Document, _ error) {
	values = []any{}
	err := jsonvalue.EachItem(r.Decoder, func() error {
		item, _, err := r.object(itemDepth, false)
		if err == nil && item.Content == nil {
			return jsonvalue.ErrNotPlain
		}
		values, items = append(values, item.Content), append(items, item)
		return err
	})
	return values, items, err
}

func lazyTree(file *File, text string, linesBefore int) func() *yaml.Node {
	return sync.OnceValue(func() *yaml.Node {
		roots, _ := jsonRoots(file, []byte(text), linesBefore) // It has been decoded before.
		return roots[0]
	})
}

// jsonRoots builds YAML's nodes from JSON, which the YAML parser reads only in
// part: it refuses surrogate pairs, long keys and concatenated objects.
func jsonRoots(file *File, data []byte, linesBefore int) (roots []*yaml.Node, _ error) {
	text := newJSONText(data, linesBefore)
	err := text.each(func() error {
		root, err := text.node(0)
		roots = append(roots, root)
		return err
	})
	if err != nil {
		return nil, text.fault(file, err)
	}
	return roots, nil
}

func (t *jsonText) node(depth int) (*yaml.Node, error) {
	if depth > MaxDepth {
		return nil, errTooDeep
	}
	_, line := t.next()
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: line}
	kind := t.PeekKind()
	if kind == '{' || kind == '[' {
		node.Kind, node.Style = yaml.SequenceNode, yaml.FlowStyle
		if kind == '{' {
			node.Kind = yaml.MappingNode
		}
		return node, jsonvalue.EachItem(t.Decoder, func() error {
			child, err := t.node(depth + 1)
			node.Content = append(node.Content, child)
			return err
		})
	}
	token, err := t.ReadToken()
	if err != nil {
		return nil, err
	}
	node.Value = token.String()
	if kind == '"' {
		node.Style = yaml.DoubleQuotedStyle
	}
	if kind == '0' {
		_, err = strconv.ParseFloat(node.Value, 64)
	}
	if err != nil {
		return nil, errors.New("invalid JSON: a number is out of range")
	}
	return node, nil
}
