package karmada

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/atrisk"
	"github.com/kinterpret/kinterpret/interpreter"
)

// components withholds an answer as none, which to Karmada is no workload, as without the hook.
func (g *guard) components(ctx context.Context, request interpreter.Request) ([]v1alpha1.Component, error) {
	if !g.isOn(ResizedComponents) {
		return g.Hooks.GetComponents(ctx, request)
	}
	template := g.untouched(request)
	components, err := g.Hooks.GetComponents(ctx, request)
	if err != nil || len(components) == 0 {
		return nil, err
	}
	isAtRisk, err := g.areRisky(ctx, template, components)
	if err != nil {
		return nil, err
	}
	if isAtRisk {
		g.report(ctx, Event{Guard: ResizedComponents, Object: template})
		return nil, nil
	}
	if g.areAskedFor() || atrisk.IsReleased(template) {
		return components, nil
	}
	hasFinished, err := atrisk.HasFinished(ctx, g.plain, template)
	if !hasFinished || err != nil {
		return components, err
	}
	g.report(ctx, Event{Guard: ResizedComponents, Object: template})
	return withoutRequirements(components), nil
}

// areAskedFor reports whether the user's own hook gives the components, or Karmada would give them without us.
func (g *guard) areAskedFor() bool { return !g.isOurs() || g.stockHas(opComponent) }

// areRisky reports whether components could get the object resized to 0, or its data lost.
func (g *guard) areRisky(ctx context.Context, template *unstructured.Unstructured, components []v1alpha1.Component) (bool, error) {
	isResized, err := g.isResized(ctx, g.Kind)
	if isResized || err != nil {
		return isResized, err
	}
	if g.areAskedFor() {
		return false, nil
	}
	// A webhook does not hear of a ReviseReplica that is stored in Karmada later. One is likely for a single count.
	if g.route != inProcess && len(components) == 1 {
		return true, nil
	}
	// Whenever it schedules anew, Karmada wants room for all components beside the pods that
	// run already, and else moves the object. It also sends it to its policy's overflow clusters.
	placement, err := atrisk.Placement(ctx, g.plain, template)
	return placement.HoldsData, err
}

// withoutRequirements lets a finished job fit into the member where it ran, however busy that is now.
// The components stay, since Karmada takes what has none out of an overflow cluster. So do
// their counts: for sets of no pods, its estimator counts up to the largest 32-bit number.
func withoutRequirements(components []v1alpha1.Component) []v1alpha1.Component {
	bare := make([]v1alpha1.Component, len(components))
	for i, component := range components {
		bare[i] = v1alpha1.Component{Name: component.Name, Replicas: component.Replicas}
	}
	return bare
}
