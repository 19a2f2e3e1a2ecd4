// Package convention reads an object of any kind by what controllers commonly
// write. It is behind derive.Conventions and, through kit, the derived scripts.
//
// There are three steps. [read] goes through the status, and each condition, state word, flag
// and counter gives a signal with a tone, from good to broken. The strongest one wins. The spec's
// switches and the object's age may then overrule it, and its tone becomes a health or a phase.
//
// Each decision on the way is a [table], with a row and an example for each rule. A field of
// an unexpected type is no error here: it is some other convention, and says nothing.
package convention

import (
	"slices"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/signs"
)

// Options adjust [Health].
type Options struct {
	// IgnoreGeneration is for a kind without a status subresource, where each write of the status raises the generation again.
	IgnoreGeneration bool
	// Spend, if set, is told of each condition and field that is read.
	Spend func(items int)
}

type signal struct {
	tone    tone
	message string
	// isCurrent is true if the signal itself names the object's generation.
	isCurrent bool
	// isState is true for a word such as a phase, which unlike a condition is never left behind.
	isState bool
}

// reading is what one object says.
type reading struct {
	metadata, spec, status jsonvalue.Field
	generation             int64
	// isAwaited is true for a job whose kind is not called one.
	isJob, isAwaited bool
	spend            func(int)

	conditions []condition
	strongest  signal
	// strongestPart is about a piece of the object, and strongestVital about one that it cannot do without.
	strongestPart, strongestVital signal
	// hasOldConditions is true if some were passed over, as they are of an older spec.
	hasOldConditions bool
	// outcome is the first signal of a successful end.
	outcome signal
	isStale bool
	// isResuming is true if the status still says that it is suspended, and the spec no longer does.
	isResuming bool
	// hasFailedState is true if a state word says that it has failed for good.
	hasFailedState bool
	// suspension names the switch that is on, or is "".
	suspension string
	// isSwitchedOn is true if the spec says, explicitly, not to suspend.
	isSwitchedOn bool
}

// attachments list a status for each thing that an object is attached to, as in the Gateway API and OpenShift's routes.
var attachments = []string{"parents", "ancestors", "listeners", "ingress", "bindings"}

func read(object map[string]any, options Options) *reading {
	r := listen(object, options)
	r.settle()
	return r
}

// listen gathers the signals.
func listen(object map[string]any, options Options) *reading {
	root := jsonvalue.Read(object)
	r := &reading{metadata: root.Get("metadata"), spec: root.Get("spec"), status: root.Get("status"), spend: options.Spend}
	if r.spend == nil {
		r.spend = func(int) {}
	}
	if !options.IgnoreGeneration {
		r.generation, _ = countAt(r.metadata.Get("generation"))
	}
	observed, isObserved := generationAt(r.status.Get("observedGeneration"))
	r.isStale = isObserved && observed < r.generation && !options.IgnoreGeneration
	r.isJob = signs.IsJobSpec(root.Get("kind").Text(), r.spec)
	r.isAwaited = r.isJob && !mentions(root.Get("kind").Text(), "job")

	r.conditions = r.conditionsAt(r.status.Get("conditions"))
	r.hearConditions(r.conditions)
	for _, name := range attachments {
		for item := range r.status.Get(name).Items() {
			r.spend(1)
			r.hearConditions(r.conditionsAt(item.Get("conditions")))
		}
	}
	r.hearStates()
	switch r.strongest.tone {
	case good, serving, impaired:
		r.hear(r.strongestVital)
		if r.strongestPart.tone == broken {
			r.hear(signal{tone: impaired, message: r.strongestPart.message})
		}
	case finished, asItSays:
	case silent, unready, refused, busy, paused, broken:
		r.hear(r.strongestPart)
	}
	r.hearCounters()
	r.hearErrors()
	r.suspension, r.isSwitchedOn = r.readSwitches()
	return r
}

func (r *reading) hear(s signal) {
	// A running training job is as it should be, while a backup or a pipeline is awaited, until it is "ready".
	if r.isAwaited && s.tone == good && (mentions(s.message, "running") || mentions(s.message, "active")) {
		s.tone = serving
	}
	if s.tone == finished && r.outcome.tone == silent {
		r.outcome = s
	}
	if s.tone > r.strongest.tone {
		r.strongest = s
	}
}

// A settlement is what becomes of the strongest signal once the whole object has been read.
type settlement int

const (
	stands settlement = iota
	yieldsToTheEnd
	isOutOfDate
	hasNotStarted
	isBeingResumed
)

// settlements let the spec's switches and a job's end overrule what they leave behind in the status.
// An example is the fields of an object of generation 2.
var settlements = table[*reading, settlement]{
	{`kind: Job, status: {conditions: [{type: Complete}, {type: Restarting}]}`, func(r *reading) bool {
		outweighsTheEnd := r.strongest.tone == broken || (r.strongest.isState && r.strongest.tone >= busy)
		return r.isJob && r.outcome.tone == finished && !outweighsTheEnd
	}, yieldsToTheEnd},
	{`status: {conditions: [{type: Degraded, observedGeneration: 1}]}`, func(r *reading) bool {
		return r.strongest.tone == silent && r.hasOldConditions
	}, isOutOfDate},
	{`kind: Job, status: {conditions: [{type: Created}]}`, func(r *reading) bool {
		return r.strongest.tone == silent && r.isJob && slices.ContainsFunc(r.conditions, isCreation)
	}, hasNotStarted},
	{`spec: {suspend: false}, status: {phase: Suspended}`, func(r *reading) bool {
		return r.isSwitchedOn && r.strongest.tone == paused && mentions(r.strongest.message, "suspended")
	}, isBeingResumed},
	{`status: {phase: Running}`, nil, stands},
}

func (r *reading) settle() {
	switch settlements.decide(r) {
	case yieldsToTheEnd:
		r.strongest = r.outcome
	case isOutOfDate:
		r.isStale = true
	case hasNotStarted:
		r.strongest = signal{tone: busy, message: "it is not running"}
	case isBeingResumed:
		r.strongest, r.isResuming = signal{tone: busy, message: "it is being resumed"}, true
	case stands:
	}
}

func isCreation(c condition) bool { return c.kind == "Created" }

func mentions(text, word string) bool { return slices.Contains(wordsOf(text), word) }

func (r *reading) hasEnded() bool {
	return r.isJob && (r.strongest.tone == finished || r.strongest.tone == broken)
}

// isTakenOn holds for a job that its controller has seen and is getting to run. One with a Ready condition goes by that.
func (r *reading) isTakenOn() bool {
	isOnItsWay := r.strongest.tone == busy && !r.isResuming && !mentions(r.strongest.message, "terminating")
	return r.isJob && isOnItsWay && !r.hasRole(Summary)
}

func (r *reading) hasRole(role Role) bool {
	return slices.ContainsFunc(r.conditions, func(c condition) bool { return c.role == role })
}
