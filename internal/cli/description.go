package cli

import (
	"context"
	"errors"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/cli/depgraph"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
)

// description is what the reading hooks say of one object. A hook that its kind lacks leaves no trace.
type description struct {
	dependency.Ref
	File         string                        `json:"file"`
	Line         int                           `json:"line"`
	Replicas     *int32                        `json:"replicas,omitempty"`
	Requires     *v1alpha1.ReplicaRequirements `json:"requires,omitempty"`
	Components   []v1alpha1.Component          `json:"components,omitempty"`
	Placement    *interpreter.Placement        `json:"placement,omitempty"`
	Health       *interpreter.Health           `json:"health,omitempty"`
	Lifecycle    *interpreter.Lifecycle        `json:"lifecycle,omitempty"`
	Dependencies []depgraph.Need               `json:"dependencies,omitempty"`
	// Sources names the source that answered, or failed, each hook.
	Sources map[v1alpha1.InterpreterOperation]string `json:"sources,omitempty"`
	Errors  map[v1alpha1.InterpreterOperation]string `json:"errors,omitempty"`
}

var describedOperations = []v1alpha1.InterpreterOperation{
	v1alpha1.InterpreterOperationInterpretReplica,
	v1alpha1.InterpreterOperationInterpretComponent,
	v1alpha1.InterpreterOperationInterpretPlacement,
	v1alpha1.InterpreterOperationInterpretHealth,
	v1alpha1.InterpreterOperationInterpretLifecycle,
	v1alpha1.InterpreterOperationInterpretDependency,
}

// describe goes on past a hook that fails, and joins an error for each.
func describe(ctx context.Context, input *manifests, object manifest.Object) (description, error) {
	d := description{
		Ref: dependency.RefOf(object.Value), File: object.Document.File.Name, Line: object.Document.Line,
		Sources: map[v1alpha1.InterpreterOperation]string{}, Errors: map[v1alpha1.InterpreterOperation]string{},
	}
	var errs []error
	for _, op := range describedOperations {
		var trace interpreter.Trace
		call := operation.Call{Operation: op, Observed: object.Value}
		result, err := call.Execute(ctx, input.Interpreter, interpreter.WithTrace(&trace))
		if trace.Source != "" {
			d.Sources[op] = trace.Source
		}
		switch {
		case err == nil:
			d.record(op, result)
			d.Dependencies = append(d.Dependencies, input.needsOf(ctx, object.Value, result.Dependencies)...)
		case !errors.Is(err, interpreter.ErrNoHook):
			err = input.locate(err)
			d.Errors[op] = err.Error()
			errs = append(errs, object.Document.ErrorAt(err))
		}
	}
	return d, errors.Join(errs...)
}

func (d *description) record(op v1alpha1.InterpreterOperation, result operation.Result) {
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
	case operation.Dependencies, operation.Object, operation.Status, operation.PodTemplates, operation.Parts:
		// Dependencies need the object too, and no described operation has the others.
	}
}

// respellBytes gives amounts of bytes the shorter of their two spellings, which is the one that
// people write. Requirements hold them in binary units, as Karmada's do, so 2G comes as 1953125Ki.
func respellBytes(requests corev1.ResourceList) {
	for name, amount := range requests {
		isBytes := name == corev1.ResourceMemory || name == corev1.ResourceEphemeralStorage || strings.HasPrefix(string(name), corev1.ResourceHugePagesPrefix)
		bytes, isWhole := amount.AsInt64()
		if !isBytes || !isWhole {
			continue
		}
		binary, decimal := resource.NewQuantity(bytes, resource.BinarySI), resource.NewQuantity(bytes, resource.DecimalSI)
		requests[name] = *binary
		if digits(decimal) < digits(binary) {
			requests[name] = *decimal
		}
	}
}

func digits(amount *resource.Quantity) int {
	return len(strings.TrimRight(amount.String(), "kKMGTPEi"))
}
