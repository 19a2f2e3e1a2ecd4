package builtin

import (
	"fmt"

	"github.com/kinterpret/kinterpret/interpreter"
)

var autoscalerCounters = counters{{name: "currentReplicas"}, {name: "desiredReplicas", always: true}}

func autoscalerHooks() interpreter.Hooks {
	return interpreter.Hooks{
		ReflectStatus: reflectPart(func(status field) map[string]any { return withoutMetrics(autoscalerCounters.of(status)) }),
		AggregateStatus: aggregate(func(template field, members []member) map[string]any {
			return withoutMetrics(autoscalerCounters.write(template, map[string]any{}, autoscalerCounters.total(members)))
		}),
		InterpretHealth: read(autoscalerHealth),
	}
}

// withoutMetrics writes the null that the API's type does. Metrics change constantly and do not add up.
func withoutMetrics(status map[string]any) map[string]any {
	status["currentMetrics"] = nil
	return status
}

// autoscalerHealth is always healthy: the workload runs on while its autoscaler is in trouble.
func autoscalerHealth(object field) health {
	status := object.Get("status")
	for _, conditionType := range [...]string{"AbleToScale", "ScalingActive"} {
		cause, found := condition(status, conditionType, "False")
		if !found {
			continue
		}
		if cause.Get("reason").Text() == "ScalingDisabled" {
			return healthy(interpreter.StateSuspended, because("the autoscaler is idle", cause))
		}
		return healthy(interpreter.StateDegraded, because("the autoscaler cannot scale", cause))
	}
	return healthy(interpreter.StateHealthy, fmt.Sprintf("replicas: %d, with %d desired",
		status.Get("currentReplicas").Int32(), status.Get("desiredReplicas").Int32()))
}
