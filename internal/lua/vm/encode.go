package vm

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// What Go's maps and slices take, in bytes.
const (
	mapCost     = 340
	mapItemCost = 64
	sliceCost   = 24
	itemCost    = 32
)

// Export returns value as JSON that shares nothing with any input. An empty
// table that the script made is removed, unless one of inputs has {} or [] at its path.
func (m *Machine) Export(value Value, inputs ...map[string]any) (any, error) {
	return m.encode(value, &encoder{empties: empties{inputs: inputs}})
}

// ExportShared is [Machine.Export] for a result that may share untouched parts with the inputs.
func (m *Machine) ExportShared(value Value, inputs ...map[string]any) (any, error) {
	return m.encode(value, &encoder{borrows: true, empties: empties{inputs: inputs}})
}

// View returns value as JSON that may share untouched parts with the inputs, and so must only be read.
func (m *Machine) View(value Value) (any, error) {
	return m.encode(value, &encoder{borrows: true})
}

// Decode stores value in a typed result, as [jsonvalue.Decode] does. It ends the use of value.
func Decode[Result any](m *Machine, value Value, result *Result) error {
	e := encoder{borrows: true, keepsTyped: true}
	content, err := m.encode(value, &e)
	if err != nil {
		return err
	}
	// A null that the script could not see must not become an empty selector, toleration or reference.
	if e.metInput {
		content, _ = jsonvalue.WithoutNulls(content)
	}
	return jsonvalue.Decode(content, result)
}

func (m *Machine) encode(value Value, e *encoder) (any, error) {
	m.walk++
	e.machine, e.room = m, m.limits.ResultBytes
	result, err := e.value(value)
	if errors.Is(err, errEmpty) {
		return map[string]any{}, nil
	}
	return result, err
}

// errEmpty is not a fault: it tells the enclosing table that a table which the script made is empty.
var errEmpty = errors.New("empty table")

var errLibrary = errors.New("a library cannot be JSON")

type encoder struct {
	empties
	machine             *Machine
	borrows, keepsTyped bool
	metInput            bool
	// room is how much more JSON text the result may have.
	room, depth int
	// repeated counts the enclosing tables that this pass has seen before. Their copies cost the script memory.
	repeated int
}

func (e *encoder) grow(bytes int) {
	e.room -= bytes
	if e.room < 0 {
		e.machine.Abort(exceeded("the result is larger than " + sizeText(e.machine.limits.ResultBytes)))
	}
}

func (e *encoder) enter(items int) {
	e.machine.Spend(items + 1)
	e.depth++
	if e.depth > e.machine.limits.ResultDepth {
		e.machine.Abort(exceeded(fmt.Sprintf("the result is nested more than %d levels deep", e.machine.limits.ResultDepth)))
	}
	e.grow(2 + items)
}

func (e *encoder) value(value Value) (any, error) {
	switch typed := value.(type) {
	case glua.LString:
		e.grow(len(typed) + 2)
		if !utf8.ValidString(string(typed)) {
			e.machine.Charge(7 * len(typed))
			return string([]rune(typed)), nil // As encoding/json does.
		}
		return string(typed), nil
	case glua.LNumber:
		return e.number(float64(typed))
	case *exactNumber:
		return e.origin(typed.original)
	case glua.LBool:
		e.grow(len("true"))
		return bool(typed), nil
	case *Table:
		return e.table(typed)
	case null, *glua.LNilType:
		e.grow(len("null"))
		return nil, nil
	default:
		return nil, fmt.Errorf("a %s cannot be JSON", value.Type())
	}
}

func (e *encoder) number(number float64) (any, error) {
	e.grow(numberLength(number))
	switch {
	case math.IsNaN(number) || math.IsInf(number, 0):
		return nil, fmt.Errorf("%v cannot be JSON", number)
	case number == math.Trunc(number) && number >= -1<<63 && number < 1<<63:
		return int64(number), nil
	default:
		return number, nil
	}
}

// numberLength estimates a number's length as text.
func numberLength(number float64) int {
	if number != math.Trunc(number) {
		return 8
	}
	_, bits := math.Frexp(number)
	return min(1+bits*3/10, 20)
}

func (e *encoder) table(t *Table) (any, error) {
	if t.visiting {
		return nil, errors.New("a table contains itself")
	}
	seen := t.walked == e.machine.walk
	t.walked = e.machine.walk
	if seen {
		e.repeated++
	}
	t.visiting = true
	result, err := e.contents(t)
	t.visiting = false
	if seen {
		e.repeated--
	}
	return result, err
}

