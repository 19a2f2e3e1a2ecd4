package forecast

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
)

// A Server is how the server will answer.
type Server struct {
	// Interpreter has the same sources.
	Interpreter *interpreter.Interpreter
	Route       karmada.Route
	GuardsOff   []karmada.GuardName
}

// Guarded returns the interpreter that gives the server's answers. opts come after its own.
func (s Server) Guarded(opts ...karmada.Option) *interpreter.Interpreter {
	return karmada.Guard(s.Interpreter, append([]karmada.Option{karmada.Behind(s.Route), karmada.Without(s.GuardsOff...)}, opts...)...)
}

func (s Server) isOn(name karmada.GuardName) bool { return !slices.Contains(s.GuardsOff, name) }

// withGuard is the server with one more guard on.
func (s Server) withGuard(name karmada.GuardName) Server {
	s.GuardsOff = slices.DeleteFunc(slices.Clone(s.GuardsOff), func(off karmada.GuardName) bool { return off == name })
	return s
}

// revise returns the guard that holds back a revision, or "".
func (s Server) revise(ctx context.Context, template *unstructured.Unstructured, count int32) (heldBy karmada.GuardName, err error) {
	note := karmada.WithObserver(func(_ context.Context, event karmada.Event) { heldBy = event.Guard })
	_, err = s.Guarded(note).ReviseReplica(ctx, template, int64(count), interpreter.ShareUnchanged())
	return heldBy, err
}

// A need is a dependency, with the guard that withholds it or "".
type need struct {
	reference
	heldBy karmada.GuardName
}

// needsOf returns all the dependencies of an object, also those that are withheld.
func (s Server) needsOf(ctx context.Context, owner *unstructured.Unstructured) (all []need, _ error) {
	note := karmada.WithObserver(func(_ context.Context, event karmada.Event) { all = append(all, need{*event.Dependency, event.Guard}) })
	// Without a route, no guard fails the call.
	kept, err := karmada.Guard(s.Interpreter, karmada.Without(s.GuardsOff...), note).GetDependencies(ctx, owner)
	for _, dependency := range kept {
		all = append(all, need{reference: dependency})
	}
	return all, err
}
