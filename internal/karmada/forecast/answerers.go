package forecast

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
)

type hook = v1alpha1.InterpreterOperation

const (
	opCount      = v1alpha1.InterpreterOperationInterpretReplica
	opRevise     = v1alpha1.InterpreterOperationReviseReplica
	opComponent  = v1alpha1.InterpreterOperationInterpretComponent
	opRetain     = v1alpha1.InterpreterOperationRetain
	opStatus     = v1alpha1.InterpreterOperationInterpretStatus
	opAggregate  = v1alpha1.InterpreterOperationAggregateStatus
	opHealth     = v1alpha1.InterpreterOperationInterpretHealth
	opDependency = v1alpha1.InterpreterOperationInterpretDependency
)

// answerers is who can answer one hook of one kind. Karmada asks a customization
// first, then the first webhook by name, and last its own hooks.
type answerers struct {
	// first comes before our webhook, and next after it. Each is a description, or "".
	first, next string
	// live, wanted and unfinished are about our claim.
	live, wanted, unfinished bool
}

// kindHooks has the answerers of each hook of a kind.
type kindHooks map[hook]answerers

func (f *forecaster) hooksOf(kind schema.GroupVersionKind) kindHooks {
	hooks := kindHooks{}
	for _, op := range v1alpha1.Operations() {
		one := f.otherAnswerers(kind, op)
		one.live, one.wanted, one.unfinished = f.Live.Covers(kind, op), f.Wanted.Covers(kind, op), f.Unfinished.Covers(kind, op)
		hooks[op] = one
	}
	return hooks
}

func (f *forecaster) otherAnswerers(kind schema.GroupVersionKind, op hook) (others answerers) {
	others.first, others.next = f.State.Answerers(f.Webhook, kind, op)
	if others.next == "" && f.Release.MayAnswer(kind, op) {
		others.next = "Karmada's own hook"
	}
	return others
}

// ours reports whether we will answer.
func (h kindHooks) ours(op hook) bool { return h[op].first == "" && h[op].wanted }

// gained reports whether we will answer, and Karmada may not have asked us yet.
func (h kindHooks) gained(op hook) bool { return h.ours(op) && (!h[op].live || h[op].unfinished) }

// lost reports whether we will not answer, and Karmada may still hold our answers.
func (h kindHooks) lost(op hook) bool {
	return h[op].first == "" && !h[op].wanted && (h[op].live || h[op].unfinished)
}

// byOthers reports whether anyone answers without us.
func (h kindHooks) byOthers(op hook) bool { return h[op].first != "" || h[op].next != "" }

// answeredBefore and answeredAfter report whether anyone answers at all.
func (h kindHooks) answeredBefore(op hook) bool {
	return h.byOthers(op) || h.lost(op) || (h.ours(op) && !h.gained(op))
}
func (h kindHooks) answeredAfter(op hook) bool { return h.byOthers(op) || h.ours(op) }

func (h kindHooks) changes() bool {
	return slices.ContainsFunc(v1alpha1.Operations(), func(op hook) bool { return h.gained(op) || h.lost(op) })
}

func (h kindHooks) concernsUs() bool { return h.changes() || len(h.allOurs()) > 0 }

func (h kindHooks) allOurs() []hook {
	return slices.DeleteFunc(v1alpha1.Operations(), func(op hook) bool { return !h.ours(op) })
}

// startsResizing reports whether a claim makes Karmada resize a kind that nobody resizes now.
// Where somebody does, the new count and the new revision belong together.
func (f *forecaster) startsResizing(claim claims.Claim) bool {
	if claim.Hook != opRevise || f.Live.Covers(claim.Kind, opRevise) {
		return false
	}
	others := f.otherAnswerers(claim.Kind, opRevise)
	return others.first == "" && others.next == ""
}
