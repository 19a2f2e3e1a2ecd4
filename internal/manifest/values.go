package manifest

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"go.yaml.in/yaml/v3"
)

// converter turns a file's nodes into JSON values, as sigs.k8s.io/yaml would,
// and counts what its aliases expand to.
type converter struct {
	file       *File
	isSettings bool
	// alias is the outermost alias being expanded.
	alias                   *yaml.Node
	aliasValues, aliasBytes int
	// budget, if set, is shared with the other parts of the file.
	budget *AliasBudget
}

// AliasBudget bounds what the aliases of all parts of a file expand to, so that many small ones cannot each take the limit.
type AliasBudget struct{ values, bytes atomic.Int64 }

// NewAliasBudget gives a file the limits of one part, and more in step with its size.
func NewAliasBudget(size int64) *AliasBudget {
	const valuesPerByte, bytesPerByte = 4, 64
	budget := &AliasBudget{}
	budget.values.Store(MaxAliasValues + size*valuesPerByte)
	budget.bytes.Store(MaxAliasBytes + size*bytesPerByte)
	return budget
}

// expand counts a node that an alias stands for, and reports whether the limits allow it.
func (c *converter) expand(node *yaml.Node) bool {
	c.aliasValues++
	c.aliasBytes += len(node.Value)
	isInBudget := c.budget == nil || (c.budget.values.Add(-1) >= 0 && c.budget.bytes.Add(-int64(len(node.Value))) >= 0)
	return isInBudget && c.aliasValues <= MaxAliasValues && c.aliasBytes <= MaxAliasBytes
}

func (c *converter) convert(node *yaml.Node, depth int) (any, error) {
	if depth > MaxDepth {
		return nil, &Error{File: c.file.Name, Line: node.Line, Err: errTooDeep}
	}
	if c.alias != nil && !c.expand(node) {
		return nil, c.file.errorf(c.alias.Line, "aliases expand past the limit of %d values or %d MiB", MaxAliasValues, MaxAliasBytes>>20)
	}
	switch node.Kind {
	case yaml.AliasNode:
		if c.alias == nil {
			c.alias = node
			defer func() { c.alias = nil }()
		}
		return c.convert(node.Alias, depth)
	case yaml.MappingNode:
		return c.object(node, depth)
	case yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i, item := range node.Content {
			var err error
			if list[i], err = c.convert(item, depth+1); err != nil {
				return nil, err
			}
		}
		return list, nil
	default:
		value, err := scalar(node)
		if err != nil {
			return nil, &Error{File: c.file.Name, Line: node.Line, Err: err}
		}
		return value, nil
	}
}

// object takes the keys in their order, and so a merge overrides the keys before it. That is not
// what YAML says, but it is what kubectl sends.
func (c *converter) object(node *yaml.Node, depth int) (map[string]any, error) {
	object := make(map[string]any, len(node.Content)/2)
	// merged has the keys whose value came from a merge, and which may so appear again.
	var merged map[string]any
	for i := 0; i+1 < len(node.Content); i += 2 {
		keyNode, valueNode := node.Content[i], node.Content[i+1]
		if isMergeKey(keyNode) {
			more, err := c.merge(object, merged, keyNode, valueNode, depth)
			if err != nil {
				return nil, err
			}
			merged = more
			continue
		}
		key, err := c.key(keyNode, depth)
		if err != nil {
			return nil, err
		}
		_, isRepeated := object[key]
		_, isMerged := merged[key]
		switch {
		case !isRepeated || isMerged:
			delete(merged, key)
		// At the top it means two documents run together, and one would be lost.
		case depth == 0 && !c.isSettings:
			return nil, c.file.errorf(keyNode.Line, "the key %.64q appears twice: is a --- line missing between two documents?", key)
		case c.alias == nil:
			c.file.warnf(keyNode.Line, "the key %.64q appears twice; the last one counts", key)
		}
		object[key], err = c.convert(valueNode, depth+1)
		if err != nil {
			return nil, err
		}
	}
	return object, nil
}

// merge copies the objects after a << into object, and returns merged with their keys.
func (c *converter) merge(object, merged map[string]any, keyNode, valueNode *yaml.Node, depth int) (map[string]any, error) {
	fields := map[string]any{}
	for _, source := range slices.Backward(mergeSources(valueNode)) {
		value, err := c.convert(source, depth+1)
		if err != nil {
			return nil, err
		}
		more, isObject := value.(map[string]any)
		if !isObject {
			return nil, c.file.errorf(source.Line, "<< merges only an object or a list of objects")
		}
		maps.Copy(fields, more)
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		_, isSet := object[key]
		_, isMerged := merged[key]
		if isSet && !isMerged && c.alias == nil {
			c.file.warnf(keyNode.Line, "<< overrides the key %.64q before it, as it does in kubectl; put << first", key)
		}
	}
	maps.Copy(object, fields)
	if merged == nil {
		return fields, nil
	}
	maps.Copy(merged, fields)
	return merged, nil
}

func (c *converter) key(node *yaml.Node, depth int) (string, error) {
	value, err := c.convert(node, depth+1)
	if err != nil {
		return "", err
	}
	switch key := value.(type) {
	case string:
		return key, nil
	case bool, int64, float64:
		return fmt.Sprint(key), nil
	case map[string]any:
		return "", c.file.errorf(node.Line, "an object cannot be a key: quote a value that starts with {{, or render the template first")
	default:
		return "", c.file.errorf(node.Line, "a key must be text")
	}
}

func isMergeKey(node *yaml.Node) bool { return node.Value == "<<" && node.ShortTag() == "!!merge" }

func mergeSources(node *yaml.Node) []*yaml.Node {
	if node.Kind == yaml.SequenceNode {
		return node.Content
	}
	return []*yaml.Node{node}
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// oldBooleans are the words that YAML 1.1, and so Kubernetes, reads as booleans beside true and false.
var oldBooleans = map[string]bool{
	"y": true, "Y": true, "yes": true, "Yes": true, "YES": true, "on": true, "On": true, "ON": true,
	"n": false, "N": false, "no": false, "No": false, "NO": false, "off": false, "Off": false, "OFF": false,
}

// IsOldBoolean reports whether Kubernetes reads a bare word as a boolean, though YAML 1.2 does not.
func IsOldBoolean(word string) bool {
	_, is := oldBooleans[word]
	return is
}

func scalar(node *yaml.Node) (any, error) {
	tag := node.ShortTag()
	if truth, ok := oldBooleans[node.Value]; ok && (node.Style == 0 || tag == "!!bool") {
		return truth, nil
	}
	switch tag {
	case "!!null":
		return nil, nil
	case "!!int":
		if number, err := strconv.ParseInt(node.Value, 0, 64); err == nil {
			return number, nil
		}
	case "!!bool", "!!float", "!!binary":
	default:
		return node.Value, nil
	}
	var value any
	if err := node.Decode(&value); err != nil {
		return nil, err
	}
	switch typed := value.(type) {
	case int:
		return int64(typed), nil
	case uint64:
		return float64(typed), nil
	case string:
		return strings.ToValidUTF8(typed, "\uFFFD"), nil
	case float64:
		if math.IsNaN(typed) || math.IsInf(typed, 0) {
			return nil, fmt.Errorf("%s is not a JSON number: quote it", node.Value)
		}
		if typed == math.Trunc(typed) && math.Abs(typed) < 1<<63 {
			return int64(typed), nil
		}
	}
	return value, nil
}
