// Package operation holds the table of operations, and a call and its result as data.
//
// Whatever handles hooks in general (the Lua binding, kube.next, the webhook
// client and server, test cases, the commands) works from the table, and does
// not name an operation. It switches on an operation's [Input]s and on the
// [Shape] of its result, so a new operation that reuses those needs only a row.
package operation

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Input is something that an operation takes beside its object.
type Input int

// The inputs.
const (
	// Observed is the member cluster's copy of the object.
	Observed Input = iota
	// Replicas is a new count.
	Replicas
	// Cluster is the name of the member that gets the result. It is optional.
	Cluster
	// StatusItems are the members' reports.
	StatusItems
	// Suspended is whether to suspend or to resume.
	Suspended
	// Counts are new counts of components.
	Counts
	// Weights are those of the clusters. A hook gets them as a division, and a script as whole and share.
	Weights
)

// Shape says which fields of a [Result] an operation fills.
type Shape int

// The shapes. Each fills the field of its name, and Size fills Replicas and Requires.
const (
	Object Shape = iota
	Size
	Components
	Status
	Health
	Dependencies
	PodTemplates
	Lifecycle
	Placement
	Relations
	// Parts is filled by a whole division. One run of its hook fills Object, or nothing for a cluster that is left out.
	Parts
)

// Operation is one row of the table. Do not change it.
type Operation struct {
	// Name also gives the key under customizations and the Lua function.
	Name v1alpha1.InterpreterOperation
	// Karmada is whether Karmada knows the operation. Only those go to a webhook whose rule says "*".
	Karmada bool
	// Inputs are in the order of the Lua function's parameters after the object.
	Inputs []Input
	Shape  Shape
	// OutputKeys name the parts of the result in a test case and in the output of "interpret".
	OutputKeys []string
	// Additive is whether all of a target's scripts run, where otherwise a second one is a conflict.
	Additive bool
	// Usage follows the Lua function's name to explain it.
	Usage string

	// Bind makes handler the operation's hook.
	Bind func(hooks *interpreter.Hooks, handler Handler)
	call func(context.Context, *interpreter.Interpreter, *Call, []interpreter.CallOption) (Result, error)
}

// Takes reports whether the operation has an input.
func (o *Operation) Takes(input Input) bool { return slices.Contains(o.Inputs, input) }

// Named returns the operation with exactly this name, or nil.
func Named(name v1alpha1.InterpreterOperation) *Operation {
	for _, op := range table {
		if op.Name == name {
			return op
		}
	}
	return nil
}

// Parse reads an operation's name in any letter case.
func Parse(name string) (*Operation, error) {
	var known []string
	for _, op := range table {
		if strings.EqualFold(name, string(op.Name)) {
			return op, nil
		}
		known = append(known, string(op.Name))
	}
	return nil, fmt.Errorf("operation %s is not supported. Use one of: %s", name, strings.Join(known, ", "))
}

// All names every operation. Use [v1alpha1.Operations] only for what is said to Karmada.
func All() []v1alpha1.InterpreterOperation {
	return namesWhere(func(*Operation) bool { return true })
}

// OfKarmada names the operations that Karmada knows.
func OfKarmada() []v1alpha1.InterpreterOperation {
	return namesWhere(func(op *Operation) bool { return op.Karmada })
}

func namesWhere(holds func(*Operation) bool) []v1alpha1.InterpreterOperation {
	names := make([]v1alpha1.InterpreterOperation, 0, len(table))
	for _, op := range table {
		if holds(op) {
			names = append(names, op.Name)
		}
	}
	return names
}
