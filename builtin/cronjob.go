package builtin

import (
	"fmt"
	"time"

	"github.com/kinterpret/kinterpret/interpreter"
)

func cronJobHooks() interpreter.Hooks {
	pods := podsAt{"spec", "jobTemplate", "spec", "template", "spec"}
	return interpreter.Hooks{
		Retain: retain(func(draft, observed field) {
			keepAdmitted(draft, observed, "spec", "jobTemplate", "spec", "template")
		}),
		AggregateStatus: aggregate(mergeCronJob),
		InterpretHealth: read(cronJobHealth),
		GetDependencies: read(pods.dependencies),
		GetRelations:    relations(pods.classes),

		GetPodTemplates:    pods.templates(noSelector),
		InterpretLifecycle: read(cronJobLifecycle),
		InterpretPlacement: single("each copy would run the job on every schedule"),
		Suspend:            suspend,
	}
}

func mergeCronJob(template field, members []member) map[string]any {
	status := statusToChange(template)
	var active []any
	var scheduled, succeeded time.Time
	for _, one := range members {
		for job := range one.status.Get("active").Items() {
			if content := job.Object(); content != nil {
				active = append(active, content)
			}
		}
		scheduled = later(scheduled, timeOf(one.status.Get("lastScheduleTime")))
		succeeded = later(succeeded, timeOf(one.status.Get("lastSuccessfulTime")))
	}
	delete(status, "active")
	if len(active) > 0 {
		status["active"] = active
	}
	putTime(status, "lastScheduleTime", scheduled)
	putTime(status, "lastSuccessfulTime", succeeded)
	return status
}

// cronJobHealth is always healthy: a failed run is no reason to move the schedule.
func cronJobHealth(object field) health {
	status := object.Get("status")
	scheduled, succeeded := timeOf(status.Get("lastScheduleTime")), timeOf(status.Get("lastSuccessfulTime"))
	switch active := len(status.Get("active").List()); {
	case object.Get("spec", "suspend").Bool():
		return healthy(interpreter.StateSuspended, "the schedule is suspended")
	case active > 0:
		return healthy(interpreter.StateHealthy, fmt.Sprintf("jobs: %d active", active))
	case scheduled.After(succeeded):
		return healthy(interpreter.StateDegraded, "the run scheduled at "+timeText(scheduled)+" did not succeed")
	case succeeded.IsZero():
		return healthy(interpreter.StateHealthy, "no run has been due yet")
	default:
		return healthy(interpreter.StateHealthy, "the last run succeeded at "+timeText(succeeded))
	}
}
