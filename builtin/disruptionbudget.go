package builtin

import (
	"fmt"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

var budgetCounters = counters{
	{name: "disruptionsAllowed", always: true}, {name: "currentHealthy", always: true},
	{name: "desiredHealthy", always: true}, {name: "expectedPods", always: true},
}

func disruptionBudgetHooks() interpreter.Hooks {
	return interpreter.Hooks{
		ReflectStatus:      reflectPart(budgetReport),
		AggregateStatus:    aggregate(mergeBudget),
		InterpretHealth:    read(budgetHealth),
		Divide:             divide(divideBudget),
		InterpretPlacement: divided,
	}
}

func budgetReport(status field) map[string]any {
	report := budgetCounters.of(status)
	if pods := jsonvalue.As[map[string]string](status.Get("disruptedPods")); len(pods) > 0 {
		report["disruptedPods"] = pods
	}
	return report
}

func mergeBudget(template field, members []member) map[string]any {
	status := budgetCounters.write(template, map[string]any{}, budgetCounters.total(members))
	disrupted := map[string]any{}
	for _, one := range members {
		for pod, since := range jsonvalue.As[map[string]string](one.status.Get("disruptedPods")) {
			disrupted[one.cluster+"/"+pod] = since
		}
	}
	if len(disrupted) > 0 {
		status["disruptedPods"] = disrupted
	}
	return status
}

func budgetHealth(object field) health {
	// A failed sync leaves the counters and the observed generation as they were.
	cause, blocked := condition(object.Get("status"), "DisruptionAllowed", "False")
	if blocked && cause.Get("reason").Text() == "SyncFailed" {
		return unhealthy(interpreter.StateDegraded, because("the budget cannot be worked out", cause))
	}
	return onceSeen(budgetProgress)(object)
}

func budgetProgress(object field) health {
	current, desired := object.Get("status", "currentHealthy").Int32(), object.Get("status", "desiredHealthy").Int32()
	message := fmt.Sprintf("healthy pods: %d, with %d required", current, desired)
	if current < desired {
		return unhealthy(interpreter.StateDegraded, message)
	}
	return healthy(interpreter.StateHealthy, message)
}
