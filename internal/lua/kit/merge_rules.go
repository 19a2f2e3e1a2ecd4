package kit

import (
	"cmp"
	"math"
	"slices"
	"time"

	glua "github.com/yuin/gopher-lua"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// named applies a rule by its name. The rule's table, with its arguments, may be nil.
func (g *merger) named(name string, rule *vm.Table, values []vm.Value, previous vm.Value) vm.Value {
	switch name {
	case "sum":
		return g.sum(values, glua.LNil)
	case "count":
		return g.sum(values, vm.Number(0))
	case "quantity":
		return g.quantitySum(values)
	case "min":
		return g.extreme(values, -1)
	case "max":
		return g.extreme(values, 1)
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
		return g.listOf(g.concat(values), math.MaxInt)
	case "union":
		return g.listOf(g.union(values), math.MaxInt)
	case "byKey":
		return g.byKey(g.arguments(name, rule), values, previous)
	case "conditions":
		return g.conditions(rule, values, previous)
	case "generation":
		if allCaughtUp(g.members, g.hubGeneration) {
			return vm.Number(g.hubGeneration)
		}
		return memberWins(vm.Number(0), previous)
	case "drop":
		return glua.LNil
	default:
		g.thread.RaiseError("%s has the unknown rule %.64q", g.place(), name)
		return nil
	}
}

func (g *merger) arguments(name string, rule *vm.Table) *vm.Table {
	if rule == nil || rule.Len() < 2 {
		g.thread.RaiseError("the rule %q for %s needs arguments", name, g.place())
	}
	return rule
}

func (g *merger) sum(values []vm.Value, none vm.Value) vm.Value {
	total, found := 0.0, false
	for i, value := range values {
		if number, isNumber := vm.Visible(value).(glua.LNumber); isNumber {
			total, found = total+float64(number), true
		} else if value != glua.LNil {
			g.mismatch(i, "a number", value)
		}
	}
	if !found {
		return none
	}
	return vm.Number(total)
}

func (g *merger) quantitySum(values []vm.Value) vm.Value {
	if !slices.ContainsFunc(values, isPresent) {
		return glua.LNil
	}
	var total resource.Quantity
	for _, value := range values {
		total.Add(kube.Quantity(g.Machine, g.thread, vm.Visible(value)))
	}
	return g.Adopt(total.String())
}

func isFilled(value vm.Value) bool {
	if t := asTable(value); t != nil {
		return !t.IsEmpty()
	}
	written, isString := value.(glua.LString)
	return value != glua.LNil && (!isString || written != "")
}

func firstFilled(values func(func(int, vm.Value) bool)) vm.Value {
	for _, value := range values {
		if isFilled(value) {
			return value
		}
	}
	return glua.LNil
}

// extreme returns the largest value for a sign of 1, and the smallest for -1.
func (g *merger) extreme(values []vm.Value, sign int) vm.Value {
	best := glua.LNil
	for i, value := range values {
		switch g.Spend(1); {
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
	if left, err := time.Parse(time.RFC3339, a.String()); err == nil {
		if right, err := time.Parse(time.RFC3339, b.String()); err == nil {
			return left.Compare(right)
		}
	}
	return cmp.Compare(a.String(), b.String())
}

// same returns the value on which the members that have one agree.
func (g *merger) same(values []vm.Value) vm.Value {
	common, identity := glua.LNil, ""
	for _, value := range values {
		switch g.Spend(1); {
		case !isFilled(value) || value == common:
		case common == glua.LNil:
			common, identity = value, g.identity(value)
		case g.identity(value) != identity:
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
	if common := g.same(values); parts == nil || len(parts) == len(values) && common != glua.LNil {
		return common
	}
	return g.message("", parts)
}

// vote returns decisive if any member does, where no value counts as false.
func (g *merger) vote(values []vm.Value, decisive, otherwise glua.LBool) vm.Value {
	if !slices.ContainsFunc(values, isPresent) {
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
		rank := rule.Len()
		for ; rank > 1 && rule.At(rank) != ranked; rank-- {
			g.Spend(1)
		}
		if rank < worstRank {
			result, worstRank = value, rank
		}
	}
	return result
}
