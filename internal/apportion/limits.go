package apportion

import (
	"cmp"
	"slices"
)

// Limits are the values that a schema allows a count.
type Limits struct {
	Minimum, Maximum int64
	// MultipleOf is at least 1.
	MultipleOf int64
	// Enum, unless empty, lists all the values.
	Enum []int64
}

// Allows reports whether the count may have this value.
func (l Limits) Allows(count int64) bool {
	isListed := len(l.Enum) == 0 || slices.Contains(l.Enum, count)
	return isListed && count >= l.Minimum && count <= l.Maximum && count%l.MultipleOf == 0
}

// Raise returns the least allowed value that is not below count, if there is one.
func (l Limits) Raise(count int64) (_ int64, exists bool) {
	for _, listed := range slices.Sorted(slices.Values(l.Enum)) {
		if listed >= count && l.Allows(listed) {
			return listed, true
		}
	}
	raised := (max(count, l.Minimum) + l.MultipleOf - 1) / l.MultipleOf * l.MultipleOf
	return raised, l.Allows(raised)
}

// step is the largest number of which every allowed value is a multiple.
func (l Limits) step() int64 {
	var common int64
	for _, listed := range l.Enum {
		if listed <= 0 || !l.Allows(listed) {
			continue
		}
		for listed != 0 {
			common, listed = listed, common%listed
		}
	}
	return max(common, l.MultipleOf)
}

// Within divides total so that every part is 0 or allowed. To that end it leaves out the lightest
// clusters one by one, so an allowed total always fits: at worst it goes to one.
func (c *Clusters) Within(total int32, limits Limits, tie Tie) (_ map[string]int64, fits bool) {
	step := limits.step()
	if total <= 0 || int64(total)%step != 0 {
		return nil, total == 0 && limits.Allows(0)
	}
	o := c.orderFor(tie)
	heaviestFirst := slices.SortedFunc(slices.Values(c.names), func(a, b string) int {
		return cmp.Or(cmp.Compare(c.weights[b], c.weights[a]), cmp.Compare(o.position[a], o.position[b]))
	})
	isRefused := func(steps int64) bool { return steps > 0 && !limits.Allows(steps*step) }
	room := int64(total) / max(limits.Minimum, step)
	for kept := min(int64(len(c.names)), room); kept > 0; kept-- {
		for _, name := range heaviestFirst[kept:] {
			o.weights[o.position[name]] = 0
		}
		steps := Webster(int64(total)/step, o.weights)
		if slices.ContainsFunc(steps, isRefused) {
			continue
		}
		parts := make(map[string]int64, len(c.names))
		for name, position := range o.position {
			parts[name] = steps[position] * step
		}
		return parts, true
	}
	return nil, false
}
