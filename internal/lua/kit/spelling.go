package kit

import (
	"slices"
	"time"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// meantWhenBlank are the fields in which "" says something else than no value.
var meantWhenBlank = []string{"value", "default", "storageClassName", "apiGroup"}

// textMaps are the fields in which an entry counts though its value is "".
var textMaps = []string{"labels", "annotations", "matchLabels", "nodeSelector", "headers", "podAnnotations", "extraLabels", "templateVariables"}

// retainSpelling makes the spec like the member's in the values that mean nothing.
// An operator that writes an object back from its Go types adds and drops those.
func (s scope) retainSpelling() vm.Value {
	desired := s.table(1)
	r := respeller{spend: func() { s.Spend(1) }}
	for n := 3; n <= s.thread.GetTop(); n++ {
		r.named = append(r.named, s.thread.CheckString(n))
	}
	result, observed := s.object(s.Export(desired)), s.object(s.View(s.table(2)))
	r.respell(result["spec"], observed["spec"])
	s.CheckTime()
	return s.copyAll(desired, asTable(s.Adopt(result)))
}

type respeller struct {
	// named has the fields in which zero values are the same as no value, and text may be a duration.
	named []string
	spend func()
}

// respell changes ours in place. It pairs items by position, since what it adds or drops means nothing in any of them.
func (r respeller) respell(ours, theirs any) {
	r.spend()
	switch typed := ours.(type) {
	case map[string]any:
		if fields, isObject := jsonvalue.Plain(theirs).(map[string]any); isObject {
			r.respellFields(typed, fields)
		}
	case []any:
		items, _ := jsonvalue.Plain(theirs).([]any)
		for i := range min(len(typed), len(items)) {
			r.respell(typed[i], items[i])
		}
	}
}

func (r respeller) respellFields(ours, theirs map[string]any) {
	for name, value := range ours {
		r.spend()
		_, isTheirs := theirs[name]
		if !isTheirs && r.isUnset(name, value) {
			delete(ours, name)
		}
	}
	for name, value := range theirs {
		r.spend()
		value = jsonvalue.Plain(value)
		switch {
		case r.isUnset(name, ours[name]) && r.isUnset(name, value):
			ours[name] = value
		case slices.Contains(r.named, name) && isRespelledDuration(ours[name], value):
			ours[name] = value
		case !slices.Contains(textMaps, name):
			r.respell(ours[name], value)
		}
	}
}

func (r respeller) isUnset(name string, value any) bool {
	switch value {
	case nil:
		return true
	case "":
		return !slices.Contains(meantWhenBlank, name)
	}
	if slices.Contains(textMaps, name) && !jsonvalue.IsEmpty(value) {
		return false
	}
	return slices.Contains(r.named, name) && r.isZero(value)
}

// isZero holds for what Go writes of a zero value. Of a quantity that is "0", and of a struct its zero fields.
func (r respeller) isZero(value any) bool {
	r.spend()
	fields, isObject := value.(map[string]any)
	if !isObject {
		return jsonvalue.IsEmpty(value) || value == false || value == "0" || jsonvalue.Equal(value, int64(0))
	}
	for name, inner := range fields {
		if !r.isUnset(name, jsonvalue.Plain(inner)) {
			return false
		}
	}
	return true
}

// isRespelledDuration holds if theirs is what Go writes of our duration, such as "1h0m0s" of "1h".
func isRespelledDuration(ours, theirs any) bool {
	text, _ := ours.(string)
	duration, err := time.ParseDuration(text)
	return err == nil && theirs == duration.String()
}
