package kit

import (
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
)

// usualSteps lets most paths stay on the stack.
const usualSteps = 8

func (s scope) parse(buffer []fieldpath.Step, path string) []fieldpath.Step {
	s.Spend(1 + len(path)/8)
	steps, err := fieldpath.Append(buffer, path)
	if err != nil {
		s.thread.RaiseError("%v", err)
	}
	return steps
}

// each visits what path selects under root, until visit returns false.
func (s scope) each(root vm.Value, path string, visit func(vm.Value) bool) {
	var buffer [usualSteps]fieldpath.Step
	steps := s.parse(buffer[:0], path)
	s.walk(root, steps, visit)
}

// walk is each for a parsed path. It returns false once visit has.
func (s scope) walk(value vm.Value, steps []fieldpath.Step, visit func(vm.Value) bool) (more bool) {
	s.Spend(1)
	if len(steps) == 0 {
		return isAbsent(value) || visit(value)
	}
	t, step, rest := asTable(value), steps[0], steps[1:]
	if t == nil {
		return true
	}
	switch step.Kind {
	case fieldpath.Field:
		return s.walk(t.Field(step.Name), rest, visit)
	case fieldpath.Position:
		return s.walk(t.At(step.Index), rest, visit)
	case fieldpath.Fields:
		for name := range strings.SplitSeq(step.Name, ",") {
			if !s.walk(t.Field(name), rest, visit) {
				return false
			}
		}
	case fieldpath.EachField:
		for _, child := range t.Pairs {
			if !s.walk(child, rest, visit) {
				return false
			}
		}
	case fieldpath.EachItem, fieldpath.Match:
		for item := range s.itemsOf(t) {
			if selects(step, item) && !s.walk(item, rest, visit) {
				return false
			}
		}
	}
	return true
}

// selects reports whether an item passes the step's test, if it has one.
func selects(step fieldpath.Step, item vm.Value) bool {
	if step.Kind != fieldpath.Match {
		return true
	}
	value := field(item, step.Name)
	return value != glua.LNil && value.Type() != glua.LTTable && value.String() == step.Value
}

// first returns the first value that path selects under root, or nil.
func (s scope) first(root vm.Value, path string) vm.Value {
	found := glua.LNil
	s.each(root, path, func(value vm.Value) bool {
		found = value
		return false
	})
	return found
}

func (s scope) get() vm.Value {
	found := s.first(s.argument(1), s.thread.CheckString(2))
	if found != glua.LNil {
		return found
	}
	return s.argument(3)
}

func (s scope) all() vm.Value {
	found := s.NewList()
	for n := 2; n <= max(2, s.thread.GetTop()); n++ {
		s.each(s.argument(1), s.thread.CheckString(n), func(value vm.Value) bool {
			found.Append(value)
			return true
		})
	}
	return found
}

func (s scope) set() vm.Value {
	root, path := s.table(1), s.thread.CheckString(2)
	if path == "" {
		s.thread.ArgError(2, "the path is empty")
	}
	s.put(root, path, s.argument(3))
	return root
}

// put stores value at each place that path selects.
func (s scope) put(root *vm.Table, path string, value vm.Value) {
	var buffer [usualSteps]fieldpath.Step
	steps := s.parse(buffer[:0], path)
	if len(steps) == 0 {
		s.thread.RaiseError("cannot write to the empty path")
	}
	s.write(root, glua.LNil, steps, path, func(_, _ vm.Value) vm.Value { return value })
}

func (s scope) remove() vm.Value {
	root := s.table(1)
	for n := 2; n <= s.thread.GetTop(); n++ {
		s.put(root, s.thread.CheckString(n), glua.LNil)
	}
	return root
}

func (s scope) append() vm.Value {
	root, path := s.table(1), s.thread.CheckString(2)
	if items := s.optionalTable(3); items != nil {
		s.appendAt(root, path, slices.Collect(s.itemsOf(items))...)
	}
	return root
}

// appendAt makes the list at path only if there is something to add.
func (s scope) appendAt(root *vm.Table, path string, items ...vm.Value) {
	if len(items) == 0 {
		return
	}
	found := s.first(root, path)
	if found == glua.LNil {
		found = s.NewList()
		s.put(root, path, found)
	}
	list := asTable(found)
	if list == nil {
		s.thread.RaiseError("path %.200q: found a %s where a list should be", path, found.Type())
	}
	for _, item := range items {
		list.Append(item)
	}
}

// pick copies fields that are named in strings, or by the keys of merge rules.
func (s scope) pick() vm.Value {
	picked, from := s.NewObject(), s.optionalTable(1)
	if from == nil {
		return picked
	}
	for n := 2; n <= s.thread.GetTop(); n++ {
		if rules := asTable(s.argument(n)); rules != nil {
			for names := range rules.Pairs {
				s.copyFields(picked, from, text(names))
			}
		} else {
			s.copyFields(picked, from, s.thread.CheckString(n))
		}
	}
	return picked
}

func (s scope) copyFields(to, from *vm.Table, names string) {
	for name := range s.namesIn(names) {
		s.Spend(1)
		if name == otherFields {
			s.copyAll(to, from)
			continue
		}
		if value := from.ExactField(name); value != glua.LNil {
			to.SetField(name, value)
		}
	}
}

func (s scope) copyAll(to, from *vm.Table) *vm.Table {
	for key := range from.Pairs {
		if name, isName := key.(glua.LString); isName {
			to.Set(key, from.ExactField(string(name)))
		}
	}
	return to
}

// filter takes a list and a test of an item.
func (s scope) filter() vm.Value {
	test, kept := s.thread.CheckFunction(2), s.NewList()
	for item := range s.itemsOf(s.argument(1)) {
		if glua.LVAsBool(vm.CallWith(s.thread, test, item)) {
			kept.Append(item)
		}
	}
	return kept
}
