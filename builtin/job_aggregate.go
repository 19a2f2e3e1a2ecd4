package builtin

import (
	"cmp"
	"maps"
	"strings"
	"time"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/kueue"
)

// jobTally is what the members of a Job say together.
type jobTally struct {
	failedIn                []string
	allComplete, allStarted bool
	// isEnding is set while a member that is bound to fail waits for its pods to end.
	isEnding            bool
	firstStart, lastEnd time.Time
}

func tallyJob(members []member) jobTally {
	tally := jobTally{allComplete: len(members) > 0, allStarted: true}
	for _, one := range members {
		outcome, _ := jobOutcome(one.status)
		_, isDoomed := condition(one.status, jobFailureTarget, "True")
		if outcome == jobFailed || isDoomed {
			tally.failedIn = append(tally.failedIn, one.cluster)
		}
		tally.isEnding = tally.isEnding || (isDoomed && outcome == "")
		tally.allComplete = tally.allComplete && outcome == jobComplete
		tally.lastEnd = later(tally.lastEnd, timeOf(one.status.Get("completionTime")))
		switch start := timeOf(one.status.Get("startTime")); {
		case start.IsZero():
			tally.allStarted = false
		case tally.firstStart.IsZero() || start.Before(tally.firstStart):
			tally.firstStart = start
		}
	}
	return tally
}

// From Kubernetes 1.32 on, Complete must come with SuccessCriteriaMet. Up to
// 1.30, only a Job with a success policy may have that condition. 1.31 takes either.
var (
	aggregateJob = aggregate(func(template field, members []member) map[string]any {
		return mergeJob(template, members, true)
	})
	aggregateJobBefore131 = aggregate(func(template field, members []member) map[string]any {
		return mergeJob(template, members, template.Get("spec", "successPolicy").Exists())
	})
)

// mergeJob keeps to what an API server accepts as the next status of a Job. It
// never goes back, even if a member leaves. A finished Job has a start time and
// no active pods, and only a complete one has a completion time.
func mergeJob(template field, members []member, withCriteriaMet bool) map[string]any {
	previous := template.Get("status")
	if outcome, _ := jobOutcome(previous); outcome != "" {
		return nil
	}
	sums := jobCounters.total(members)
	for i, counter := range jobCounters {
		if counter.name != "active" {
			sums[i] = max(sums[i], int64(previous.Get(counter.name).Int32()))
		}
	}
	status := jobCounters.write(template, map[string]any{}, sums)
	_, running := status["active"]

	tally, now := tallyJob(members), time.Now()
	tally.allComplete = tally.allComplete && hasItsCompletions(template, jsonvalue.Read(status).Get("succeeded").Int())
	conditions, outcome := jobConditions(previous, tally, running, withCriteriaMet, now)
	putConditions(status, append(conditions, jobSuspension.merge(previous, members)...))

	start := timeOf(previous.Get("startTime"))
	switch {
	case !start.IsZero():
	case outcome != "":
		start = cmp.Or(tally.firstStart, tally.lastEnd, now)
	case tally.allStarted:
		start = tally.firstStart
	}
	putTime(status, "startTime", start)
	if outcome == jobComplete {
		putTime(status, "completionTime", later(start, cmp.Or(tally.lastEnd, now)))
	}
	return status
}

// hasItsCompletions reports whether the work is done, also that of a member which is missing from the items.
// A success policy lets a Job complete with fewer, and such a Job is never divided. So does a partial admission by Kueue.
func hasItsCompletions(template field, succeeded int64) bool {
	spec := template.Get("spec")
	return spec.Get("successPolicy").Exists() || kueue.MayLowerCompletions(template) || succeeded >= spec.Get("completions").Int()
}

// jobSuspension is True once every part that has not finished is suspended.
var jobSuspension = conditionRules{timeKeys: []string{"lastProbeTime"}, rules: []conditionRule{{
	conditionType: jobSuspended,
	abstains: func(status field) bool {
		outcome, _ := jobOutcome(status)
		return outcome != ""
	},
}}}

// jobConditions returns the conditions to write, and the type of the one that finishes the Job, if any.
func jobConditions(previous field, tally jobTally, running, withCriteriaMet bool, now time.Time) (conditions []any, outcome string) {
	add := func(conditionType, reason, message string) {
		entry := map[string]any{"type": conditionType, "status": "True", "lastProbeTime": timeText(now), "lastTransitionTime": timeText(now)}
		if written, found := condition(previous, conditionType, "True"); found {
			entry = maps.Clone(written.Object())
		}
		entry["reason"], entry["message"] = reason, message
		conditions = append(conditions, entry)
	}
	target, doomed := condition(previous, jobFailureTarget, "True")
	_, succeeding := condition(previous, jobSuccessCriteriaMet, "True")

	if doomed || len(tally.failedIn) > 0 {
		reason, message := "JobFailed", "Job executed failed in member clusters "+strings.Join(tally.failedIn, ",")
		if len(tally.failedIn) == 0 {
			reason, message = target.Get("reason").Text(), target.Get("message").Text()
		}
		add(jobFailureTarget, reason, message)
		if running || tally.isEnding {
			return conditions, ""
		}
		add(jobFailed, reason, message)
		return conditions, jobFailed
	}
	if tally.allComplete && !running {
		add(jobComplete, "Completed", "Job completed")
		outcome = jobComplete
	}
	if (outcome == jobComplete && withCriteriaMet) || succeeding {
		add(jobSuccessCriteriaMet, "CompletionsReached", "All member clusters have met success criteria")
	}
	return conditions, outcome
}
