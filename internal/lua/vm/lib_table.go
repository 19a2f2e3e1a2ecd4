package vm

import (
	"slices"
	"sort"

	glua "github.com/yuin/gopher-lua"
)

func tableMembers() Module {
	length := Function(func(_ *Machine, thread *glua.LState) int {
		return Return(thread, Number(float64(CheckTable(thread, 1).Len())))
	})
	return Module{
		"concat": Function(tableConcat),
		"getn":   length,
		"insert": Function(tableInsert),
		"maxn":   length,
		"remove": Function(tableRemove),
		"sort":   Function(tableSort),
	}
}

func tableConcat(m *Machine, thread *glua.LState) int {
	t, separator := CheckTable(thread, 1), ""
	if thread.Get(2) != glua.LNil {
		separator = thread.CheckString(2)
	}
	// Like gopher-lua, and unlike Lua 5.1, a range beyond the list is cut to it.
	first, last := max(thread.OptInt(3, 1), 1), min(thread.OptInt(4, t.Len()), t.Len())
	var parts []string
	for i := first; i <= last; i++ {
		m.Spend(1)
		text, ok := Text(t.At(i))
		if !ok {
			thread.RaiseError("invalid value (%s) at index %d in table for concat", t.At(i).Type(), i)
		}
		parts = append(parts, text)
	}
	return Return(thread, m.Join(parts, separator))
}

func tableInsert(m *Machine, thread *glua.LState) int {
	t := CheckTable(thread, 1)
	switch thread.GetTop() {
	case 1:
		thread.RaiseError("wrong number of arguments")
	case 2:
		t.Append(thread.Get(2))
	default:
		i, value := thread.CheckInt(2), thread.Get(3)
		if i < 1 || i > t.Len() {
			t.Set(Number(float64(i)), value)
			break
		}
		t.extend(t.Len() + 1)
		m.Spend(copy(t.array[i:], t.array[i-1:]) / 8)
		t.array[i-1], t.list = stored(value), nil
	}
	return 0
}

func tableRemove(m *Machine, thread *glua.LState) int {
	t := CheckTable(thread, 1)
	i := thread.OptInt(2, t.Len())
	if i < 1 {
		i = t.Len() // As in gopher-lua.
	}
	removed := t.At(i)
	if i >= 1 && i <= t.Len() {
		m.Spend((t.Len() - i) / 8)
		t.array, t.list = slices.Delete(t.array, i-1, i), nil
		t.trim()
	}
	return Return(thread, removed)
}

func tableSort(m *Machine, thread *glua.LState) int {
	t := CheckTable(thread, 1)
	// The comparison may change the table, so a copy is sorted.
	order := sorter{thread: thread, machine: m, items: slices.Clone(t.items())}
	if thread.Get(2) != glua.LNil {
		order.less = thread.CheckFunction(2)
	}
	m.sorting += len(order.items)
	defer func() { m.sorting -= len(order.items) }()
	if m.sorting > len(order.items) {
		m.Charge(len(order.items) * slotCost) // A sort within a comparison: the copies pile up.
	}
	sort.Sort(order)
	for i, item := range order.items {
		t.setAt(i+1, Visible(item))
		if i < len(t.array) {
			t.array[i] = item
		}
	}
	return 0
}

// sorter uses package sort as gopher-lua does, so that equal items end in the same order.
type sorter struct {
	thread  *glua.LState
	machine *Machine
	items   []Value
	less    *glua.LFunction
}

func (s sorter) Len() int      { return len(s.items) }
func (s sorter) Swap(i, j int) { s.items[i], s.items[j] = s.items[j], s.items[i] }

func (s sorter) Less(i, j int) bool {
	s.machine.Spend(1)
	a, b := Visible(s.items[i]), Visible(s.items[j])
	if s.less != nil {
		return glua.LVAsBool(CallWith(s.thread, s.less, a, b))
	}
	return s.thread.LessThan(a, b)
}
