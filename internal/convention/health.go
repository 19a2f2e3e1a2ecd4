package convention

import (
	"github.com/kinterpret/kinterpret/interpreter"
)

// An overruling is what speaks for an object's health in place of its strongest signal.
type overruling int

const (
	bySignal overruling = iota
	byDeletion
	bySwitch
	byLag
	byQueue
)

// overrulings are written as [settlements] are.
var overrulings = table[*reading, overruling]{
	{`metadata: {deletionTimestamp: now}`, func(r *reading) bool { return r.metadata.Get("deletionTimestamp").Exists() }, byDeletion},
	{`kind: Job, spec: {suspend: true}, status: {phase: Succeeded}`, (*reading).hasEnded, bySignal},
	{`spec: {suspend: true}, status: {phase: Failed}`, func(r *reading) bool { return r.suspension != "" && r.strongest.tone == broken }, bySignal},
	{`spec: {suspend: true}`, func(r *reading) bool { return r.suspension != "" }, bySwitch},
	// Some controllers advance observedGeneration only on success, or not while they are paused.
	{`status: {observedGeneration: 1}`, func(r *reading) bool {
		explainsTheLag := r.strongest.isCurrent && r.strongest.tone >= paused
		return r.isStale && !explainsTheLag
	}, byLag},
	// To wait in a queue is no reason to fail over.
	{`kind: Backup, status: {phase: Queued}`, (*reading).isTakenOn, byQueue},
	{`status: {phase: Ready}`, nil, bySignal},
}

// healthByTone lacks only the message.
var healthByTone = map[tone]interpreter.Health{
	silent:   {Healthy: true, State: interpreter.StateUnknown},
	good:     {Healthy: true, State: interpreter.StateHealthy},
	finished: {Healthy: true, State: interpreter.StateHealthy},
	serving:  {Healthy: true, State: interpreter.StateProgressing},
	impaired: {Healthy: true, State: interpreter.StateDegraded},
	unready:  {State: interpreter.StateProgressing},
	refused:  {State: interpreter.StateDegraded},
	busy:     {State: interpreter.StateProgressing},
	paused:   {Healthy: true, State: interpreter.StateSuspended},
	broken:   {State: interpreter.StateDegraded},
}

// Health judges an object. Without evidence the state is Unknown, and Healthy is true.
func Health(object map[string]any, options Options) interpreter.Health {
	r := read(object, options)
	said := r.strongest
	switch overrulings.decide(r) {
	case byDeletion:
		said = signal{tone: busy, message: "it is being deleted"}
	case bySwitch:
		said = signal{tone: paused, message: r.suspension}
	case byLag:
		said = signal{tone: busy, message: "its controller has not seen the latest spec"}
	case byQueue:
		said.tone = serving
	case bySignal:
	}
	health := healthByTone[said.tone]
	health.Message = said.message
	if said.tone == silent {
		health.Message = "nothing in its status tells its health"
	}
	// A pause holds a rollout, and should leave the pods running.
	if said.tone == paused && !r.isJob && mentions(said.message, "paused") {
		wanted, ready, isCounted := r.counters()
		health.Healthy = !isCounted || ready >= wanted
	}
	return health
}
