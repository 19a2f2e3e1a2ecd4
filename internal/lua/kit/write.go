package kit

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
)

// chooser gives the value for a place from the one it has and the one at the same place in another object.
type chooser func(own, other vm.Value) vm.Value

func memberWins(desired, observed vm.Value) vm.Value { return valueOr(observed, desired) }

func desiredWins(desired, observed vm.Value) vm.Value { return valueOr(desired, observed) }

func memberOnly(_, observed vm.Value) vm.Value { return observed }

// retention makes a function of desired, observed and paths, which changes and returns desired.
func retention(choose chooser) *glua.LFunction {
	return function(func(s scope) vm.Value {
		desired, observed := s.table(1), s.optionalTable(2)
		if observed == nil {
			return desired
		}
		for n := 3; n <= s.thread.GetTop(); n++ {
			s.keep(desired, observed, s.thread.CheckString(n), choose)
		}
		return desired
	})
}

func (s scope) keep(desired *vm.Table, observed vm.Value, path string, choose chooser) {
	var buffer [usualSteps]fieldpath.Step
	s.write(desired, observed, s.parse(buffer[:0], path), path, choose)
}

// write returns own with choose applied wherever steps lead, following other
// alongside. It makes the maps on the way to a value, but no item on the way.
// Each level stores what the level below returns, so a table that own lacked is
// attached only if something was written into it. The path is for errors.
func (s scope) write(own, other vm.Value, steps []fieldpath.Step, path string, choose chooser) vm.Value {
	s.Spend(1)
	if len(steps) == 0 {
		return choose(own, other)
	}
	step := steps[0]
	below := func(own, other vm.Value) vm.Value { return s.write(own, other, steps[1:], path, choose) }
	t := asTable(own)
	if t == nil && !isAbsent(own) {
		s.thread.RaiseError("path %.200q: found a %s where a table should be", path, own.Type())
	}
	if step.Kind == fieldpath.EachItem || step.Kind == fieldpath.Position || step.Kind == fieldpath.Match {
		if t == nil {
			t = s.NewList()
		}
		s.writeItems(t, asTable(other), step, len(steps) == 1, below)
	} else {
		if t == nil {
			t = s.NewObject()
		}
		s.writeFields(t, asTable(other), step, below)
	}
	if isAbsent(own) && t.IsEmpty() {
		return own
	}
	return t
}

func (s scope) writeFields(own, other *vm.Table, step fieldpath.Step, below chooser) {
	writeField := func(name string) {
		old, theirs := own.ExactField(name), glua.LNil
		if other != nil {
			theirs = other.ExactField(name)
		}
		value := below(old, theirs)
		if value != old {
			own.SetField(name, value)
		}
	}
	switch step.Kind {
	case fieldpath.Field:
		writeField(step.Name)
	case fieldpath.Fields:
		for name := range strings.SplitSeq(step.Name, ",") {
			writeField(name)
		}
	case fieldpath.EachField:
		for _, name := range s.fieldNames(own, other) {
			writeField(name)
		}
	case fieldpath.EachItem, fieldpath.Position, fieldpath.Match:
		// These are for writeItems.
	}
}

// fieldNames returns the string keys of all these tables, some of which may be nil, in order of appearance.
func (s scope) fieldNames(tables ...*vm.Table) []string {
	var names []string
	seen := map[glua.LString]bool{}
	for _, t := range tables {
		if t == nil {
			continue
		}
		for key := range t.Pairs {
			if name, isName := key.(glua.LString); isName && !seen[name] {
				s.Charge(identityCost)
				seen[name] = true
				names = append(names, string(name))
			}
		}
	}
	return names
}
