package kit

import (
	"cmp"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// conditions takes {"conditions", {Type = policy, ["*"] = policy}, named =}, and gives one condition of each type.
func (g *merger) conditions(rule *vm.Table, lists []vm.Value, previous vm.Value) vm.Value {
	var policies *vm.Table
	nameClusters := false
	if rule != nil {
		policies = asTable(rule.At(2))
		nameClusters = glua.LVAsBool(rule.Field("named"))
	}
	var merged []vm.Value
	values := g.newColumn()
	defer g.release(values)
	for _, ofType := range g.groups(lists, previous, typeOf) {
		ofType.spread(values)
		policy := g.policyFor(policies, ofType.key)
		condition := g.condition(ofType.key, values, policy, nameClusters)
		if condition != nil {
			g.stamp(condition, values, ofType.previous)
			merged = append(merged, condition)
		}
	}
	return g.listOf(merged)
}

func typeOf(condition vm.Value) string { return text(field(condition, "type")) }

func (g *merger) policyFor(policies *vm.Table, conditionType string) string {
	if policies == nil {
		return "all"
	}
	for names, policy := range policies.Pairs {
		for name := range g.namesIn(text(names)) {
			g.Spend(1)
			if name == conditionType {
				return text(policy)
			}
		}
	}
	return cmp.Or(text(policies.Field(otherFields)), "all")
}

func statusOf(condition vm.Value) string {
	if status := text(field(condition, "status")); status == "True" || status == "False" {
		return status
	}
	return "Unknown"
}

// condition merges the conditions of one type, or returns nil to leave the type out.
func (g *merger) condition(conditionType string, values []vm.Value, policy string, nameClusters bool) *vm.Table {
	g.Spend(4 * len(values))
	precedence := [...]string{"False", "Unknown", "True"}
	switch policy {
	case "any":
		slices.Reverse(precedence[:])
	case "drop":
		return nil
	case "all", "worst", "unanimous":
	default:
		g.thread.RaiseError("%s has the unknown policy %.64q for %.64q", g.place(), policy, conditionType)
	}
	status, deciding := decide(values, precedence)
	merged := g.copyAll(g.NewObject(), asTable(values[deciding[0]]))
	// True comes last in all but "any", so there the members that did not decide are silent.
	incomplete := status == "True" && len(deciding) < len(values)
	switch {
	case incomplete && policy == "unanimous":
		return nil
	case incomplete && policy == "all":
		merged.SetField("status", glua.LString("Unknown"))
		merged.SetField("reason", glua.LString(karmada.PendingReason))
		merged.SetField("message", g.message("no report from ", g.clustersWithout(values)))
	case nameClusters || !g.agree(values, deciding):
		merged.SetField("message", g.message("", g.namedMessages(values, deciding)))
	}
	return merged
}

// decide returns the first status in precedence that any condition has, and the indexes of the members that have it.
func decide(conditions []vm.Value, precedence [3]string) (status string, deciding []int) {
	for _, status = range precedence {
		for i, condition := range conditions {
			if condition != glua.LNil && statusOf(condition) == status {
				deciding = append(deciding, i)
			}
		}
		if deciding != nil {
			break
		}
	}
	return status, deciding
}

// agree reports whether every member decided, with one message.
func (g *merger) agree(conditions []vm.Value, deciding []int) bool {
	if len(deciding) < len(conditions) {
		return false
	}
	message := text(field(conditions[0], "message"))
	for _, condition := range conditions {
		g.Spend(1)
		if text(field(condition, "message")) != message {
			return false
		}
	}
	return true
}

func (g *merger) clustersWithout(values []vm.Value) (clusters []string) {
	for i, value := range values {
		if value == glua.LNil {
			clusters = append(clusters, g.members[i].cluster)
		}
	}
	return clusters
}

// namedMessages returns "cluster=message" for the deciding members, until there is more than a message can hold.
func (g *merger) namedMessages(conditions []vm.Value, deciding []int) (parts []string) {
	length := 0
	for _, i := range deciding {
		message := text(field(conditions[i], "message"))
		part := g.members[i].cluster + "=" + message[:min(len(message), karmada.MaxMessageBytes)]
		parts = append(parts, part)
		length += len(part)
		if length > karmada.MaxMessageBytes {
			break
		}
	}
	return parts
}

func (g *merger) message(prefix string, parts []string) vm.Value {
	return glua.LString(karmada.FitMessage(prefix + g.Join(parts, ", ").String()))
}

// stamp replaces a member's observedGeneration, which means nothing on the hub,
// with the hub's generation once the condition is current everywhere.
func (g *merger) stamp(merged *vm.Table, values []vm.Value, previous vm.Value) {
	if merged.Field(observedGeneration) == glua.LNil {
		return
	}
	common := g.commonGeneration(values, previous)
	merged.SetField(observedGeneration, vm.Number(common))
}

// commonGeneration returns the hub's generation if every member's condition is about it, and else an earlier one.
func (g *merger) commonGeneration(conditions []vm.Value, previous vm.Value) float64 {
	for i, condition := range conditions {
		if g.members[i].caughtUp(g.hubGeneration, field(condition, observedGeneration)) {
			continue
		}
		if earlier, known := generation(field(previous, observedGeneration)); known {
			return g.heldBack(earlier)
		}
		return max(0, g.hubGeneration-1)
	}
	return g.hubGeneration
}
