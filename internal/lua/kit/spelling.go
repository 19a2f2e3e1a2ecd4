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
	for name, value := range theirs {
		if compared.isSame(name, ours[name], value) {
			ours[name] = value
		}
	}
	s.CheckTime()
	return s.copyAll(desired, asTable(s.Adopt(result)))
}

// A comparison tells whether two values mean the same.
type comparison struct {
	// unsetWhenZero names the fields in which {}, [], false and 0 are the same as no value.
	unsetWhenZero []string
	spend         func()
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
		isZero := jsonvalue.IsEmpty(value) || value == false || jsonvalue.Equal(value, int64(0))
		return isZero && slices.Contains(c.unsetWhenZero, name)
	}
}
