package convention

import (
	"slices"

	"github.com/kinterpret/kinterpret/interpreter"
)

// phases are written as [settlements] are.
var phases = table[*reading, interpreter.Phase]{
	{`status: {phase: Succeeded}`, func(r *reading) bool { return r.strongest.tone == finished && endings.decide(r) }, interpreter.PhaseSucceeded},
	{`status: {phase: Failed}`, func(r *reading) bool { return r.strongest.tone == broken && endings.decide(r) && r.hasFailedForGood() }, interpreter.PhaseFailed},
	{`spec: {suspend: true}`, func(r *reading) bool { return r.suspension != "" || r.strongest.tone == paused }, interpreter.PhaseSuspended},
	{`spec: {}`, (*reading).lacksStatus, interpreter.PhasePending},
	{`status: {phase: Creating}`, func(r *reading) bool {
		return r.strongest.tone >= unready && r.strongest.tone <= busy && !r.hasStarted()
	}, interpreter.PhasePending},
	{`status: {phase: Upgrading}`, nil, interpreter.PhaseRunning},
}

// Lifecycle tells how far an object has come. Only evidence makes it final.
func Lifecycle(object map[string]any) interpreter.Lifecycle {
	r := read(object, Options{})
	lifecycle := interpreter.Lifecycle{Phase: phases.decide(r), Message: r.strongest.message}
	switch {
	case lifecycle.Phase == interpreter.PhaseSuspended && r.suspension != "":
		lifecycle.Message = r.suspension
	case r.lacksStatus():
		lifecycle.Message = "it has no status"
	}
	return lifecycle
}

func (r *reading) lacksStatus() bool {
	return r.strongest.tone == silent && len(r.status.Object()) == 0
}

var afterTheStart = vocabulary(`restarting retrying running updating upgrading scaling finalizing completing terminating`)

func (r *reading) hasStarted() bool {
	_, ready, _ := r.counters()
	return ready > 0 || slices.ContainsFunc(wordsOf(r.strongest.message), afterTheStart.Has)
}

var (
	podPhases     = []string{"Pending", "Running", "Succeeded", "Completed", "Failed"}
	lastingPhases = []string{"Healthy", "Ready", "Available"}
)

// endings say whether an object can end: a job can, and so can what has only a job's signals.
var endings = table[*reading, bool]{
	{"kind: Backup", func(r *reading) bool { return r.isJob }, true},
	// A database may be Failed, and recover.
	{`spec: {replicas: 3}, status: {phase: Failed}`, func(r *reading) bool {
		return r.hasRole(Summary) || r.spec.Get("replicas").Exists() || r.spec.Get("schedule").Exists()
	}, false},
	// The outcome is that of its latest piece of work, such as a release.
	{`status: {phase: Healthy, conditions: [{type: Succeeded}]}`, func(r *reading) bool { return slices.Contains(lastingPhases, r.status.Get("phase").Text()) }, false},
	{`status: {conditions: [{type: Complete}]}`, func(r *reading) bool { return r.hasRole(Outcome) || r.status.Get("completionTime").Exists() }, true},
	{`status: {conditions: [{type: Failed}]}`, func(r *reading) bool { return len(r.conditions) == 1 && r.conditions[0].kind == "Failed" }, true},
	{`status: {phase: Failed}`, func(r *reading) bool {
		return len(r.conditions) == 0 && slices.Contains(podPhases, r.status.Get("phase").Text())
	}, true},
	{`status: {state: Failed}`, nil, false},
}

// hasFailedForGood wants more than trouble, such as an image that cannot be pulled, or Failing.
func (r *reading) hasFailedForGood() bool {
	for _, c := range r.conditions {
		hasFailed := c.kind == "Failed" && c.holds()
		hasNotSucceeded := c.kind == "Succeeded" && c.status == "false"
		if hasFailed || hasNotSucceeded {
			return true
		}
	}
	return r.hasFailedState
}

// isFinalFailure holds for a state that a job does not leave.
func isFinalFailure(word string) bool {
	words := wordsOf(word)
	isPlain := len(words) == 1 && finalFailures.Has(words[0])
	return isPlain || word == "PartiallyFailed" || word == "FailedValidation"
}

var finalFailures = vocabulary(`failed error errored cancelled canceled`)
