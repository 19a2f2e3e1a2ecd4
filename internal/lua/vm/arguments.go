package vm

import (
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/numeral"
)

// Library functions read their arguments here. gopher-lua's own checks refuse a
// numeric string where Lua takes one, or read it by Go's rules.

// maxSubject is Karmada's limit on what a string function takes.
const maxSubject = 1_000_000

// subject returns string argument n, within its limit.
func (m *Machine) subject(thread *glua.LState, n int) string {
	text := thread.CheckString(n)
	if len(text) > maxSubject {
		m.Abort(exceeded(fmt.Sprintf("a string function is given more than %d bytes", maxSubject)))
	}
	return text
}

// CheckTable returns argument n, or raises an error if it is not a table.
func CheckTable(thread *glua.LState, n int) *Table {
	t, ok := thread.Get(n).(*Table)
	if !ok {
		thread.TypeError(n, glua.LTTable)
	}
	return t
}

// toNumber returns a number, or the one that a string spells.
func toNumber(value Value) (float64, bool) {
	switch typed := value.(type) {
	case glua.LNumber:
		return float64(typed), true
	case glua.LString:
		return numeral.Parse(string(typed))
	default:
		return 0, false
	}
}

// CheckNumber returns argument n, or raises an error if it is neither a number nor a numeric string.
func CheckNumber(thread *glua.LState, n int) float64 {
	number, ok := toNumber(thread.Get(n))
	if !ok {
		thread.TypeError(n, glua.LTNumber)
	}
	return number
}

func requiredInt(thread *glua.LState, n int) int {
	const bound = 1<<31 - 1 // math.huge is a common way to say "to the end".
	number, isNumber := thread.Get(n).(glua.LNumber)
	if isNumber && number > -bound && number < bound {
		return int(number)
	}
	return int(max(-bound, min(CheckNumber(thread, n), bound)))
}

func optionalInt(thread *glua.LState, n, otherwise int) int {
	if thread.Get(n) == glua.LNil {
		return otherwise
	}
	return requiredInt(thread, n)
}
