package kit

import (
	"slices"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// meantWhenBlank are the fields in which "" says something else than no value.
var meantWhenBlank = []string{"value", "default", "storageClassName", "apiGroup"}

// textMaps are the fields in which an entry counts though its value is "".
var textMaps = []string{"labels", "annotations", "matchLabels", "nodeSelector", "headers"}

// retainSpelling keeps each field of the member's spec that differs from the desired one only in values
// that mean nothing. A controller that writes an object back from its Go types adds and drops those.
func (s scope) retainSpelling() vm.Value {
	desired := s.table(1)
	compared := comparison{spend: func() { s.Spend(1) }}
	for n := 3; n <= s.thread.GetTop(); n++ {
		compared.unsetWhenZero = append(compared.unsetWhenZero, s.thread.CheckString(n))
	}
	result, observed := s.object(s.Export(desired)), s.object(s.View(s.table(2)))
	ours, hasSpec := result["spec"].(map[string]any)
	theirs, _ := jsonvalue.Plain(observed["spec"]).(map[string]any)
	if !hasSpec {
		return desired
	}
	compared.respell(ours, theirs)
	s.CheckTime()
	return s.copyAll(desired, asTable(s.Adopt(result)))
}

// A comparison tells whether two values mean the same.
type comparison struct {
	// unsetWhenZero names the fields in which zero values are the same as no value.
	unsetWhenZero []string
	spend         func()
}

// respell takes each of their fields that means the same as ours. It also looks
// into the objects that differ, as those do to which the member has added a default.
func (c comparison) respell(ours, theirs map[string]any) {
	for name, value := range theirs {
		if c.isSame(name, ours[name], value) {
			ours[name] = value
			continue
		}
		ourBlock, isObject := ours[name].(map[string]any)
		theirBlock, _ := jsonvalue.Plain(value).(map[string]any)
		if isObject && !slices.Contains(textMaps, name) {
			c.respell(ourBlock, theirBlock)
		}
	}
}

// isSame compares two values of the named field, either of which may be absent.
func (c comparison) isSame(name string, ours, theirs any) bool {
	c.spend()
	ours, theirs = jsonvalue.Plain(ours), jsonvalue.Plain(theirs)
	if c.isUnset(name, ours) && c.isUnset(name, theirs) {
		return true
	}
	switch typed := ours.(type) {
	case map[string]any:
		fields, isObject := theirs.(map[string]any)
		if slices.Contains(textMaps, name) {
			return jsonvalue.Equal(ours, theirs)
		}
		return isObject && c.haveSameFields(typed, fields)
	case []any:
		items, isList := theirs.([]any)
		return isList && slices.EqualFunc(typed, items, func(a, b any) bool { return c.isSame("", a, b) })
	default:
		return jsonvalue.Equal(ours, theirs)
	}
}

func (c comparison) haveSameFields(ours, theirs map[string]any) bool {
	for name, value := range ours {
		if !c.isSame(name, value, theirs[name]) {
			return false
		}
	}
	for name, value := range theirs {
		if _, isOurs := ours[name]; !isOurs && !c.isSame(name, nil, value) {
			return false
		}
	}
	return true
}

func (c comparison) isUnset(name string, value any) bool {
	switch {
	case value == nil:
		return true
	case value == "":
		return !slices.Contains(meantWhenBlank, name)
	default:
		return slices.Contains(c.unsetWhenZero, name) && c.isZero(value)
	}
}

// isZero holds for what Go writes of a zero value. Of a quantity that is "0", and of a struct its zero fields.
func (c comparison) isZero(value any) bool {
	if fields, isObject := value.(map[string]any); isObject {
		return c.haveSameFields(nil, fields)
	}
	return jsonvalue.IsEmpty(value) || value == false || value == "0" || jsonvalue.Equal(value, int64(0))
}
