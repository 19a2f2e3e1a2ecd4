package builtin

import (
	"fmt"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

func disruptionBudgetHooks() interpreter.Hooks {
	status := newRollout(
		counter{name: "disruptionsAllowed", always: true}, counter{name: "currentHealthy", always: true},
		counter{name: "desiredHealthy", always: true}, counter{name: "expectedPods", always: true},
	)
	// As in a real status, the condition holds when disruptionsAllowed is above 0.
	status.conditions.rules = []conditionRule{{conditionType: "DisruptionAllowed", isAny: true, faultReason: "SyncFailed"}}
	status.reportMore, status.mergeMore = reportDisruptedPods, mergeDisruptedPods
	return interpreter.Hooks{
		ReflectStatus:      read(status.reflect),
		AggregateStatus:    status.aggregate,
		InterpretHealth:    read(budgetHealth),
		Divide:             divide(divideBudget),
		InterpretPlacement: divided,
		GetRelations:       relations(budgetPods),
	}
}

func reportDisruptedPods(status field, report map[string]any) {
	pods := jsonvalue.As[map[string]string](status.Get("disruptedPods"))
	if len(pods) > 0 {
		report["disruptedPods"] = pods
	}
}

func mergeDisruptedPods(members []member, status map[string]any) {
	delete(status, "disruptedPods")
	disrupted := map[string]any{}
	for _, one := range members {
		for pod, since := range jsonvalue.As[map[string]string](one.status.Get("disruptedPods")) {
			disrupted[one.cluster+"/"+pod] = since
		}
	}
	if len(disrupted) > 0 {
		status["disruptedPods"] = disrupted
	}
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
