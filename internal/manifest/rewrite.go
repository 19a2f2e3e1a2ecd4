package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Changes gives documents their new content, as JSON values.
type Changes map[*Document]map[string]any

// Rewrite returns the file's bytes with some of its documents changed. It keeps
// the encoding, the line endings and the format. In block-style YAML only the
// entries that differ are written anew, so comments and layout stay. It fails
// rather than return a file that reads as anything but what was asked for.
func (f *File) Rewrite(changes Changes) ([]byte, error) {
	text, err := f.rewriteText(changes)
	if err != nil {
		return nil, fileError(f.Name, err)
	}
	again, err := Parse(f.Name, []byte(text))
	if err != nil || !slices.EqualFunc(f.Documents, again.Documents, func(before, after *Document) bool {
		want, changed := changes[before]
		if !changed {
			want = before.Content
		}
		return jsonvalue.Equal(want, after.Content)
	}) {
		return nil, fileError(f.Name, errors.New("cannot be rewritten without changing something else, such as what an alias stands for: edit it by hand"))
	}
	return f.encoded(text)
}

func (f *File) rewriteText(changes Changes) (text string, err error) {
	newline := f.newline()
	edit := lineEditor{old: f.lines(), lines: slices.Clone(f.lines()), newline: newline}
	for doc, content := range changes {
		if !isBlockMapping(doc.Node) {
			text, err = f.encodeAll(changes)
			return strings.ReplaceAll(text, "\n", newline), err
		}
		if err := edit.mapping(doc.Node, doc.Content, content); err != nil {
			return "", err
		}
	}
	return strings.Join(edit.lines, ""), nil
}

// encodeAll writes the whole file anew, for documents in JSON or flow style.
func (f *File) encodeAll(changes Changes) (string, error) {
	replacements := map[*yaml.Node]*yaml.Node{}
	for doc, content := range changes {
		replacements[doc.Node] = changedNode(doc.Node, doc.Content, content)
	}
	var texts []string
	for _, root := range f.roots {
		text, err := f.encodeRoot(substituted(root, replacements))
		if err != nil {
			return "", err
		}
		texts = append(texts, text)
	}
	if f.JSON {
		return strings.Join(texts, ""), nil
	}
	return strings.Join(texts, "---\n"), nil
}

func (f *File) encodeRoot(root *yaml.Node) (string, error) {
	if !f.JSON {
		return encodeYAML(root)
	}
	var compact, indented bytes.Buffer
	if err := encodeJSON(&compact, root); err != nil {
		return "", err
	}
	if len(root.Content) == 0 || root.Content[0].Line <= root.Line {
		return compact.String() + "\n", nil
	}
	line := f.lines()[root.Content[0].Line-1]
	err := json.Indent(&indented, compact.Bytes(), "", line[:len(line)-len(strings.TrimLeft(line, " \t"))])
	return indented.String() + "\n", err
}

func substituted(node *yaml.Node, replacements map[*yaml.Node]*yaml.Node) *yaml.Node {
	if replacement, ok := replacements[node]; ok {
		return replacement
	}
	clone := *node
	clone.Content = make([]*yaml.Node, len(node.Content))
	for i, child := range node.Content {
		clone.Content[i] = substituted(child, replacements)
	}
	return &clone
}

// changedNode returns a node for after that keeps the order, style and comments
// of node, which holds before, wherever the two agree.
func changedNode(node *yaml.Node, before, after any) *yaml.Node {
	if jsonvalue.Equal(before, after) {
		return node
	}
	oldObject, _ := before.(map[string]any)
	newObject, isObject := after.(map[string]any)
	if !isObject || node.Kind != yaml.MappingNode || len(node.Content) == 0 {
		fresh := newNode(after)
		if node.Kind == yaml.ScalarNode && fresh.Kind == yaml.ScalarNode {
			fresh.LineComment = node.LineComment
		}
		return fresh
	}
	clone, added := *node, maps.Clone(newObject)
	clone.Content = nil
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		if value, kept := added[key.Value]; kept {
			clone.Content = append(clone.Content, key, changedNode(node.Content[i+1], oldObject[key.Value], value))
			delete(added, key.Value)
		}
	}
	clone.Content = append(clone.Content, newNode(added).Content...)
	return &clone
}

func isBlockMapping(node *yaml.Node) bool {
	return node.Kind == yaml.MappingNode && node.Style&yaml.FlowStyle == 0
}

// lineEditor changes entries of block mappings in a file's text. Each of lines
// stands where the same one of old stood, and may become none or several.
type lineEditor struct {
	old, lines []string
	newline    string
}

func (e *lineEditor) mapping(node *yaml.Node, before, after map[string]any) error {
	added := maps.Clone(after)
	maps.DeleteFunc(added, func(key string, value any) bool {
		old, present := before[key]
		return present && jsonvalue.Equal(old, value)
	})
	for i := 0; i+1 < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		old, present := before[key.Value]
		current, kept := after[key.Value]
		if _, changed := added[key.Value]; !present || kept && !changed {
			continue
		}
		delete(added, key.Value)
		var err error
		oldObject, _ := old.(map[string]any)
		switch newObject, _ := current.(map[string]any); {
		case !kept:
			err = e.replace(key, nil)
		case len(newObject) > 0 && isBlockMapping(value):
			err = e.mapping(value, oldObject, newObject)
		default:
			err = e.replace(key, changedNode(value, old, current))
		}
		if err != nil {
			return err
		}
	}
	if len(added) == 0 {
		return nil
	}
	last := node.Content[len(node.Content)-2]
	text, err := e.indented(newNode(added), last.Column-1)
	end := &e.lines[e.end(last)-1]
	if *end != "" && !strings.HasSuffix(*end, "\n") {
		*end += e.newline
	}
	*end += text
	return err
}

// replace writes an entry anew, or removes it if value is nil.
func (e *lineEditor) replace(key, value *yaml.Node) error {
	indent := key.Column - 1
	if key.Line > len(e.old) || indent > len(e.old[key.Line-1]) {
		return errors.New("cannot be rewritten: its line endings are neither LF nor CRLF")
	}
	clear(e.lines[key.Line-1 : e.end(key)])
	if value == nil {
		return nil
	}
	// The comments around the entry stay in the lines around it.
	bareKey := &yaml.Node{Kind: yaml.ScalarNode, Value: key.Value, Style: key.Style}
	bareValue := *value
	bareValue.FootComment = ""
	text, err := e.indented(&yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{bareKey, &bareValue}}, indent)
	if err == nil {
		e.lines[key.Line-1] = e.old[key.Line-1][:indent] + text[indent:]
	}
	return err
}

// end returns the last line of the entry that key starts.
func (e *lineEditor) end(key *yaml.Node) int {
	end := min(key.Line, len(e.old))
	for i := end; i < len(e.old); i++ {
		text := strings.TrimLeft(e.old[i], " ")
		column := len(e.old[i]) - len(text) + 1
		switch text = strings.TrimSpace(text); {
		case text == "":
		case column > key.Column, column == key.Column && (text == "-" || strings.HasPrefix(text, "- ")):
			end = i + 1
		case text[0] != '#':
			return end
		}
	}
	return end
}

func (e *lineEditor) indented(node *yaml.Node, indent int) (string, error) {
	text, err := encodeYAML(node)
	var out strings.Builder
	for line := range strings.Lines(text) {
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			out.WriteString(strings.Repeat(" ", indent))
		}
		out.WriteString(line + e.newline)
	}
	return out.String(), err
}
