// Package render writes JSON values as YAML that reads back the same, and shows their differences.
package render

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// YAML writes a JSON value as kubectl does: sorted keys, two spaces, dashes
// level with their key. Integers are exact, and text of several lines is a block.
func YAML(value any) (string, error) {
	text, err := inBlocks(value)
	return escapeDirections(text), err
}

// YAMLWithBlocks is [YAML], except that text is a block also if its lines end in spaces.
func YAMLWithBlocks(value any) (string, error) {
	plain, err := YAML(value)
	if err != nil {
		return "", err
	}
	// The encoder quotes such text. So a character that occurs nowhere stands in for each line's last space.
	const firstPrivateRune, lastPrivateRune = '\ue000', '\uf8ff'
	for standIn := firstPrivateRune; standIn <= lastPrivateRune; standIn++ {
		if strings.ContainsRune(plain, standIn) {
			continue
		}
		node := Node(value)
		hideTrailingSpaces(node, string(standIn))
		text, err := Encode(node)
		return strings.ReplaceAll(text, string(standIn), " "), err
	}
	return plain, nil
}

func hideTrailingSpaces(node *yaml.Node, standIn string) {
	node.Value = strings.ReplaceAll(node.Value, " \n", standIn+"\n")
	for _, child := range node.Content {
		hideTrailingSpaces(child, standIn)
	}
}

// YAMLWithFlow is [YAML], except that the value of this key is on one line wherever it occurs.
func YAMLWithFlow(value any, key string) (string, error) {
	node := Node(value)
	eachValueOf(node, key, func(value *yaml.Node) { value.Style |= yaml.FlowStyle })
	return Encode(node)
}

// YAMLWithAnchors is [YAML], except that a text under this key is written once, and an alias stands for its repeats.
func YAMLWithAnchors(value any, key string) (string, error) {
	root, firsts, anchors := Node(value), map[string]*yaml.Node{}, 0
	eachValueOf(root, key, func(node *yaml.Node) {
		first := firsts[node.Value]
		if first == nil || node.Kind != yaml.ScalarNode {
			firsts[node.Value] = node
			return
		}
		if first.Anchor == "" {
			anchors++
			first.Anchor = fmt.Sprint(key, anchors)
		}
		*node = yaml.Node{Kind: yaml.AliasNode, Value: first.Anchor, Alias: first}
	})
	return Encode(root)
}

func eachValueOf(node *yaml.Node, key string, visit func(*yaml.Node)) {
	for i, child := range node.Content {
		isValue := node.Kind == yaml.MappingNode && i%2 == 1
		if isValue && node.Content[i-1].Value == key {
			visit(child)
		}
		eachValueOf(child, key, visit)
	}
}

// Encode writes a tree.
func Encode(node *yaml.Node) (string, error) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	if err := encoder.Encode(node); err != nil {
		return "", err
	}
	err := encoder.Close()
	return text.String(), err
}

func changesDirection(r rune) bool {
	return r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r)
}

// escapeDirections spells out what makes a terminal or an editor reorder text, which the encoder
// takes for printable. [Node] has put each string that holds any in double quotes.
func escapeDirections(text string) string {
	if !strings.ContainsFunc(text, changesDirection) {
		return text
	}
	var escaped strings.Builder
	for _, r := range text {
		if changesDirection(r) {
			fmt.Fprintf(&escaped, `\u%04X`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// Node returns the tree of a JSON value.
func Node(value any) *yaml.Node {
	switch typed := value.(type) {
	case map[string]any:
		node := &yaml.Node{Kind: yaml.MappingNode}
		for _, key := range slices.Sorted(maps.Keys(typed)) {
			node.Content = append(node.Content, Node(key), Node(typed[key]))
		}
		return node
	case []any:
		node := &yaml.Node{Kind: yaml.SequenceNode}
		for _, item := range typed {
			node.Content = append(node.Content, Node(item))
		}
		return node
	case string:
		node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: typed}
		if manifest.IsOldBoolean(typed) || needsQuotes.MatchString(typed) || strings.ContainsFunc(typed, changesDirection) {
			node.Style = yaml.DoubleQuotedStyle
		}
		return node
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)}
	}
}

// needsQuotes matches what the encoder would write so that it reads back as
// something else: YAML 1.1's merge key, value key and base-60 numbers, blocks
// that start with white space, and Unicode's line breaks.
var needsQuotes = regexp.MustCompile(`^(<<|=|[-+]?\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?)$|^\n|^\s.*\n|[\x{85}\x{2028}\x{2029}]`)
