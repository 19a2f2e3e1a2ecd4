// Package edit changes the documents of a user's file, and leaves the rest of it as it was.
package edit

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Changes gives documents their new content, as JSON values.
type Changes map[*manifest.Document]map[string]any

// Rewrite returns the bytes of a file, which was parsed whole, with some of its documents changed. It
// keeps the encoding, the line endings and the format. In block-style YAML only the entries that differ are written
// anew, so comments and layout stay. It fails rather than return a file that reads as anything but what was asked for.
func Rewrite(file *manifest.File, changes Changes) ([]byte, error) {
	text, err := rewriteText(file, changes)
	if err != nil {
		return nil, manifest.FileError(file.Name, err)
	}
	again, err := manifest.Parse(file.Name, []byte(text))
	if err != nil || !slices.EqualFunc(file.Documents, again.Documents, func(before, after *manifest.Document) bool {
		want, changed := changes[before]
		if !changed {
			want = before.Content
		}
		return jsonvalue.Equal(want, after.Content)
	}) {
		return nil, manifest.FileError(file.Name, errors.New("cannot be rewritten without changing something else, such as what an alias stands for: edit it by hand"))
	}
	return file.Encoded(text)
}

func rewriteText(file *manifest.File, changes Changes) (string, error) {
	syntax, err := manifest.ParseTrees(file.Name, []byte(file.Text))
	if err != nil {
		return "", err
	}
	editor := lineEditor{old: file.Lines(), lines: slices.Clone(file.Lines()), newline: newlineOf(file)}
	replacements := map[*yaml.Node]*yaml.Node{}
	// anew has the sections with a changed document in JSON or flow style.
	anew := map[int]bool{}
	for i, doc := range syntax.Documents {
		content, isChanged := changes[file.Documents[i]]
		if !isChanged {
			continue
		}
		replacements[doc.Node()] = changedNode(doc.Node(), doc.Content, content)
		if isBlockMapping(doc.Node()) {
			err = errors.Join(err, editor.mapping(doc.Node(), doc.Content, content))
			continue
		}
		after, _ := slices.BinarySearchFunc(syntax.Trees, doc.Line, func(tree manifest.Tree, line int) int { return tree.LinesBefore - line })
		anew[after-1] = true
	}
	for position := range anew {
		tree := syntax.Trees[position]
		text, encodeErr := encodeTree(syntax, tree, replacements)
		err = errors.Join(err, encodeErr)
		editor.section(tree.LinesBefore, file.Text[tree.Start:tree.End], text)
	}
	return strings.Join(editor.lines, ""), err
}

func encodeTree(file *manifest.File, tree manifest.Tree, replacements map[*yaml.Node]*yaml.Node) (string, error) {
	encode, between := render.Encode, "---\n"
	if tree.IsJSON {
		encode, between = func(root *yaml.Node) (string, error) { return indentedAsBefore(file, root) }, ""
	}
	var texts []string
	for _, root := range tree.Roots {
		text, err := encode(substituted(root, replacements))
		if err != nil {
			return "", err
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, between), nil
}

func indentedAsBefore(file *manifest.File, root *yaml.Node) (string, error) {
	var compact, indented bytes.Buffer
	err := encodeJSON(&compact, root)
	if err != nil || len(root.Content) == 0 || root.Content[0].Line <= root.Line {
		return compact.String() + "\n", err
	}
	line := file.Line(root.Content[0].Line)
	err = json.Indent(&indented, compact.Bytes(), "", line[:len(line)-len(strings.TrimLeft(line, " \t"))])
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
		fresh := render.Node(after)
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
	clone.Content = append(clone.Content, render.Node(added).Content...)
	return &clone
}

func isBlockMapping(node *yaml.Node) bool {
	return node.Kind == yaml.MappingNode && node.Style&yaml.FlowStyle == 0
}

// encodeJSON writes a node on one line, with its keys in their order.
func encodeJSON(out *bytes.Buffer, node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		if node.Style == 0 && node.Tag == "" {
			out.WriteString(node.Value)
			return nil
		}
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(node.Value); err != nil {
			return err
		}
		out.Truncate(out.Len() - len("\n"))
		return nil
	}
	brackets, separators := "[]", ",,"
	if node.Kind == yaml.MappingNode {
		brackets, separators = "{}", ",:"
	}
	out.WriteByte(brackets[0])
	for i, child := range node.Content {
		if i > 0 {
			out.WriteByte(separators[i%2])
		}
		if err := encodeJSON(out, child); err != nil {
			return err
		}
	}
	out.WriteByte(brackets[1])
	return nil
}
