package vm

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	glua "github.com/yuin/gopher-lua"
)

func osTime(_ *Machine, thread *glua.LState) int {
	if thread.Get(1) == glua.LNil {
		return Return(thread, glua.LNumber(time.Now().Unix()))
	}
	fields := CheckTable(thread, 1)
	part := func(name string, otherwise int) int {
		text, _ := Text(fields.Field(name))
		number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil {
			return otherwise
		}
		return int(number)
	}
	moment := time.Date(part("year", -1), time.Month(part("month", -1)), part("day", -1),
		part("hour", 12), part("min", 0), part("sec", 0), 0, time.Local)
	return Return(thread, glua.LNumber(moment.Unix()))
}

func osDate(m *Machine, thread *glua.LState) int {
	format, moment := "%c", time.Now()
	if thread.Get(1) != glua.LNil {
		format = m.subject(thread, 1)
	}
	if thread.Get(2) != glua.LNil {
		moment = time.Unix(int64(thread.CheckNumber(2)), 0)
	}
	format, universal := strings.CutPrefix(format, "!")
	if universal {
		moment = moment.UTC()
	}
	if strings.HasPrefix(format, "*t") {
		return Return(thread, dateTable(m, moment))
	}
	result := builder{machine: m}
	for {
		m.Spend(10)
		plain, rest, found := strings.Cut(format, "%")
		if found && rest == "" {
			plain += "%"
		}
		if result.add(plain); rest == "" {
			return Return(thread, result.value())
		}
		result.add(dateField(moment, rest[:1]))
		format = rest[1:]
	}
}

var dateLayouts = map[string]string{
	"a": "Mon", "A": "Monday", "b": "Jan", "B": "January", "c": "02 Jan 06 15:04 MST", "d": "02",
	"F": time.DateOnly, "H": "15", "I": "03", "m": "01", "M": "04", "p": "PM", "P": "pm", "S": "05",
	"x": "01/02/06", "X": time.TimeOnly, "y": "06", "Y": "2006", "z": "-0700", "Z": "MST", "%": "%",
}

func dateField(moment time.Time, letter string) string {
	if layout, ok := dateLayouts[letter]; ok {
		return moment.Format(layout)
	}
	if letter == "w" {
		return fmt.Sprint(int(moment.Weekday()))
	}
	return "%" + letter
}

func dateTable(m *Machine, moment time.Time) *Table {
	t := m.NewTable()
	numbers := []int{
		moment.Year(), int(moment.Month()), moment.Day(), moment.Hour(), moment.Minute(), moment.Second(),
		int(moment.Weekday()) + 1, moment.YearDay(),
	}
	for i, name := range []string{"year", "month", "day", "hour", "min", "sec", "wday", "yday"} {
		t.SetField(name, Number(float64(numbers[i])))
	}
	t.SetField("isdst", glua.LBool(moment.IsDST()))
	return t
}
