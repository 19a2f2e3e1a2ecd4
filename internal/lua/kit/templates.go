package kit

import (
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

var podOptions = []string{"component", "template", "podSpec", "images", "selector", "fields", "optional", "requires", "unnamedImages"}

// podTemplates takes an object, the description of some of its pods, and a list to add to.
// It adds an entry for each template that is there, or one without a path.
func (s scope) podTemplates() vm.Value {
	object, pods, list := s.table(1), s.table(2), s.optionalTable(3)
	s.checkOptions(pods, podOptions)
	if list == nil {
		list = s.NewList()
	}
	name := text(pods.Field("component"))
	if name == "" {
		name = strings.ToLower(text(object.Field("kind")))
	}
	component := s.componentName(name)
	fields, requires := s.podFields(object, pods), s.byPointer(asTable(pods.Field("requires")))
	before := list.Len()
	add := func() *vm.Table {
		entry := s.NewObject()
		entry.SetField("component", component)
		entry.SetField("selector", s.narrowing(pods.Field("selector")))
		entry.SetField("fields", fields)
		entry.SetField("requires", requires)
		entry.SetField("unnamedImages", pods.Field("unnamedImages"))
		list.Append(entry)
		return entry
	}
	s.eachPointer(object, pods.Field("template"), func(pointer, _ vm.Value) { add().SetField("path", pointer) })
	s.eachPointer(object, pods.Field("podSpec"), func(pointer, _ vm.Value) {
		entry := add()
		entry.SetField("path", pointer)
		entry.SetField("specOnly", glua.LTrue)
	})
	if list.Len() == before {
		add()
	}
	first := asTable(list.At(before + 1))
	s.eachPointer(object, pods.Field("images"), func(pointer, image vm.Value) {
		if isFilled(image) {
			s.appendAt(first, "images", pointer)
		}
	})
	return list
}

// narrowing gives nil for an empty selector, which would match every pod.
func (s scope) narrowing(selector vm.Value) vm.Value {
	if s.first(selector, "matchLabels.*") == glua.LNil && s.first(selector, "matchExpressions[]") == glua.LNil {
		return glua.LNil
	}
	return selector
}

// eachPointer visits what a path, or a list of paths, selects, with its JSON Pointer.
func (s scope) eachPointer(root *vm.Table, paths vm.Value, visit func(pointer, value vm.Value)) {
	var steps [usualSteps]fieldpath.Step
	var way [usualSteps]string
	if path, isOne := paths.(glua.LString); isOne {
		s.locate(root, s.parse(steps[:0], string(path)), way[:0], visit)
	}
	for path := range s.itemsOf(paths) {
		s.locate(root, s.parse(steps[:0], text(path)), way[:0], visit)
	}
}

// locate is [scope.walk] that keeps track of the way.
func (s scope) locate(value vm.Value, steps []fieldpath.Step, way []string, visit func(pointer, value vm.Value)) {
	s.Spend(1)
	if len(steps) == 0 && !isAbsent(value) {
		visit(s.Adopt(jsonvalue.Pointer(way...)), value)
	}
	t := asTable(value)
	if len(steps) == 0 || t == nil {
		return
	}
	step := steps[0]
	enterField := func(name string) { s.locate(t.Field(name), steps[1:], append(way, name), visit) }
	enterItem := func(i int) { s.locate(t.At(i), steps[1:], append(way, strconv.Itoa(i-1)), visit) }
	switch step.Kind {
	case fieldpath.Field:
		enterField(step.Name)
	case fieldpath.Fields:
		for name := range strings.SplitSeq(step.Name, ",") {
			enterField(name)
		}
	case fieldpath.EachField:
		for _, name := range s.fieldNames(t) {
			enterField(name)
		}
	case fieldpath.Position:
		enterItem(step.Index)
	case fieldpath.EachItem, fieldpath.Match:
		for i := 1; i <= t.Len(); i++ {
			s.Spend(1)
			if selects(step, t.At(i)) {
				enterItem(i)
			}
		}
	}
}
