package infer

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/kinterpret/kinterpret/internal/apportion"
)

// limitsAt returns the values that the schema allows the count at a path.
func (e *Evidence) limitsAt(at path) apportion.Limits {
	node := cmp.Or(e.at(at), &props{})
	asCount := func(value float64) int64 { return int64(min(max(value, 0), math.MaxInt32)) }
	limits := apportion.Limits{Minimum: asCount(leastOf(node)), Maximum: asCount(greatestOf(node)), MultipleOf: 1}
	if node.MultipleOf != nil {
		limits.MultipleOf = max(asCount(*node.MultipleOf), 1)
	}
	for _, choice := range node.Enum {
		count, err := strconv.ParseInt(string(choice.Raw), 10, 32)
		if err == nil {
			limits.Enum = append(limits.Enum, count)
		}
	}
	return limits
}

// limitFields are the limits at a path as fields for kit.divideWithin, without what holds of every count.
func (e *Evidence) limitFields(at path) (fields []string) {
	limits := e.limitsAt(at)
	if limits.Minimum > 0 {
		fields = append(fields, fmt.Sprint("minimum = ", limits.Minimum))
	}
	if limits.Maximum < math.MaxInt32 {
		fields = append(fields, fmt.Sprint("maximum = ", limits.Maximum))
	}
	if limits.MultipleOf > 1 {
		fields = append(fields, fmt.Sprint("multipleOf = ", limits.MultipleOf))
	}
	var listed []string
	for _, count := range limits.Enum {
		listed = append(listed, fmt.Sprint(count))
	}
	if listed != nil {
		fields = append(fields, "enum = { "+strings.Join(listed, ", ")+" }")
	}
	return fields
}

// ReplicasNear returns a count that the schema allows: the next from wanted on, or else the least.
func (e *Evidence) ReplicasNear(wanted int64) int64 {
	for _, from := range []int64{wanted, 1} {
		count, exists := e.limitsAt(e.specReplicas).Raise(from)
		if exists {
			return count
		}
	}
	return 0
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
