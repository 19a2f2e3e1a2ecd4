package kit

import (
	"strconv"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
)

// The fields by which a member's report says what it has acted on.
const (
	observedGeneration = karmada.ObservedGenerationField
	memberGeneration   = karmada.GenerationField
	templateGeneration = karmada.TemplateGenerationField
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
	return glua.LBool(lags(object, s.argument(2)))
}

// lags reports whether a status or a condition has an observedGeneration, and it is below the object's.
func lags(object, report vm.Value) bool {
	observed, present := generation(field(report, observedGeneration))
	return present && observed < generationOf(object)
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
	return withGenerations(asTable(s.pick()), object, status)
}

func withGenerations(report, object, status *vm.Table) vm.Value {
	report.SetField(observedGeneration, status.ExactField(observedGeneration))
	report.SetField(memberGeneration, field(object, "metadata", "generation"))
	if stamp, present := generation(field(object, "metadata", "annotations", stamp.GenerationAnnotation)); present {
		report.SetField(templateGeneration, vm.Number(stamp))
	}
	return report
}

// caughtUp reports whether a member has acted on the hub's generation, going by
// the observedGeneration of its status or of a condition. If that is no number,
// nothing shows that the member's controller lags.
func (m member) caughtUp(hub float64, observed vm.Value) bool {
	if m.status == nil {
		return false
	}
	stamped, _ := generation(m.status.Field(templateGeneration))
	own, _ := generation(m.status.Field(memberGeneration))
	seen, present := generation(observed)
	if !present {
		seen = own
	}
	return karmada.Generations[float64]{Template: stamped, Own: own, Observed: seen}.CaughtUp(hub)
}

// allCaughtUp goes by each member's status, where an absent observedGeneration counts as 0.
func allCaughtUp(members []member, hub float64) bool {
	for _, m := range members {
		if m.status == nil {
			return false
		}
		observed := valueOr(m.status.Field(observedGeneration), vm.Number(0))
		if !m.caughtUp(hub, observed) {
			return false
		}
	}
	return true
}

func (s scope) caughtUp() vm.Value {
	return glua.LBool(allCaughtUp(s.readMembers(2), generationOf(s.table(1))))
}
