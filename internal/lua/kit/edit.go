package kit

import (
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// edit lets Go code change a script's object. The tables that the script holds stay part of it.
func (s scope) edit(object *vm.Table, change func(draft, original jsonvalue.Field)) {
	before := s.object(s.View(object))
	draft, original := jsonvalue.Draft(before), jsonvalue.Read(before)
	change(draft, original)
	for _, err := range [...]error{draft.Err(), original.Err()} {
		if err != nil {
			s.thread.RaiseError("%v", err)
		}
	}
	s.CheckTime()
	s.rewrite(object, before, draft.Object())
}

// rewrite returns value, which reads as before, changed so that it reads as after.
func (s scope) rewrite(value vm.Value, before, after any) vm.Value {
	s.Spend(1)
	if jsonvalue.Equal(before, after) {
		return value
	}
	table := asTable(value)
	oldFields, wasObject := before.(map[string]any)
	newFields, isObject := after.(map[string]any)
	if table != nil && wasObject && isObject {
		s.rewriteFields(table, oldFields, newFields)
		return table
	}
	oldItems, wasList := before.([]any)
	newItems, isList := after.([]any)
	if table != nil && wasList && isList && len(oldItems) == len(newItems) {
		for i := range newItems {
			table.Set(vm.Number(float64(i+1)), s.rewrite(table.At(i+1), oldItems[i], newItems[i]))
		}
		return table
	}
	return s.Adopt(after)
}

func (s scope) rewriteFields(table *vm.Table, before, after map[string]any) {
	for key := range before {
		_, stays := after[key]
		if !stays {
			table.SetField(key, glua.LNil)
		}
	}
	// The order in which a table gets its keys is that of pairs.
	for _, key := range slices.Sorted(maps.Keys(after)) {
		old := table.ExactField(key)
		value := s.rewrite(old, before[key], after[key])
		if value != old {
			table.SetField(key, value)
		}
	}
}
