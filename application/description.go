package application

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Description is what the reading hooks say of one object. A hook that its kind lacks leaves no trace.
type Description struct {
	Replicas   *int32                        `json:"replicas,omitempty"`
	Requires   *v1alpha1.ReplicaRequirements `json:"requires,omitempty"`
	Components []v1alpha1.Component          `json:"components,omitempty"`
	Placement  *interpreter.Placement        `json:"placement,omitempty"`
	Health     *interpreter.Health           `json:"health,omitempty"`
	Lifecycle  *interpreter.Lifecycle        `json:"lifecycle,omitempty"`
	// Readiness is nil only if the hook for health or the lifecycle failed.
	Readiness    *interpreter.Readiness `json:"readiness,omitempty"`
	Dependencies []Need                 `json:"dependencies,omitempty"`
	// Sources names the source that answered, or failed, each hook.
	Sources map[v1alpha1.InterpreterOperation]string `json:"sources,omitempty"`
	// Failures are in the order in which the hooks were called.
	Failures []Failure `json:"-"`
}

// A Failure is a hook that gave an error.
type Failure struct {
	Operation v1alpha1.InterpreterOperation
	Err       error
}

var describedOperations = []v1alpha1.InterpreterOperation{
	v1alpha1.InterpreterOperationInterpretReplica,
	v1alpha1.InterpreterOperationInterpretComponent,
	v1alpha1.InterpreterOperationInterpretPlacement,
	v1alpha1.InterpreterOperationInterpretHealth,
	v1alpha1.InterpreterOperationInterpretLifecycle,
	v1alpha1.InterpreterOperationInterpretDependency,
}

// Describe calls the hooks that only read, and goes on past one that fails.
func Describe(ctx context.Context, in *interpreter.Interpreter, obj *unstructured.Unstructured) Description {
	d := Description{Sources: map[v1alpha1.InterpreterOperation]string{}}
	for _, op := range describedOperations {
		var trace interpreter.Trace
		call := operation.Call{Operation: op, Observed: obj}
		result, err := call.Execute(ctx, in, interpreter.WithTrace(&trace))
		if trace.Source != "" {
			d.Sources[op] = trace.Source
		}
		switch {
		case err == nil:
			d.record(op, result)
			d.Dependencies = append(d.Dependencies, NeedsOf(ctx, in, obj, result.Dependencies)...)
		case !errors.Is(err, interpreter.ErrNoHook):
			d.Failures = append(d.Failures, Failure{Operation: op, Err: err})
		}
	}
	isUnknown := d.Failed(v1alpha1.InterpreterOperationInterpretHealth) || d.Failed(v1alpha1.InterpreterOperationInterpretLifecycle)
	if !isUnknown {
		d.Readiness = new(interpreter.ReadinessOf(obj, d.Lifecycle, d.Health))
	}
	return d
}

func (d *Description) record(op v1alpha1.InterpreterOperation, result operation.Result) {
	switch operation.Named(op).Shape {
	case operation.Size:
		d.Replicas, d.Requires = &result.Replicas, result.Requires
		if d.Requires != nil {
			respellBytes(d.Requires.ResourceRequest)
		}
	case operation.Components:
		d.Components = result.Components
		for _, component := range d.Components {
			if component.ReplicaRequirements != nil {
				respellBytes(component.ReplicaRequirements.ResourceRequest)
			}
		}
	case operation.Health:
		d.Health = &result.Health
	case operation.Placement:
		d.Placement = &result.Placement
	case operation.Lifecycle:
		d.Lifecycle = &result.Lifecycle
	case operation.Dependencies, operation.Object, operation.Status, operation.PodTemplates, operation.Parts, operation.Relations:
		// Dependencies need the object too, and no described operation has the others.
	}
}

// Failed reports whether this hook gave an error.
func (d *Description) Failed(op v1alpha1.InterpreterOperation) bool {
	return slices.ContainsFunc(d.Failures, func(failure Failure) bool { return failure.Operation == op })
}

// SizeFailed reports whether a hook for the replicas or the components gave an error.
func (d *Description) SizeFailed() bool {
	return d.Failed(v1alpha1.InterpreterOperationInterpretReplica) || d.Failed(v1alpha1.InterpreterOperationInterpretComponent)
}

func (d *Description) hasSize() bool { return d.Replicas != nil || len(d.Components) > 0 }

// HasPods reports whether obj, which d describes, runs pods. That also holds for what
// has a template and no size, as a CronJob, and where a hook failed to tell.
func (d *Description) HasPods(ctx context.Context, in *interpreter.Interpreter, obj *unstructured.Unstructured) bool {
	if d.hasSize() || d.SizeFailed() {
		return true
	}
	templates, err := in.GetPodTemplates(ctx, obj)
	return len(templates) > 0 || unlessNoHook(err) != nil
}

func (d *Description) podCount() (pods int64) {
	if len(d.Components) == 0 {
		return int64(*d.Replicas)
	}
	for _, component := range d.Components {
		pods += int64(component.Replicas)
	}
	return pods
}

func unlessNoHook(err error) error {
	if errors.Is(err, interpreter.ErrNoHook) {
		return nil
	}
	return err
}
