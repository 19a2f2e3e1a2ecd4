package kit

import (
	"cmp"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/interpreter"
)

const (
	healthy     = glua.LString(interpreter.StateHealthy)
	progressing = glua.LString(interpreter.StateProgressing)
	degraded    = glua.LString(interpreter.StateDegraded)
	suspended   = glua.LString(interpreter.StateSuspended)
	unknown     = glua.LString(interpreter.StateUnknown)

	unseenMessage     = glua.LString("the controller has not seen the latest spec")
	notResumedMessage = glua.LString("the controller has not resumed it yet")
)

var conditionOptions = []string{"ready", "failed", "waiting", "fatal", "suspend"}

func (s scope) conditionHealth(object, options *vm.Table) int {
	ready := s.findCondition(field(object, "status", "conditions"), cmp.Or(text(options.Field("ready")), "Ready"), "")
	failure := s.failureOf(object, options, ready)
	isSuspended := s.readSwitch(options.Field("suspend")).isOn(object)
	switch {
	case isSuspended && failure != glua.LNil:
		return s.results(glua.LFalse, degraded, s.words("suspended after a failure: ", text(s.explanation(failure))))
	case isSuspended:
		return s.results(glua.LTrue, suspended, glua.LString("reconciliation is suspended"))
	case isOutdated(object, valueOr(failure, ready)):
		return s.results(glua.LFalse, progressing, unseenMessage)
	case failure != glua.LNil:
		return s.results(glua.LFalse, degraded, s.explanation(failure))
	case ready == glua.LNil:
		return s.results(glua.LFalse, progressing, glua.LString("the controller has not reported readiness"))
	case statusOf(ready) != "True":
		return s.results(glua.LFalse, progressing, s.explanation(ready))
	case lags(object, object.Field("status")):
		return s.results(glua.LFalse, progressing, unseenMessage)
	default:
		return s.results(glua.LTrue, healthy, s.explanation(ready))
	}
}

// isOutdated prefers the condition's own generation, since that of the status can lag during retries.
func isOutdated(object *vm.Table, condition vm.Value) bool {
	if field(condition, observedGeneration) != glua.LNil {
		return lags(object, condition)
	}
	return lags(object, object.Field("status"))
}

// failureOf returns the condition that tells of a fault, or nil.
func (s scope) failureOf(object, options *vm.Table, ready vm.Value) vm.Value {
	failure := s.matchCondition(object, options.Field("failed"))
	if failure != glua.LNil || statusOf(ready) != "False" {
		return failure
	}
	reason, fatal := text(field(ready, "reason")), options.Field("fatal")
	if s.lists(options.Field("waiting"), reason) || fatal != glua.LNil && !s.lists(fatal, reason) {
		return glua.LNil
	}
	return ready
}

var (
	phaseClasses = []string{"healthy", "progressing", "degraded", "suspended"}
	phaseOptions = append([]string{"phase", "message", "noun", "suspend"}, phaseClasses...)
)

func (s scope) phaseHealth(object, options *vm.Table) int {
	noun := cmp.Or(text(options.Field("noun")), "object")
	phase := text(s.first(object, cmp.Or(text(options.Field("phase")), "status.phase")))
	if phase == "" {
		return s.results(glua.LFalse, progressing, s.words("the ", noun, " has no phase yet"))
	}
	class, message := s.classify(options, phaseClasses, phase), s.phaseMessage(object, options, noun, phase)
	toggle := s.readSwitch(options.Field("suspend"))
	switch {
	case class == "suspended":
		return toggle.health(object, message)
	case toggle.isOn(object) && class == "degraded":
		return s.results(glua.LFalse, degraded, message)
	case toggle.isOn(object):
		return s.results(glua.LTrue, suspended, s.words("the ", noun, " is suspended"))
	case lags(object, object.Field("status")):
		return s.results(glua.LFalse, progressing, unseenMessage)
	case class == "healthy":
		return s.results(glua.LTrue, healthy, message)
	case class == "progressing":
		return s.results(glua.LFalse, progressing, message)
	case class == "degraded":
		return s.results(glua.LFalse, degraded, message)
	default:
		return s.results(glua.LTrue, unknown, message)
	}
}

var rolloutOptions = []string{"wanted", "available", "target", "updated", "paused", "failure", "unseen"}

// rolloutHealth takes an object and the counts of its pods.
func (s scope) rolloutHealth() int {
	object, rollout := s.table(1), s.table(2)
	s.checkOptions(rollout, rolloutOptions)
	status := object.Field("status")
	if !isFilled(status) || lags(object, status) || glua.LVAsBool(rollout.Field("unseen")) {
		return s.results(glua.LFalse, progressing, unseenMessage)
	}
	available, target, updated := s.number(rollout, "available"), s.number(rollout, "target"), s.number(rollout, "updated")
	// Pods that are still to be scaled away count too.
	wanted := max(s.number(rollout, "wanted"), updated)
	isPaused, failure := glua.LVAsBool(rollout.Field("paused")), rollout.Field("failure")
	isUpdating := !isPaused && updated < target
	state, prefix := healthy, ""
	if isPaused {
		state, prefix = suspended, "updates are paused; "
	}
	message := s.words(prefix, text(available), " of ", text(wanted), " pods are available")
	switch {
	case !isUpdating && available >= wanted:
		return s.results(glua.LTrue, state, message)
	case glua.LVAsBool(failure):
		return s.results(glua.LFalse, degraded, s.explanation(failure))
	case isUpdating:
		return s.results(glua.LFalse, progressing, s.words(text(updated), " of ", text(target), " pods are updated"))
	default:
		return s.results(glua.LFalse, progressing, message)
	}
}

// stillServes takes an object, and the counts of its ready and its wanted pods.
// A status rarely tells routine work from a first start, so the counts decide: a restart leaves
// half of the pods, and only an edit, such as a large scale-up, explains fewer.
func (s scope) stillServes() vm.Value {
	object, ready, wanted := s.table(1), s.thread.OptNumber(2, 0), s.thread.CheckNumber(3)
	if ready <= 0 || lags(object, object.Field("status")) {
		return glua.LFalse
	}
	wasEdited := generationOf(object) > 1
	return glua.LBool(wasEdited || 2*ready >= wanted)
}

// pausedHealth takes the counts of ready and of existing pods, and a message. No routine work goes on
// while an operator is paused, so a pod that is not ready is a fault, and only half of them can make up for it.
func (s scope) pausedHealth() int {
	ready, existing, message := s.thread.OptNumber(1, 0), s.thread.OptNumber(2, 0), s.thread.CheckString(3)
	if ready >= existing {
		return s.results(glua.LTrue, suspended, glua.LString(message))
	}
	return s.results(glua.LBool(2*ready >= existing), degraded, s.words(message, "; ", text(ready), " of ", text(existing), " are ready"))
}

// number reads a field that is a number, or absent for 0.
func (s scope) number(table vm.Value, name string) glua.LNumber {
	value := field(table, name)
	number, isNumber := value.(glua.LNumber)
	if !isNumber && !isAbsent(value) {
		s.thread.RaiseError("%s: want a number, got a %s", name, value.Type())
	}
	return number
}
