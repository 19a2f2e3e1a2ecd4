package vm

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Next returns the key after key, with its value: the positions in rising order,
// then the other keys. After the last it returns nil. A key that t never had gives false.
func (t *Table) Next(key Value) (nextKey, value Value, known bool) {
	t.touch()
	if t.unordered {
		t.order()
	}
	position, isPosition := 0, key == glua.LNil
	if number, isNumber := key.(glua.LNumber); isNumber {
		position, isPosition = arrayIndex(number)
	}
	from := 0
	if isPosition {
		position = t.positionAfter(position)
		if position > 0 {
			return Number(float64(position)), t.At(position), true
		}
	} else {
		from = t.findFromCursor(key) + 1
		if from == 0 {
			return glua.LNil, glua.LNil, false
		}
	}
	nextKey, value = t.firstEntry(from)
	return nextKey, value, true
}

// positionAfter returns the next position that has a value, or 0.
func (t *Table) positionAfter(position int) int {
	items := t.items()
	for i := position; i < len(items); i++ {
		if items[i] != glua.LNil {
			return i + 1
		}
		t.machine.Spend(1)
	}
	return t.sparse.after(t.machine, position)
}

func (t *Table) findFromCursor(key Value) int {
	at := int(t.cursor)
	if at < len(t.entries) && t.entries[at].key == key {
		return at
	}
	return t.find(key)
}

// firstEntry returns the first entry with a value, starting at from, and leaves the cursor there.
func (t *Table) firstEntry(from int) (key, value Value) {
	for at := from; at < len(t.entries); at++ {
		key, value = t.entries[at].key, t.entries[at].value
		if value == nil {
			value = t.originField(key.String(), key, at)
		}
		if value != glua.LNil {
			t.cursor = int32(at)
			return key, Visible(value)
		}
		t.machine.Spend(1)
	}
	return glua.LNil, glua.LNil
}

// Pairs iterates as Lua's pairs does.
func (t *Table) Pairs(yield func(key, value Value) bool) {
	key, value, _ := t.Next(glua.LNil)
	for key != glua.LNil && yield(key, value) {
		t.machine.Spend(1)
		key, value, _ = t.Next(key)
	}
}

// IsEmpty reports whether next(t) is nil.
func (t *Table) IsEmpty() bool {
	// Most tables show an entry or a field of their origin at once, which spares sorting them.
	if len(t.entries) > 0 && t.entries[0].value != nil && t.entries[0].value != glua.LNil {
		return false
	}
	if t.unordered && t.showsOriginScalar() {
		return false
	}
	key, _, _ := t.Next(glua.LNil)
	return key == glua.LNil
}

func (t *Table) showsOriginScalar() bool {
	for name, field := range t.object {
		t.machine.Spend(1)
		if field != nil && jsonvalue.IsScalar(field) && t.findName(name) < 0 {
			return true
		}
	}
	return false
}
