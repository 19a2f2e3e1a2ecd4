package kit

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/kueue"
)

var layoutOptions = []string{"suspend", "templates", "roles", "managedBy", "controller"}

// retainAdmission takes desired, observed and a layout, or in its place the path of the switch and those of the pod templates.
func (s scope) retainAdmission() vm.Value {
	desired, observed, layout := s.table(1), s.optionalTable(2), s.layoutFrom(3)
	if observed == nil {
		return desired
	}
	member := jsonvalue.Read(s.object(s.View(observed)))
	s.edit(desired, func(draft, _ jsonvalue.Field) { layout.Retain(draft, member) })
	err := member.Err()
	if err != nil {
		s.thread.RaiseError("observed: %v", err)
	}
	return desired
}

func (s scope) pruneAdmission() vm.Value {
	object := s.table(1)
	s.edit(object, s.layoutFrom(2).Prune)
	return object
}

// refuseIfQueued raises an error if Kueue would undo a suspension of the object.
func (s scope) refuseIfQueued(object *vm.Table) {
	err := kueue.CheckSuspension(jsonvalue.Read(s.object(s.View(object))))
	if err != nil {
		s.thread.RaiseError("%v", err)
	}
}

// layoutFrom reads the arguments from n on.
func (s scope) layoutFrom(n int) kueue.Layout {
	if asTable(s.argument(n)) != nil {
		return s.readLayout(s.argument(n))
	}
	layout := kueue.Layout{Switch: s.fieldKeys(s.thread.CheckString(n)), On: true}
	for i := n + 1; i <= s.thread.GetTop(); i++ {
		layout.Templates = append(layout.Templates, s.parse(nil, s.thread.CheckString(i)))
	}
	return layout
}

func (s scope) readLayout(value vm.Value) kueue.Layout {
	options := asTable(value)
	if options == nil {
		s.thread.RaiseError("want a table as the layout, got a %s", value.Type())
	}
	s.checkOptions(options, layoutOptions)
	toggle := s.readSwitch(options.Field("suspend"))
	layout := kueue.Layout{
		Switch: s.fieldKeys(toggle.path), On: true,
		Templates: s.paths(options.Field("templates")), Roles: s.paths(options.Field("roles")),
		ManagedBy: s.fieldKeys(text(options.Field("managedBy"))), Controller: text(options.Field("controller")),
	}
	switch on := toggle.on.(type) {
	case glua.LString:
		layout.On = string(on)
	case glua.LBool:
		layout.On = bool(on)
	default:
		s.thread.RaiseError("suspend: want a boolean or a string as on, got a %s", on.Type())
	}
	return layout
}

func (s scope) paths(option vm.Value) (paths [][]fieldpath.Step) {
	for path := range s.wordsIn(option) {
		paths = append(paths, s.parse(nil, path))
	}
	return paths
}

// fieldKeys returns the keys that lead to one field.
func (s scope) fieldKeys(path string) (keys []string) {
	for _, step := range s.parse(nil, path) {
		if step.Kind != fieldpath.Field {
			s.thread.RaiseError("path %.200q: want one named field", path)
		}
		keys = append(keys, step.Name)
	}
	return keys
}
