package karmada

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Objection names the guard for which Karmada should not be given a hook that in has, or "" if there
// is none. [Guard] turns such a hook off; a webhook's configuration should not claim it.
func Objection(ctx context.Context, in *interpreter.Interpreter, kind schema.GroupVersionKind, op v1alpha1.InterpreterOperation, opts ...Option) (GuardName, error) {
	source, err := in.SourceFor(ctx, kind, op)
	if errors.Is(err, interpreter.ErrNoHook) {
		return none, nil
	}
	if err != nil {
		return none, err
	}
	g := &guard{settings: newSettings(opts), plain: in, Choice: interpreter.Choice{Kind: kind, Operation: op, Source: source}}
	return g.objection(ctx)
}

// objections are the rules for enabling hooks.
var objections = map[hook]struct {
	name    GuardName
	applies func(*guard, context.Context) (bool, error)
}{
	opCount:      {UndividedReplicas, (*guard).countsWithoutResizing},
	opComponent:  {ResizedComponents, (*guard).componentsHideCount},
	opAggregate:  {StatusSubresource, (*guard).hasNowhereToMerge},
	opDependency: {WorkloadDependencies, (*guard).alwaysNamesWorkload},
}

func (g *guard) objection(ctx context.Context) (GuardName, error) {
	rule, exists := objections[g.Operation]
	if !exists || !g.isOn(rule.name) {
		return none, nil
	}
	applies, err := rule.applies(g, ctx)
	if !applies || err != nil {
		return none, err
	}
	return rule.name, nil
}

// countsWithoutResizing holds where a count could only take the whole object out of some members.
func (g *guard) countsWithoutResizing(ctx context.Context) (bool, error) {
	if !g.isOurs() || g.stockHas(opCount) {
		return false, nil
	}
	isResized, err := g.isResized(ctx, g.Kind)
	return !isResized, err
}

// componentsHideCount holds where somebody relies on the count, for which Karmada does not ask if it can have components.
func (g *guard) componentsHideCount(ctx context.Context) (bool, error) {
	isResized, err := g.isResized(ctx, g.Kind)
	if isResized || err != nil {
		return isResized, err
	}
	if !g.isOurs() || g.stockHas(opComponent) {
		return false, nil
	}
	usersCount, err := g.isUsers(ctx, opCount)
	return usersCount || g.stockHas(opCount) || g.hubAnswers(g.Kind, opCount), err
}

func (g *guard) hasNowhereToMerge(context.Context) (bool, error) {
	return g.lacksStatusSubresource(g.Kind), nil
}

// alwaysNamesWorkload holds for a kind whose every object names a workload, on a route that then fails the call.
func (g *guard) alwaysNamesWorkload(ctx context.Context) (bool, error) {
	if g.route == inProcess || !g.isOurs() {
		return false, nil
	}
	owner := blank(g.Kind)
	named, err := g.plain.GetDependencies(ctx, owner)
	if err != nil {
		return false, err
	}
	for _, dependency := range named {
		name, err := g.withholder(ctx, owner, dependency)
		if name == WorkloadDependencies || err != nil {
			return true, err
		}
	}
	return false, nil
}