func (e *encoder) contents(t *Table) (any, error) {
	if t.isLibrary {
		return nil, errLibrary
	}
	if t.typed != nil && e.keepsTyped && e.repeated == 0 {
		e.grow(t.typed.Size())
		return t.typed, nil
	}
	t.touch()
	if !t.sparse.isEmpty() {
		return nil, fmt.Errorf("a list has a hole at position %d", t.Len()+1)
	}
	e.metInput = e.metInput || t.object != nil || t.list != nil
	named := false
	for _, field := range t.entries {
		if field.value == glua.LNil || field.value == nil {
			continue
		}
		if _, ok := field.key.(glua.LString); !ok {
			return nil, fmt.Errorf("a table has the key %s, which is neither a string nor a position in a list", describeKey(field.key))
		}
		named = true
	}
	switch {
	case len(t.array) > 0 || t.listPending && named && t.Len() > 0:
		if named || t.showsOriginField() {
			return nil, errors.New("a table has both string keys and positions")
		}
		return e.list(t)
	case named || t.shape == objectShape:
		return e.object(t)
	case t.listPending:
		return e.origin(t.list)
	case t.shape == listShape:
		return e.list(t)
	default:
		return nil, errEmpty
	}
}

func describeKey(key Value) string {
	if key.Type() == glua.LTNumber || key.Type() == glua.LTBool {
		return key.String()
	}
	return "of type " + key.Type().String()
}

func (t *Table) showsOriginField() bool {
	for name := range t.object {
		if t.Field(name) != glua.LNil {
			return true
		}
	}
	return false
}

func (e *encoder) object(t *Table) (any, error) {
	if len(t.entries) == 0 && t.object != nil {
		return e.origin(t.object)
	}
	e.enter(max(len(t.object), len(t.entries)))
	if t.object == nil || e.repeated > 0 || e.borrows {
		e.machine.Charge(mapCost + mapItemCost*max(len(t.object), len(t.entries)))
	}
	// A result that may share is the origin itself, until a field turns out to differ.
	result, isOrigin := t.object, t.object != nil
	if t.object == nil {
		result = make(map[string]any, len(t.entries))
	} else if e.copiesOrigins() {
		result, isOrigin = maps.Clone(t.object), false
		if err := e.untouchedFields(result, t); err != nil {
			return nil, err
		}
	}
	for _, field := range t.entries {
		key, _ := field.key.(glua.LString)
		name := string(key)
		if field.value == nil || field.key != Value(key) {
			continue
		}
		value, keep, err := e.field(name, field.value)
		if err != nil {
			return nil, jsonvalue.At(err, name)
		}
		if isOrigin {
			if keep && value != nil && jsonvalue.Identical(value, result[name]) {
				continue
			}
			result, isOrigin = maps.Clone(result), false
		}
		if keep {
			result[name] = value
		} else {
			delete(result, name)
		}
	}
	e.depth--
	return result, nil
}

// field encodes the value of an entry, and says whether it stays.
func (e *encoder) field(name string, value Value) (result any, keep bool, err error) {
	if value == glua.LNil {
		return nil, false, nil
	}
	e.grow(len(name) + 3)
	e.push(name)
	result, keep, err = e.nested(value)
	e.pop()
	return result, keep, err
}

func (e *encoder) list(t *Table) (any, error) {
	length := max(len(t.array), len(t.list))
	e.enter(length)
	if t.list == nil || e.repeated > 0 || e.borrows {
		e.machine.Charge(sliceCost + itemCost*length)
	}
	result := make([]any, 0, length)
	// An unchanged list gets its nulls back.
	unread := t.list
	restoreNulls := func() {
		for len(unread) > 0 && isNull(unread[0]) {
			result, unread = append(result, nil), unread[1:]
		}
	}
	for i, item := range t.array {
		restoreNulls()
		if len(unread) > 0 {
			unread = unread[1:]
		}
		if item == glua.LNil {
			return nil, fmt.Errorf("a list has a hole at position %d", i+1)
		}
		value, keep, err := e.nested(item)
		if err != nil {
			return nil, jsonvalue.AtIndex(err, i)
		}
		if keep {
			result = append(result, value)
		}
	}
	restoreNulls()
	e.depth--
	if t.list != nil && !e.copiesOrigins() && slices.EqualFunc(result, t.list, jsonvalue.Identical) {
		return t.list, nil
	}
	return result, nil
}

func isNull(value any) bool {
	switch typed := value.(type) {
	case map[string]any:
		return typed == nil
	case []any:
		return typed == nil
	default:
		return value == nil
	}
}

// nested encodes a field or an item, and says whether it stays.
func (e *encoder) nested(value Value) (result any, keep bool, err error) {
	result, err = e.value(value)
	if err == errEmpty { //nolint:errorlint // Never wrapped, and this is the hot path.
		result = e.emptyAtPath(e.machine)
		return result, result != nil, nil
	}
	return result, true, err
}
