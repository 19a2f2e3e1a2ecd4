package edit

import (
	"errors"
	"maps"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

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
	text, err := e.indented(render.Node(added), last.Column-1)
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
	text, err := render.Encode(node)
	var out strings.Builder
	for line := range strings.Lines(text) {
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			out.WriteString(strings.Repeat(" ", indent))
		}
		out.WriteString(line + e.newline)
	}
	return out.String(), err
}

// section replaces the text of a whole section.
func (e *lineEditor) section(linesBefore int, before, after string) {
	// A marker with something after it is part of its section.
	if strings.HasPrefix(before, "---") || strings.HasPrefix(before, "%") {
		after = "---\n" + after
	}
	count := strings.Count(strings.TrimSuffix(before, "\n"), "\n") + 1
	clear(e.lines[linesBefore : linesBefore+count])
	e.lines[linesBefore] = strings.ReplaceAll(after, "\n", e.newline)
}
