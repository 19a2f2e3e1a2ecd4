package kit

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"time"

	glua "github.com/yuin/gopher-lua"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// applyNamed applies a rule by its name. The rule's table, with its arguments, may be nil.
func (g *merger) applyNamed(name string, rule *vm.Table, values []vm.Value, previous vm.Value) vm.Value {
	switch name {
	case "sum":
		return g.sum(values, glua.LNil)
	case "count":
		return g.sum(values, vm.Number(0))
	case "nonZeroSum":
		return nonZero(g.sum(values, glua.LNil))
	case "quantity":
		return g.quantitySum(values)
	case "min":
		return g.extreme(values, smallest)
	case "max":
		return g.extreme(values, largest)
	case "first":
		return firstFilled(slices.All(values))
	case "last":
		return firstFilled(slices.Backward(values))
	case "same":
		return g.same(values)
	case "messages":
		return g.messages(values)
	case "any":
		return g.vote(values, glua.LTrue, glua.LFalse)
	case "all":
		return g.vote(values, glua.LFalse, glua.LTrue)
	case "worst":
		return g.worst(g.arguments(name, rule), values)
	case "concat":
		return g.listOf(g.concat(values))
	case "union":
		return g.listOf(g.union(values))
	case "byKey":
		return g.byKey(g.arguments(name, rule), values, previous)
	case "conditions":
		return g.conditions(rule, values, previous)
	case "generation":
		return g.generation(previous)
	case "generationIfAny":
		return g.generationIfAny(values, previous)
	case "set":
		if rule == nil {
			g.thread.RaiseError(`the rule "set" for %s needs a value`, g.place())
		}
		return rule.At(2)
	case "drop":
		return glua.LNil
	default:
		g.thread.RaiseError("%s has the unknown rule %.64q", g.place(), name)
		return nil
	}
}

// arguments returns the table of a rule that cannot do without arguments.
func (g *merger) arguments(name string, rule *vm.Table) *vm.Table {
	if rule == nil || rule.Len() < 2 {
		g.thread.RaiseError("the rule %q for %s needs arguments", name, g.place())
	}
	return rule
}

// sum returns none if no member has a number.
func (g *merger) sum(values []vm.Value, none vm.Value) vm.Value {
	total, found := 0.0, false
	for i, value := range values {
		if value == glua.LNil {
			continue
		}
		number, isNumber := vm.Visible(value).(glua.LNumber)
		if !isNumber {
			g.mismatch(i, "a number", value)
		}
		total += float64(number)
		found = true
	}
	if !found {
		return none
	}
	return vm.Number(total)
}

func nonZero(number vm.Value) vm.Value {
	if number == glua.LNumber(0) {
		return glua.LNil
	}
	return number
}

func (g *merger) generation(previous vm.Value) vm.Value {
	if allCaughtUp(g.members, g.hubGeneration) {
		return vm.Number(g.hubGeneration)
	}
	return valueOr(g.lastObserved(previous), vm.Number(0))
}

// lastObserved returns the hub's value as it is, unless it has to be held back.
func (g *merger) lastObserved(previous vm.Value) vm.Value {
	earlier, _ := generation(previous)
	held := g.heldBack(earlier)
	if held < earlier {
		return vm.Number(held)
	}
	return previous
}

// heldBack returns the generation that the hub shows while a member has not caught up, given the one that it showed.
func (g *merger) heldBack(earlier float64) float64 {
	if slices.ContainsFunc(g.members, func(one member) bool { return one.status == nil }) {
		return karmada.WhileSilent(earlier, g.hubGeneration)
	}
	return earlier
}

// generationIfAny is for a field that a controller may never write.
func (g *merger) generationIfAny(values []vm.Value, previous vm.Value) vm.Value {
	switch {
	case !anyPresent(values):
		return g.lastObserved(previous)
	case !g.hasGeneration: // An object from a file has none to translate to.
		return g.extreme(values, largest)
	default:
		return g.generation(previous)
	}
}

func (g *merger) quantitySum(values []vm.Value) vm.Value {
	if !anyPresent(values) {
		return glua.LNil
	}
	var total resource.Quantity
	for _, value := range values {
		total.Add(kube.Quantity(g.Machine, g.thread, vm.Visible(value)))
	}
	return g.Adopt(total.String())
}

