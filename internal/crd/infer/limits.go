package infer

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// limitsAt returns what the schema says of the count at a path, as fields for kit.divideWithin.
// It leaves out what holds of every count.
func (e *Evidence) limitsAt(at path) (fields []string) {
	node := e.at(at)
	if node == nil {
		return nil
	}
	add := func(name string, value float64) {
		fields = append(fields, fmt.Sprintf("%s = %d", name, int64(min(max(value, -1), math.MaxInt32))))
	}
	if leastOf(node) > 0 {
		add("minimum", leastOf(node))
	}
	if greatestOf(node) < math.MaxInt32 {
		add("maximum", greatestOf(node))
	}
	if node.MultipleOf != nil && *node.MultipleOf >= 2 {
		add("multipleOf", *node.MultipleOf)
	}
	var listed []string
	for _, choice := range node.Enum {
		count, err := strconv.ParseInt(string(choice.Raw), 10, 32)
		if err == nil {
			listed = append(listed, fmt.Sprint(count))
		}
	}
	if listed != nil {
		fields = append(fields, "enum = { "+strings.Join(listed, ", ")+" }")
	}
	return fields
}

func leastOf(node *props) float64 {
	switch {
	case node.Minimum == nil:
		return 0
	case node.ExclusiveMinimum:
		return math.Floor(*node.Minimum) + 1
	default:
		return math.Ceil(*node.Minimum)
	}
}

func greatestOf(node *props) float64 {
	switch {
	case node.Maximum == nil:
		return math.MaxInt32
	case node.ExclusiveMaximum:
		return math.Ceil(*node.Maximum) - 1
	default:
		return math.Floor(*node.Maximum)
	}
}
