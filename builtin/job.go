package builtin

import (
	"fmt"

	"github.com/kinterpret/kinterpret/interpreter"
)

const (
	jobComplete           = "Complete"
	jobFailed             = "Failed"
	jobFailureTarget      = "FailureTarget"
	jobSuccessCriteriaMet = "SuccessCriteriaMet"
	jobSuspended          = "Suspended"
)

var jobCounters = counters{{name: "active"}, {name: "succeeded"}, {name: "failed"}}

func jobHooks() interpreter.Hooks {
	return templatePods.withReplicas(jobReplicas, interpreter.Hooks{
		ReviseReplica:   revise("parallelism"),
		Retain:          retain(retainJob),
		ReflectStatus:   reflectPart(jobReport),
		AggregateStatus: aggregateJob,
		InterpretHealth: read(jobHealth),
		GetDependencies: read(templatePods.dependencies),
		GetRelations:    relations(templatePods.classes),

		GetPodTemplates:    templatePods.templates(jobSelector),
		InterpretLifecycle: read(jobLifecycle),
		InterpretPlacement: read(jobPlacement),
		Suspend:            suspendJob,
		ReviseComponents:   reviseComponent(resizeJob),
		Divide:             divide(divideJob),
	})
}

// resizeJob does not raise completions to admit a count: they are the work to be done, and cannot change.
func resizeJob(draft field, count int32) {
	if completions := draft.Get("spec", "completions"); completions.Exists() && completions.Int32() < count {
		completions.Fail(fmt.Errorf("a Job with %d completions cannot run %d pods", completions.Int32(), count))
	}
	setCount(draft, "parallelism", count)
}

func jobReplicas(object field) int32 {
	parallelism := countOrOne(object.Get("spec", "parallelism"))
	if completions := object.Get("spec", "completions"); completions.Exists() {
		return min(parallelism, completions.Int32())
	}
	return parallelism
}

func jobReport(status field) map[string]any {
	report := jobCounters.of(status)
	if conditions := status.Get("conditions").List(); len(conditions) > 0 {
		report["conditions"] = conditions
	}
	for _, key := range [...]string{"startTime", "completionTime"} {
		putTime(report, key, timeOf(status.Get(key)))
	}
	return report
}

// jobOutcome returns the type of the condition that finished a Job, or "", and that condition.
func jobOutcome(status field) (string, field) {
	for entry := range status.Get("conditions").Items() {
		outcome := entry.Get("type").Text()
		if (outcome == jobComplete || outcome == jobFailed) && entry.Get("status").Text() == "True" {
			return outcome, entry
		}
	}
	return "", field{}
}

func jobHealth(object field) health {
	status := object.Get("status")
	switch outcome, cause := jobOutcome(status); outcome {
	case jobFailed:
		return unhealthy(interpreter.StateDegraded, because("the job has failed", cause))
	case jobComplete:
		return healthy(interpreter.StateHealthy, "the job is complete")
	}
	if cause, failing := condition(status, jobFailureTarget, "True"); failing {
		return healthy(interpreter.StateDegraded, because("the job is about to fail", cause))
	}
	if isBlank(status) {
		return unhealthy(interpreter.StateProgressing, notSeen)
	}
	if object.Get("spec", "suspend").Bool() {
		return healthy(interpreter.StateSuspended, "the job is suspended")
	}
	if _, stillSuspended := condition(status, jobSuspended, "True"); stillSuspended {
		return unhealthy(interpreter.StateProgressing, "the controller has not resumed it yet")
	}
	return healthy(interpreter.StateProgressing, jobPods(status))
}

func jobPods(status field) string {
	return fmt.Sprintf("pods: %d active, %d succeeded, %d failed",
		status.Get("active").Int32(), status.Get("succeeded").Int32(), status.Get("failed").Int32())
}
