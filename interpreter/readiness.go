package interpreter

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/object/signs"
)

// ReadinessState tells whoever waits for an object whether to go on.
type ReadinessState string

// The states. Failed is final, and Degraded may pass.
const (
	ReadinessReady       ReadinessState = "Ready"
	ReadinessInProgress  ReadinessState = "InProgress"
	ReadinessDegraded    ReadinessState = "Degraded"
	ReadinessFailed      ReadinessState = "Failed"
	ReadinessTerminating ReadinessState = "Terminating"
)

// Readiness is the result of [Interpreter.Readiness].
type Readiness struct {
	State   ReadinessState `json:"state"`
	Message string         `json:"message,omitempty"`
}

// Readiness says whether obj is done, by its metadata, lifecycle and health. A job is ready once it
// has succeeded, and anything else when its state is Healthy, or Suspended and healthy. An object
// whose kind has no health is ready as it is, so the error is never [ErrNoHook].
//
// It calls InterpretLifecycle and then InterpretHealth, so a [Trace] is of the latter.
func (in *Interpreter) Readiness(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) (Readiness, error) {
	var knownLifecycle *Lifecycle
	lifecycle, err := in.InterpretLifecycle(ctx, obj, opts...)
	if err == nil {
		knownLifecycle = &lifecycle
	} else if !errors.Is(err, ErrNoHook) {
		return Readiness{}, err
	}
	health, err := in.InterpretHealth(ctx, obj, opts...)
	if errors.Is(err, ErrNoHook) {
		return ReadinessOf(obj, knownLifecycle, nil), nil
	}
	if err != nil {
		return Readiness{}, err
	}
	return ReadinessOf(obj, knownLifecycle, &health), nil
}

// ReadinessOf is [Interpreter.Readiness] for a caller that has asked the two hooks already. nil stands for a hook that the kind lacks.
func ReadinessOf(obj *unstructured.Unstructured, knownLifecycle *Lifecycle, knownHealth *Health) Readiness {
	lifecycle := ptr.Deref(knownLifecycle, Lifecycle{})
	health := ptr.Deref(knownHealth, Health{Healthy: true, State: StateHealthy})
	progress := cmp.Or(lifecycle.Message, health.Message)
	isSuspendedAndHealthy := health.State == StateSuspended && health.Healthy
	// The conventions answer for every kind, also for a ConfigMap, which will never show more.
	hasNothingToShow := health.State == StateUnknown && health.Healthy && kinds.IsKubernetesGroup(obj.GroupVersionKind().Group)
	if hasNothingToShow {
		health = Health{Healthy: true, State: StateHealthy}
	}
	isSettled := health.State == StateHealthy || isSuspendedAndHealthy
	switch {
	case obj.GetDeletionTimestamp() != nil:
		return Readiness{State: ReadinessTerminating, Message: deletionMessage(obj)}
	case lifecycle.Phase == PhaseFailed:
		return Readiness{State: ReadinessFailed, Message: progress}
	case lifecycle.Phase == PhaseSucceeded:
		return Readiness{State: ReadinessReady, Message: progress}
	case health.State == StateDegraded:
		return Readiness{State: ReadinessDegraded, Message: health.Message}
	case !isSettled:
		return Readiness{State: ReadinessInProgress, Message: cmp.Or(health.Message, lifecycle.Message, "it is not healthy yet")}
	case knownLifecycle != nil && signs.IsMeantToEnd(obj):
		return Readiness{State: ReadinessInProgress, Message: strings.TrimSuffix("it has not finished: "+progress, ": ")}
	default:
		return Readiness{State: ReadinessReady, Message: cmp.Or(health.Message, lifecycle.Message)}
	}
}

func deletionMessage(obj *unstructured.Unstructured) string {
	finalizers := obj.GetFinalizers()
	if len(finalizers) == 0 {
		return "it is being deleted"
	}
	return "it is being deleted, and waits for the finalizers " + strings.Join(finalizers, ", ")
}
