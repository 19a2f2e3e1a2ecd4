package kit

import (
	"slices"
	"strconv"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

var podFieldOptions = []string{"merged", "nearest", "reserved", "fixed"}

// podFields makes the fields of an entry from the options of [scope.podTemplates], or nil if it has none.
func (s scope) podFields(object, pods *vm.Table) vm.Value {
	given, template := asTable(pods.Field("fields")), text(pods.Field("template"))
	isOptional := glua.LVAsBool(pods.Field("optional"))
	if isOptional && template == "" {
		s.thread.RaiseError("optional needs one path as the template")
	}
	lacksSpec := isOptional && s.first(object, template+".spec") == glua.LNil
	if given == nil && !lacksSpec {
		return glua.LNil
	}
	fields := s.NewObject()
	if lacksSpec {
		s.addPodFields(fields, object, "spec", glua.LString(template+".*"))
		s.addPodFields(fields, object, "labels annotations", glua.LString(template+".metadata.*"))
	}
	if given != nil {
		for _, names := range s.fieldNames(given) {
			s.addPodFields(fields, object, names, given.Field(names))
		}
	}
	return fields
}

// addPodFields takes a path, or a list of paths with options.
func (s scope) addPodFields(fields, object *vm.Table, names string, places vm.Value) {
	var paths [][]fieldpath.Step
	options := asTable(places)
	if options != nil {
		s.checkOptions(options, podFieldOptions)
		for path := range s.itemsOf(options) {
			paths = append(paths, s.parse(nil, text(path)))
		}
	} else {
		options, paths = s.NewObject(), append(paths, s.parse(nil, text(places)))
	}
	for name := range s.namesIn(names) {
		field, layers := s.NewObject(), paths
		field.SetField("merged", options.Field("merged"))
		field.SetField("reserved", options.Field("reserved"))
		if glua.LVAsBool(options.Field("nearest")) {
			layers = s.fromNearest(object, paths, name)
		}
		for i, steps := range layers {
			pointer := s.pointerTo(withName(steps, name))
			if i == 0 && !glua.LVAsBool(options.Field("fixed")) {
				field.SetField("path", pointer)
			} else {
				s.appendAt(field, "inherits", pointer)
			}
		}
		fields.SetField(name, field)
	}
}

// fromNearest leaves out the paths before the first that has a value, or before the last.
func (s scope) fromNearest(object *vm.Table, paths [][]fieldpath.Step, name string) [][]fieldpath.Step {
	for len(paths) > 1 && !s.saysSomething(object, withName(paths[0], name)) {
		paths = paths[1:]
	}
	return paths
}

func (s scope) saysSomething(object *vm.Table, steps []fieldpath.Step) (says bool) {
	s.locate(object, steps, nil, func(_, value vm.Value) {
		entries := asTable(value)
		if entries == nil {
			says = isFilled(value)
			return
		}
		says = entries.Len() > 0 || len(s.fieldNames(entries)) > 0
	})
	return says
}

// withName puts a field's name in the place of a final *.
func withName(steps []fieldpath.Step, name string) []fieldpath.Step {
	last := len(steps) - 1
	if last < 0 || steps[last].Kind != fieldpath.EachField {
		return steps
	}
	return append(slices.Clip(steps[:last]), fieldpath.Step{Kind: fieldpath.Field, Name: name})
}

// pointerTo returns the JSON Pointer of a place that need not exist.
func (s scope) pointerTo(steps []fieldpath.Step) vm.Value {
	s.Spend(len(steps))
	way := make([]string, len(steps))
	for i, step := range steps {
		way[i] = step.Name
		if step.Kind == fieldpath.Position {
			way[i] = strconv.Itoa(step.Index - 1)
		} else if step.Kind != fieldpath.Field {
			s.thread.RaiseError("a path in fields or requires must lead to one place, by names and positions")
		}
	}
	if len(way) == 0 {
		s.thread.RaiseError("a path in fields or requires is empty, or no string")
	}
	return s.Adopt(jsonvalue.Pointer(way...))
}

// byPointer turns the keys of a map from paths into JSON Pointers.
func (s scope) byPointer(byPath *vm.Table) vm.Value {
	if byPath == nil {
		return glua.LNil
	}
	result := s.NewObject()
	for _, path := range s.fieldNames(byPath) {
		result.SetField(text(s.pointerTo(s.parse(nil, path))), byPath.Field(path))
	}
	return result
}
