package interpreter

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/validate"
)

// Phase is how far an object has come.
type Phase string

// The phases. Succeeded and Failed are final: a job that will be retried is Running.
const (
	PhasePending Phase = "Pending"
	PhaseRunning Phase = "Running"
	// PhaseSuspended is also the phase of an object whose controller waits for a person.
	PhaseSuspended Phase = "Suspended"
	PhaseSucceeded Phase = "Succeeded"
	PhaseFailed    Phase = "Failed"
)

// IsFinal reports whether the object will never run again.
func (p Phase) IsFinal() bool { return p == PhaseSucceeded || p == PhaseFailed }

// Lifecycle is the result of InterpretLifecycle.
type Lifecycle struct {
	Phase   Phase  `json:"phase"`
	Message string `json:"message,omitempty"`
}

// InterpretLifecycle says whether obj waits, runs or has finished. Only kinds that can finish or be suspended have the hook.
func (in *Interpreter) InterpretLifecycle(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) (Lifecycle, error) {
	return answer(ctx, in, call{op: v1alpha1.InterpreterOperationInterpretLifecycle, request: Request{Object: obj}}, opts,
		func(hooks Hooks, request Request) (Lifecycle, error) {
			lifecycle, err := hooks.InterpretLifecycle(ctx, request)
			if err != nil {
				return lifecycle, err
			}
			return lifecycle, validate.Phase(string(lifecycle.Phase))
		})
}

// Suspend returns a copy of obj that is suspended, or resumed, by its kind's own
// switch. It is idempotent. Whether running pods stop depends on the kind.
func (in *Interpreter) Suspend(ctx context.Context, obj *unstructured.Unstructured, suspended bool, opts ...CallOption) (*unstructured.Unstructured, error) {
	return in.answerObject(ctx, call{op: v1alpha1.InterpreterOperationSuspend, request: Request{Object: obj, Suspended: suspended}}, opts,
		func(hooks Hooks, request Request) (*unstructured.Unstructured, error) {
			return hooks.Suspend(ctx, request)
		})
}
