package karmada

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/atrisk"
	"github.com/kinterpret/kinterpret/interpreter"
)

type reference = v1alpha1.DependentObjectReference

func (g *guard) dependencies(ctx context.Context, request interpreter.Request) ([]reference, error) {
	owner := g.untouched(request)
	named, err := g.Hooks.GetDependencies(ctx, request)
	if err != nil {
		return nil, err
	}
	var kept []reference
	for _, dependency := range named {
		name, err := g.withholder(ctx, owner, dependency)
		if err != nil {
			return nil, err
		}
		if name == none {
			kept = append(kept, dependency)
			continue
		}
		g.report(ctx, Event{Guard: name, Object: owner, Dependency: &dependency})
		mustFail, err := g.mustFail(ctx, name)
		if err != nil {
			return nil, err
		}
		if mustFail {
			return nil, fmt.Errorf(`the guard %s withholds a dependency of the kind %.64s, which Karmada would delete if it were left out; `+
				`run "kinterpret karmada apply"`, name, dependency.Kind)
		}
	}
	return kept, nil
}

// mustFail reports whether the route fails the call instead of leaving out what a guard withholds.
func (g *guard) mustFail(ctx context.Context, name GuardName) (bool, error) {
	switch {
	case g.route == PlainRoute:
		return name != CrossNamespaceDependencies, nil
	case g.route == GuardedRoute && name == WorkloadDependencies:
		// Only then does "karmada apply" drop the claim, and so end the failure.
		return g.alwaysNamesWorkload(ctx)
	}
	return false, nil
}

// withholder names the guard that withholds a dependency, or none.
func (g *guard) withholder(ctx context.Context, owner *unstructured.Unstructured, dependency reference) (GuardName, error) {
	if g.isOn(CrossNamespaceDependencies) && isInOtherNamespace(owner.GetNamespace(), dependency) {
		return CrossNamespaceDependencies, nil
	}
	// A selector without a namespace may match cluster-scoped objects too.
	if g.isOn(ClusterScopedDependencies) && dependency.Namespace == "" {
		return ClusterScopedDependencies, nil
	}
	kind := schema.FromAPIVersionAndKind(dependency.APIVersion, dependency.Kind)
	isResized, err := g.isResized(ctx, kind)
	if err != nil {
		return none, err
	}
	if isResized {
		return g.ifOn(ResizableDependencies), nil
	}
	if !g.isOurs() || atrisk.IsReleased(owner) {
		return none, nil
	}
	isWorkload, err := g.isWorkload(ctx, kind)
	if !isWorkload || err != nil {
		return none, err
	}
	return g.ifOn(WorkloadDependencies), nil
}

func (g *guard) ifOn(name GuardName) GuardName {
	if g.isOn(name) {
		return name
	}
	return none
}

// isInOtherNamespace goes by the reference: without a namespace a name means a cluster-scoped object, but
// a selector matches in every namespace. Karmada does not ask for the dependencies of an owner that has none.
func isInOtherNamespace(ownerNamespace string, dependency reference) bool {
	isClusterScoped := dependency.Namespace == "" && dependency.Name != ""
	return ownerNamespace != "" && !isClusterScoped && dependency.Namespace != ownerNamespace
}

// isWorkload reports whether the objects of a kind run pods, or must exist once.
func (g *guard) isWorkload(ctx context.Context, kind schema.GroupVersionKind) (bool, error) {
	// Nearly all dependencies are Secrets, ConfigMaps, accounts and claims.
	if kind.Group == "" {
		return kind.Kind == "Pod", nil
	}
	for _, op := range [...]hook{opCount, opComponent} {
		hasPods, err := g.plain.HookEnabled(ctx, kind, op)
		if hasPods || err != nil {
			return hasPods, err
		}
	}
	placement, err := g.plain.InterpretPlacement(ctx, blank(kind))
	return placement.Mode == interpreter.PlacementSingle, err
}
