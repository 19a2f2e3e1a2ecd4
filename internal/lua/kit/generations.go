package kit

import (
	"strconv"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// The fields by which a member's report says what it has acted on, and the annotation that tells it.
const (
	observedGeneration   = "observedGeneration"
	memberGeneration     = "generation"
	templateGeneration   = "resourceTemplateGeneration"
	generationAnnotation = "resourcetemplate.karmada.io/generation"
)

// maxScalarText is longer than any number or time that is worth parsing.
const maxScalarText = 64

// generation reads a number, which some kinds keep as a string. It is 0 if there is none.
func generation(value vm.Value) (number float64, present bool) {
	switch typed := value.(type) {
	case glua.LNumber:
		return float64(typed), true
	case glua.LString:
		if len(typed) > maxScalarText {
			return 0, false
		}
		whole, err := strconv.ParseInt(string(typed), 10, 64)
		return float64(whole), err == nil
	default:
		return 0, false
	}
}

func generationOf(object vm.Value) float64 {
	number, _ := generation(field(object, "metadata", "generation"))
	return number
}

// isStale tells whether an object's status, or one of its conditions, describes an older spec.
func (s scope) isStale() vm.Value {
	object := s.table(1)
	if s.thread.GetTop() < 2 {
		observed, _ := generation(field(object, "status", observedGeneration))
		return glua.LBool(observed < generationOf(object))
	}
	observed, present := generation(field(s.argument(2), observedGeneration))
	return glua.LBool(present && observed < generationOf(object))
}

// reflect is pick on the status, with the generations that caughtUp needs.
func (s scope) reflect() vm.Value {
	object := s.table(1)
	status := asTable(object.Field("status"))
	if status == nil {
		return s.NewObject()
	}
	if s.thread.GetTop() == 1 {
		s.thread.Push(glua.LString(otherFields))
	}
	s.thread.Replace(1, status)
	report := asTable(s.pick())
	report.SetField(observedGeneration, status.ExactField(observedGeneration))
	report.SetField(memberGeneration, field(object, "metadata", "generation"))
	if stamp, present := generation(field(object, "metadata", "annotations", generationAnnotation)); present {
		report.SetField(templateGeneration, vm.Number(stamp))
	}
	return report
}

// hasTemplate reports whether a member's object was made from the hub's generation of the template.
func (m member) hasTemplate(hub float64) bool {
	if m.status == nil {
		return false
	}
	stamped, _ := generation(m.status.Field(templateGeneration))
	return stamped >= hub
}

// lags reports whether an observedGeneration, if there is one, is older than the member's object.
func (m member) lags(observed vm.Value) bool {
	number, present := generation(observed)
	own, _ := generation(m.status.Field(memberGeneration))
	return present && number < own
}

func allCaughtUp(members []member, hub float64) bool {
	for _, m := range members {
		if !m.hasTemplate(hub) || m.lags(memberWins(vm.Number(0), m.status.Field(observedGeneration))) {
			return false
		}
	}
	return true
}

func (s scope) caughtUp() vm.Value {
	return glua.LBool(allCaughtUp(s.readMembers(2), generationOf(s.table(1))))
}
