package kit

import (
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/managed"
)

// retainManaged keeps what the named field managers own.
func (s scope) retainManaged() vm.Value {
	desired := s.table(1)
	var managers []string
	for n := 3; n <= max(3, s.thread.GetTop()); n++ {
		managers = append(managers, s.thread.CheckString(n))
	}
	result, observed := s.object(s.Export(desired)), s.object(s.View(s.table(2)))
	err := managed.Retain(result, observed, managers, func() { s.Spend(1) })
	if err != nil {
		s.thread.RaiseError("%v", err)
	}
	s.CheckTime()
	return s.copyAll(desired, asTable(s.Adopt(result)))
}

func (s scope) object(value any, err error) map[string]any {
	if err != nil {
		s.thread.RaiseError("%v", err)
	}
	object, isObject := value.(map[string]any)
	if !isObject {
		s.thread.RaiseError("want an object, got a list")
	}
	return object
}

// retainLocal is retainUnset, except for the values that the hub itself put into the member.
func (s scope) retainLocal() vm.Value {
	desired, observed := s.table(1), s.optionalTable(2)
	if observed == nil {
		return desired
	}
	var setByHub vm.Value
	for n := 3; n <= s.thread.GetTop(); n++ {
		path := s.thread.CheckString(n)
		steps := s.parse(nil, path)
		if slices.ContainsFunc(steps, isNotNamed) {
			s.thread.RaiseError("path %.200q: retainLocal takes only named fields", path)
		}
		s.eachNamed(observed, steps, nil, func(place []fieldpath.Step) {
			if s.has(desired, place) {
				return
			}
			if setByHub == nil {
				setByHub = s.setByHub(observed)
			}
			if !s.has(setByHub, place) {
				s.write(desired, observed, place, path, desiredWins)
			}
		})
	}
	return desired
}

// setByHub returns the part of a member's object that the hub has set. It is empty if managedFields do not tell.
func (s scope) setByHub(observed *vm.Table) vm.Value {
	part, err := managed.ByHub(s.object(s.View(observed)))
	if err != nil {
		s.thread.RaiseError("observed: %v", err)
	}
	s.CheckTime()
	return s.Adopt(part)
}

func (s scope) has(root vm.Value, steps []fieldpath.Step) (found bool) {
	s.walk(root, steps, func(vm.Value) bool {
		found = true
		return false
	})
	return found
}

func isNotNamed(step fieldpath.Step) bool {
	return step.Kind != fieldpath.Field && step.Kind != fieldpath.Fields
}

// eachNamed visits the path of each single field that steps select in value, which lies at the path walked.
func (s scope) eachNamed(value vm.Value, steps, walked []fieldpath.Step, visit func([]fieldpath.Step)) {
	s.Spend(1)
	if isAbsent(value) {
		return
	}
	if len(steps) == 0 {
		visit(walked)
		return
	}
	names := []string{steps[0].Name}
	if steps[0].Kind == fieldpath.Fields {
		names = strings.Split(steps[0].Name, ",")
	}
	for _, name := range names {
		s.eachNamed(field(value, name), steps[1:], append(walked, fieldpath.Step{Kind: fieldpath.Field, Name: name}), visit)
	}
}
