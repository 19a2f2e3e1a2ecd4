package vm

import (
	"fmt"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

// stringFormat follows Go's verbs, as gopher-lua does, and charges before it writes.
func stringFormat(m *Machine, thread *glua.LState) int {
	format := m.subject(thread, 1)
	// format("%s, %s", message, more) is another way to extend a string.
	if start, _ := thread.Get(2).(glua.LString); len(start) >= minGrowing && strings.HasPrefix(format, "%s") && !strings.Contains(format, "[") {
		return Return(thread, m.extended(string(start), []string{m.format(thread, format[len("%s"):], 3)}, ""))
	}
	return Return(thread, glua.LString(m.format(thread, format, 2)))
}

// format takes its operands from argument first on.
func (m *Machine) format(thread *glua.LState, format string, first int) string {
	verbs := m.chargeWidths(format)
	budget := m.limits.Memory - m.allocated
	operands := make([]any, min(verbs, thread.GetTop()-first+1))
	for i := range operands {
		value := thread.Get(first + i)
		if !glua.LVCanConvToString(value) && value.Type() != glua.LTBool {
			value = glua.LString(m.display(value))
		}
		operands[i] = &operand{value: value, budget: &budget}
	}
	text := fmt.Sprintf(format, operands...)
	if budget < 0 {
		m.Charge(m.limits.Memory + 1)
	}
	m.Charge(len(text) + stringCost)
	return text
}

// chargeWidths charges for the padding that a format asks for, and counts its verbs.
func (m *Machine) chargeWidths(format string) (verbs int) {
	const widest = 1 << 24
	for rest := format; ; {
		_, after, found := strings.Cut(rest, "%")
		if !found {
			return verbs
		}
		rest = strings.TrimLeft(after, "+-# .*[]0123456789")
		width := 0
		for _, c := range []byte(after[:len(after)-len(rest)]) {
			if '0' <= c && c <= '9' {
				width = min(width*10+int(c-'0'), widest)
				continue
			}
			m.Charge(width)
			width = 0
		}
		m.Charge(width)
		if strings.HasPrefix(after, "%") {
			rest = after[1:]
		} else {
			verbs++
		}
	}
}

// operand writes nothing once the budget is spent: package fmt would swallow a panic.
type operand struct {
	value  Value
	budget *int
}

func (o *operand) Format(state fmt.State, verb rune) {
	const longestNumber, worstExpansion, bufferSlack = 400, 5, 2
	cost := longestNumber
	if text, ok := o.value.(glua.LString); ok {
		if cost = len(text); verb != 's' {
			cost *= worstExpansion
		}
	}
	if *o.budget -= cost * bufferSlack; *o.budget >= 0 {
		fmt.Fprintf(state, fmt.FormatString(state, verb), o.value)
	} else {
		*o.budget = -1
	}
}
