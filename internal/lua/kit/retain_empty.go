package kit

import "github.com/kinterpret/kinterpret/internal/lua/vm"

// retainEmpty keeps the empty objects that an operator leaves when it writes its Go type back.
// It makes no map on the way, since that would bring back a block that the hub has removed.
func (s scope) retainEmpty() vm.Value {
	desired, observed := s.table(1), s.optionalTable(2)
	if observed == nil {
		return desired
	}
	for n := 3; n <= s.thread.GetTop(); n++ {
		path := s.thread.CheckString(n)
		steps := s.parse(nil, path)
		last := max(0, len(steps)-1)
		s.write(desired, observed, steps[:last], path, func(parent, theirs vm.Value) vm.Value {
			if isAbsent(parent) {
				return parent
			}
			return s.write(parent, theirs, steps[last:], path, s.emptyFills)
		})
	}
	return desired
}

func (s scope) emptyFills(desired, observed vm.Value) vm.Value {
	if isAbsent(desired) && s.holdsNoValue(observed, maxEmptyDepth) {
		return observed
	}
	return desired
}

// maxEmptyDepth is more than any Go type nests its structs, and ends the search in a table that holds itself.
const maxEmptyDepth = 16

// holdsNoValue reports whether value is a table with nothing in it but such tables.
func (s scope) holdsNoValue(value vm.Value, depth int) bool {
	table := asTable(value)
	if table == nil || depth == 0 {
		return false
	}
	for _, inner := range table.Pairs {
		s.Spend(1)
		if !isAbsent(inner) && !s.holdsNoValue(inner, depth-1) {
			return false
		}
	}
	return true
}