// isFilled is false for nil, "" and an empty table.
func isFilled(value vm.Value) bool {
	if t := asTable(value); t != nil {
		return !t.IsEmpty()
	}
	written, isString := value.(glua.LString)
	return value != glua.LNil && (!isString || written != "")
}

func firstFilled(values iter.Seq2[int, vm.Value]) vm.Value {
	for _, value := range values {
		if isFilled(value) {
			return value
		}
	}
	return glua.LNil
}

// The signs that compare gives to a value that is better than the best so far.
const smallest, largest = -1, 1

// extreme returns the smallest or the largest value.
func (g *merger) extreme(values []vm.Value, sign int) vm.Value {
	best := glua.LNil
	for i, value := range values {
		g.Spend(1)
		switch {
		case !isFilled(value):
		case value.Type() != glua.LTNumber && value.Type() != glua.LTString:
			g.mismatch(i, "a number or a string", value)
		case best == glua.LNil:
			best = value
		case value.Type() != best.Type():
			g.mismatch(i, "a "+best.Type().String(), value)
		case compare(value, best)*sign > 0:
			best = value
		}
	}
	return best
}

// compare orders two numbers, or two strings: as times if both are.
func compare(a, b vm.Value) int {
	if left, isNumber := vm.Visible(a).(glua.LNumber); isNumber {
		return cmp.Compare(left, vm.Visible(b).(glua.LNumber))
	}
	if max(len(a.String()), len(b.String())) > maxScalarText {
		return cmp.Compare(a.String(), b.String())
	}
	left, err := time.Parse(time.RFC3339, a.String())
	if err != nil {
		return cmp.Compare(a.String(), b.String())
	}
	right, err := time.Parse(time.RFC3339, b.String())
	if err != nil {
		return cmp.Compare(a.String(), b.String())
	}
	return left.Compare(right)
}

// same returns the value on which the members that have one agree.
func (g *merger) same(values []vm.Value) vm.Value {
	common, commonIdentity := glua.LNil, ""
	for _, value := range values {
		g.Spend(1)
		if !isFilled(value) || value == common {
			continue
		}
		identity := g.identity(value)
		if common == glua.LNil {
			common, commonIdentity = value, identity
		}
		if identity != commonIdentity {
			return glua.LNil
		}
	}
	return common
}

// messages returns the text that every member has, or else each text after the name of its cluster.
func (g *merger) messages(values []vm.Value) vm.Value {
	var parts []string
	for i, value := range values {
		if !isFilled(value) {
			continue
		}
		if value.Type() != glua.LTString {
			g.mismatch(i, "a string", value)
		}
		g.Charge(len(value.String()))
		parts = append(parts, g.members[i].cluster+"="+value.String())
	}
	common := g.same(values)
	unanimous := len(parts) == len(values) && common != glua.LNil
	if parts == nil || unanimous {
		return common
	}
	return g.message("", parts)
}

// vote returns decisive if any member does, where no value counts as false.
func (g *merger) vote(values []vm.Value, decisive, otherwise glua.LBool) vm.Value {
	if !anyPresent(values) {
		return glua.LNil
	}
	result := otherwise
	for i, value := range values {
		truth, isBoolean := value.(glua.LBool)
		if !isBoolean && value != glua.LNil {
			g.mismatch(i, "a boolean", value)
		}
		if truth == decisive {
			result = decisive
		}
	}
	return result
}

// worst takes {"worst", values from worst to best..., by = path, missing = value}, and
// returns the whole value of the first member that ranks worst. What is not listed ranks worst of all.
func (g *merger) worst(rule *vm.Table, values []vm.Value) vm.Value {
	by, missing := text(rule.Field("by")), rule.Field("missing")
	result, worstRank := glua.LNil, math.MaxInt
	for _, value := range values {
		ranked := g.first(vm.Visible(value), by)
		if !isFilled(ranked) {
			value, ranked = missing, g.first(missing, by)
		}
		if ranked == glua.LNil {
			continue
		}
		rank := g.rankIn(rule, ranked)
		if rank < worstRank {
			result, worstRank = value, rank
		}
	}
	return result
}

// rankIn returns the position of value in a "worst" rule. One that is not listed gets 1, the place of the rule's name.
func (g *merger) rankIn(rule *vm.Table, value vm.Value) int {
	for rank := rule.Len(); rank > 1; rank-- {
		if rule.At(rank) == value {
			return rank
		}
		g.Spend(1)
	}
	return 1
}
