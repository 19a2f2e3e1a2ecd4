package vm

import (
	"strconv"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/compile"
)

// helpers are the functions that rewritten code calls.
type helpers struct{}

func (helpers) Concat() glua.LGFunction {
	return func(thread *glua.LState) int {
		var few [8]string
		parts := few[:0]
		for i := 1; i <= thread.GetTop(); i++ {
			text, ok := Text(thread.Get(i))
			if !ok {
				left := min(i, thread.GetTop()-1)
				thread.RaiseError("cannot perform concat operation between %v and %v", thread.Get(left).Type(), thread.Get(left+1).Type())
			}
			parts = append(parts, text)
		}
		return Return(thread, Of(thread).Join(parts, ""))
	}
}

// Text returns a string, or a number as a string.
func Text(value Value) (string, bool) {
	switch typed := value.(type) {
	case glua.LString:
		return string(typed), true
	case glua.LNumber:
		if typed > -1<<53 && typed < 1<<53 && typed == glua.LNumber(int64(typed)) {
			return strconv.FormatInt(int64(typed), 10), true
		}
		return typed.String(), true
	default:
		return "", false
	}
}

func (helpers) Closure() glua.LGFunction {
	return func(thread *glua.LState) int {
		Of(thread).Charge(closureCost + upvalueCost*len(thread.Get(1).(*glua.LFunction).Upvalues))
		return 1
	}
}

func (helpers) Arg() glua.LGFunction {
	return func(thread *glua.LState) int {
		t := Of(thread).NewTable()
		for i := 1; i <= thread.GetTop(); i++ {
			t.setAt(i, thread.Get(i))
		}
		t.SetField("n", Number(float64(thread.GetTop())))
		return Return(thread, t)
	}
}

func (helpers) Table(batches [][]compile.Field) glua.LGFunction {
	var positional, keyed int
	for _, field := range batches[0] {
		if field.Kind == compile.Positional {
			positional++
		} else if field.Kind != compile.Rest {
			keyed++
		}
	}
	return func(thread *glua.LState) int {
		m := Of(thread)
		t := m.NewTable()
		m.Charge((positional + 2*keyed) * slotCost / 3) // The room stays even if the values are nil.
		t.array, t.entries = m.values.take(positional)[:0], m.entries.take(keyed)[:0]
		return fill(thread, t, batches, 0)
	}
}

// fill stores a batch of a constructor's fields, of which earlier ones filled the positions up to length.
func fill(thread *glua.LState, t *Table, batches [][]compile.Field, length int) int {
	operand := 1
	for _, field := range batches[0] {
		switch field.Kind {
		case compile.Named:
			t.Set(field.Name, thread.Get(operand))
		case compile.Computed:
			t.Set(checkKey(thread, thread.Get(operand)), thread.Get(operand+1))
			operand++
		case compile.Positional:
			length++
			t.setAt(length, thread.Get(operand))
		case compile.Rest:
			for ; operand <= thread.GetTop(); operand++ {
				length++
				t.setAt(length, thread.Get(operand))
			}
		}
		operand++
	}
	if len(batches) == 1 {
		return Return(thread, t)
	}
	filled := length
	return Return(thread, &glua.LFunction{IsG: true, GFunction: func(thread *glua.LState) int {
		return fill(thread, t, batches[1:], filled)
	}})
}

func (helpers) Path(names []string) glua.LGFunction {
	keys := keysOf(names)
	return func(thread *glua.LState) int { return follow(thread, thread.Get(1), names, keys) }
}

func (helpers) Index() glua.LGFunction { return index }

func index(thread *glua.LState) int {
	if t, ok := thread.Get(1).(*Table); ok {
		thread.Push(t.Get(thread.Get(2)))
	} else {
		thread.Push(thread.GetTable(thread.Get(1), thread.Get(2)))
	}
	return 1
}

func (helpers) Assign() glua.LGFunction { return assign }

func assign(thread *glua.LState) int {
	if t, ok := thread.Get(1).(*Table); ok {
		t.Set(checkKey(thread, thread.Get(2)), thread.Get(3))
	} else {
		thread.SetTable(thread.Get(1), thread.Get(2), thread.Get(3))
	}
	return 0
}

func (helpers) AssignGlobal(name string) glua.LGFunction {
	key := Value(glua.LString(name))
	return func(thread *glua.LState) int {
		Of(thread).globals.Set(key, thread.Get(1))
		return 0
	}
}

func (helpers) Global(names []string) glua.LGFunction {
	keys := keysOf(names)
	return func(thread *glua.LState) int { return follow(thread, Of(thread).globals, names, keys) }
}

func keysOf(names []string) []Value {
	keys := make([]Value, len(names))
	for i, name := range names {
		keys[i] = glua.LString(name)
	}
	return keys
}

func follow(thread *glua.LState, value Value, names []string, keys []Value) int {
	for i, name := range names {
		if t, ok := value.(*Table); ok {
			value = t.field(name, keys[i])
		} else {
			value = thread.GetTable(value, keys[i])
		}
	}
	thread.Push(value)
	return 1
}

func (helpers) Returning(line int) glua.LGFunction {
	return func(thread *glua.LState) int {
		Of(thread).line = line
		return 0
	}
}

// These tables are shared by all machines. No script can reach them, and nothing writes to them.
var (
	tableMetatable, stringMetatable = &glua.LTable{}, &glua.LTable{}
	// environment is always empty, and forwards to the globals of the call.
	environment = &glua.LTable{}
)

func init() {
	method := func(metatable *glua.LTable, event string, function glua.LGFunction) {
		metatable.RawSetString(event, &glua.LFunction{IsG: true, GFunction: function})
	}
	method(tableMetatable, "__index", index)
	method(tableMetatable, "__newindex", assign)
	method(tableMetatable, "__len", func(thread *glua.LState) int {
		return Return(thread, Number(float64(thread.Get(1).(*Table).Len())))
	})
	method(stringMetatable, "__index", func(thread *glua.LState) int {
		return Return(thread, Of(thread).library(stringLibrary).Get(thread.Get(2)))
	})
	forwarding := &glua.LTable{}
	method(forwarding, "__newindex", func(thread *glua.LState) int {
		Of(thread).globals.Set(thread.Get(2), thread.Get(3))
		return 0
	})
	environment.Metatable = forwarding
}
