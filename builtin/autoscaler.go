package builtin

import (
	"fmt"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// autoscaling/v1 has no field for these parts of the status, so an API server shows them as annotations.
const (
	autoscalerConditionsAnnotation = "autoscaling.alpha.kubernetes.io/conditions"
	autoscalerMetricsAnnotation    = "autoscaling.alpha.kubernetes.io/current-metrics"
)

func autoscalerV1Hooks() interpreter.Hooks {
	counts := counters{{name: "currentReplicas", always: true}, {name: "desiredReplicas", always: true}}
	return interpreter.Hooks{
		ReflectStatus: reflectPart(counts.of),
		AggregateStatus: aggregate(func(template field, members []member) map[string]any {
			return counts.write(template, map[string]any{}, counts.total(members))
		}),
		InterpretHealth:    read(autoscalerV1Health),
		Divide:             divide(divideAutoscaler),
		InterpretPlacement: divided,
		GetRelations:       relations(scaleTarget),
	}
}

var autoscalerConditions = conditionRules{rules: []conditionRule{
	{conditionType: "AbleToScale"}, {conditionType: "ScalingActive"}, {conditionType: "ScalingLimited", isAny: true},
}}

// autoscalerV2Hooks serve the beta versions too, which differ only in their metrics.
func autoscalerV2Hooks() interpreter.Hooks {
	counts := counters{{name: "currentReplicas"}, {name: "desiredReplicas", always: true}}
	return interpreter.Hooks{
		ReflectStatus: reflectPart(func(status field) map[string]any {
			report := withoutMetrics(counts.of(status))
			putConditions(report, conditionsReport(status))
			return report
		}),
		AggregateStatus: aggregate(func(template field, members []member) map[string]any {
			status := withoutMetrics(counts.write(template, map[string]any{}, counts.total(members)))
			putConditions(status, autoscalerConditions.merge(template.Get("status"), members))
			return status
		}),
		InterpretHealth:    read(func(object field) health { return autoscalerHealth(object, object.Get("status")) }),
		Divide:             divide(divideAutoscaler),
		InterpretPlacement: divided,
		GetRelations:       relations(scaleTarget),
	}
}

// withoutMetrics writes the null that the API's type does. Metrics change constantly and do not add up.
func withoutMetrics(status map[string]any) map[string]any {
	status["currentMetrics"] = nil
	return status
}

func autoscalerV1Health(object field) health {
	annotation := object.Get("metadata", "annotations", autoscalerConditionsAnnotation)
	if annotation.Text() == "" {
		return autoscalerHealth(object, object.Get("status"))
	}
	conditions, err := jsonvalue.Parse([]byte(annotation.Text()))
	annotation.Fail(err)
	status := jsonvalue.Read(map[string]any{
		"conditions":      conditions,
		"currentReplicas": int64(object.Get("status", "currentReplicas").Int32()),
		"desiredReplicas": int64(object.Get("status", "desiredReplicas").Int32()),
	})
	verdict := autoscalerHealth(object, status)
	annotation.Fail(status.Err())
	return verdict
}

// autoscalerHealth is always healthy: the workload runs on while its autoscaler is in trouble.
func autoscalerHealth(object, status field) health {
	if isBlank(status) {
		return healthy(interpreter.StateProgressing, notSeen)
	}
	current := status.Get("currentReplicas").Int32()
	for _, conditionType := range [...]string{"AbleToScale", "ScalingActive"} {
		cause, found := condition(status, conditionType, "False")
		switch {
		case !found:
		case cause.Get("reason").Text() != "ScalingDisabled":
			return healthy(interpreter.StateDegraded, because("the autoscaler cannot scale", cause))
		// The condition outlasts the idleness until the controller next reads metrics.
		case current == 0:
			return healthy(interpreter.StateSuspended, because("the autoscaler is idle", cause))
		}
	}
	// The status names no generation, so this is the only sign that a raised minimum has not been acted on.
	minimum := object.Get("spec", "minReplicas").Int32()
	if current > 0 && current < minimum {
		return healthy(interpreter.StateProgressing, fmt.Sprintf("replicas: %d, below the minimum of %d", current, minimum))
	}
	return healthy(interpreter.StateHealthy, fmt.Sprintf("replicas: %d, with %d desired", current, status.Get("desiredReplicas").Int32()))
}
