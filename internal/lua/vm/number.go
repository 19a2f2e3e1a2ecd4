package vm

import (
	"math"

	glua "github.com/yuin/gopher-lua"
)

var smallNumbers = func() (boxed [1024]Value) {
	for i := range boxed {
		boxed[i] = glua.LNumber(i)
	}
	return boxed
}()

// Number returns a Lua number, without allocating for a small whole one.
func Number(number float64) Value {
	if i := int(number); number > 0 && number < float64(len(smallNumbers)) && float64(i) == number {
		return smallNumbers[i]
	}
	return glua.LNumber(number)
}

// exactNumber is an input's number that a float would not give back as it came:
// an integer above 2^53, or a whole float64. Only tables hold one, so that it
// survives when its neighbours change. Scripts see the plain number.
type exactNumber struct {
	glua.LNumber
	original any
}

// Visible returns a value that a table holds as a script sees it.
func Visible(value Value) Value {
	if exact, ok := value.(*exactNumber); ok {
		return exact.LNumber
	}
	return value
}

// stored returns value as a table keeps it. A number from gopher-lua is boxed
// anew, or each would keep a whole page of numbers alive.
func stored(value Value) Value {
	if number, ok := value.(glua.LNumber); ok {
		return Number(float64(number))
	}
	return value
}

// isSame reports whether writing value over old changes nothing that a script can see.
func isSame(old, value Value) bool {
	if exact, ok := old.(*exactNumber); ok {
		return Value(exact.LNumber) == value
	}
	return old == value
}

// replacing returns what a table keeps when value is written over an input's field.
func replacing(original any, value Value) Value {
	if number, isNumber := value.(glua.LNumber); isNumber {
		if exact := exactly(original); exact != nil && exact.LNumber == number {
			return exact
		}
	}
	return stored(value)
}

// exactly returns nil unless original is a number that needs an [exactNumber].
func exactly(original any) *exactNumber {
	switch number := original.(type) {
	case int64:
		if number > 1<<53 || number < -1<<53 {
			return &exactNumber{glua.LNumber(number), original}
		}
	case float64:
		if number == math.Trunc(number) {
			return &exactNumber{glua.LNumber(number), original}
		}
	}
	return nil
}

// ExactField is [Table.Field] for a value on its way into another table: a
// number stays as the input had it. Scripts must not be given the result.
func (t *Table) ExactField(name string) Value {
	t.touch()
	at := t.findName(name)
	if at >= 0 && t.entries[at].value != nil {
		return t.entries[at].value
	}
	if exact := exactly(t.object[name]); exact != nil {
		return exact
	}
	return t.Field(name)
}
