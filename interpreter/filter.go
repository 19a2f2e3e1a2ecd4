package interpreter

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// A Choice is the source that would answer one operation for one kind.
type Choice struct {
	Kind      schema.GroupVersionKind
	Operation v1alpha1.InterpreterOperation
	Source    string
	Hooks     Hooks
}

// A Filter returns the hooks to run in place of the chosen ones. If they lack the operation, so
// does the kind: no later source is asked. unfiltered has the same sources, and no observers.
type Filter func(ctx context.Context, unfiltered *Interpreter, choice Choice) (Hooks, error)

// filtering is a filter, with the interpreter that it stands in front of.
type filtering struct {
	filter Filter
	behind *Interpreter
}

// WithFilter returns a copy of the interpreter whose callers get the hooks that filter gives.
// The calls that one operation makes of others, as Divide does of GetReplicas, are not filtered.
func (in *Interpreter) WithFilter(filter Filter) *Interpreter {
	behind := &Interpreter{sources: in.sources, filtering: in.filtering}
	return &Interpreter{sources: in.sources, observers: in.observers, filtering: &filtering{filter, behind}}
}

// apply runs the filters, the earliest first.
func (f *filtering) apply(ctx context.Context, choice Choice) (_ Hooks, err error) {
	if f == nil {
		return choice.Hooks, nil
	}
	choice.Hooks, err = f.behind.filtering.apply(ctx, choice)
	if err != nil || !choice.Hooks.Has(choice.Operation) {
		return choice.Hooks, err
	}
	return f.filter(ctx, f.behind, choice)
}
