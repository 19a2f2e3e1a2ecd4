package vm

import (
	"fmt"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

// maxSubject is Karmada's limit on what a string function takes.
const maxSubject = 1_000_000

func stringMembers(stock *glua.LTable) Module {
	gmatch := Function(stringGmatch)
	members := borrow(Module{
		"__index": libraryMember(stringLibrary), // gopher-lua has it, as the library is its own metatable there.
		"byte":    Function(stringByte),
		"find":    Function(stringFind),
		"format":  Function(stringFormat),
		"gfind":   gmatch,
		"gmatch":  gmatch,
		"gsub":    Function(stringGsub),
		"match":   Function(stringMatch),
		"rep":     Function(stringRep),
		"sub":     Function(stringSub),
	}, stock, "len")
	for _, name := range []string{"char", "lower", "reverse", "upper"} {
		members[name] = charged(stock.RawGetString(name).(*glua.LFunction).GFunction)
	}
	return members
}

// charged meters a function of gopher-lua whose result is not much longer than its arguments.
func charged(stock glua.LGFunction) *glua.LFunction {
	return Function(func(m *Machine, thread *glua.LState) int {
		if _, isString := thread.Get(1).(glua.LString); isString {
			m.subject(thread, 1)
		}
		count := stock(thread)
		m.Charge(len(thread.Get(-1).String()) + stringCost)
		return count
	})
}

// subject returns string argument n, within its limit.
func (m *Machine) subject(thread *glua.LState, n int) string {
	text := thread.CheckString(n)
	if len(text) > maxSubject {
		m.Abort(exceeded(fmt.Sprintf("a string function is given more than %d bytes", maxSubject)))
	}
	return text
}

// optionalInt is argument n as Lua 5.1 takes it: a number, a numeric string, or nil.
func optionalInt(thread *glua.LState, n, otherwise int) int {
	if thread.Get(n) == glua.LNil {
		return otherwise
	}
	return requiredInt(thread, n)
}

func requiredInt(thread *glua.LState, n int) int {
	const bound = 1<<31 - 1 // math.huge is a common way to say "to the end".
	return int(max(-bound, min(thread.CheckNumber(n), bound)))
}

// span turns Lua's inclusive positions, which count from the end if negative, into a slice's.
func span(text string, first, last int) (start, end int) {
	if first < 0 {
		first += len(text) + 1
	}
	if last < 0 {
		last += len(text) + 1
	}
	start = min(max(first, 1)-1, len(text))
	return start, max(start, min(last, len(text)))
}

func stringSub(m *Machine, thread *glua.LState) int {
	text := m.subject(thread, 1)
	start, end := span(text, requiredInt(thread, 2), optionalInt(thread, 3, -1))
	return Return(thread, glua.LString(text[start:end]))
}

func stringByte(m *Machine, thread *glua.LState) int {
	text, first := m.subject(thread, 1), optionalInt(thread, 2, 1)
	start, end := span(text, first, optionalInt(thread, 3, first))
	for i := start; i < end; i++ {
		thread.Push(smallNumbers[text[i]])
	}
	return end - start
}

func stringRep(m *Machine, thread *glua.LState) int {
	text, count := m.subject(thread, 1), max(requiredInt(thread, 2), 0)
	m.Charge(int(min(int64(len(text))*int64(count)+stringCost, 1<<31-1)))
	return Return(thread, glua.LString(strings.Repeat(text, count)))
}
