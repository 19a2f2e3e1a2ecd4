package karmada

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/atrisk"
	"github.com/kinterpret/kinterpret/internal/object/count"
	"github.com/kinterpret/kinterpret/internal/object/signs"
	"github.com/kinterpret/kinterpret/interpreter"
)

// count withholds an answer as 0 without requirements. To Karmada that is no workload, just
// as without the hook: it sends the object unchanged to every member that the policy selects.
func (g *guard) count(ctx context.Context, request interpreter.Request) (int32, *v1alpha1.ReplicaRequirements, error) {
	if !g.isOurs() || !g.isOn(UndividedReplicas) {
		return g.Hooks.GetReplicas(ctx, request)
	}
	template := g.untouched(request)
	replicas, needs, err := g.Hooks.GetReplicas(ctx, request)
	if err != nil || (replicas == 0 && needs == nil) {
		return 0, nil, err
	}
	isSafe, err := g.isSafeCount(ctx, template, replicas)
	if isSafe || err != nil {
		return replicas, needs, err
	}
	g.report(ctx, Event{Guard: UndividedReplicas, Object: template})
	return 0, nil, nil
}

func (g *guard) isSafeCount(ctx context.Context, template *unstructured.Unstructured, replicas int32) (bool, error) {
	// A workload without replicas gets no member at all.
	if replicas == 0 {
		return false, nil
	}
	if g.stockHas(opCount) {
		return true, nil
	}
	isAskedFor, err := g.isUsers(ctx, opRevise)
	if isAskedFor || err != nil {
		return isAskedFor, err
	}
	isResizable, err := g.plain.HookEnabled(ctx, g.Kind, opRevise)
	if err != nil {
		return false, err
	}
	if !isResizable {
		return g.isSingle(ctx, template)
	}
	return g.isDivisible(ctx, template, replicas)
}

// isSingle is for a kind without ReviseReplica. Karmada asks for its count only where it has been told to,
// and may have placed the object in one member by it: without it, the object would start a second time in the others.
func (g *guard) isSingle(ctx context.Context, template *unstructured.Unstructured) (bool, error) {
	placement, err := atrisk.Placement(ctx, g.plain, template)
	return placement.Mode == interpreter.PlacementSingle, err
}

// isDivisible reports whether a member can be given any part of the count that the template wants, or none.
func (g *guard) isDivisible(ctx context.Context, template *unstructured.Unstructured, wanted int32) (bool, error) {
	placement, err := atrisk.Placement(ctx, g.plain, template)
	if err != nil || placement.HoldsData {
		return false, err
	}
	isDivided := placement.Mode == interpreter.PlacementDivided
	// The kind may be Single only for its data.
	if placement.Mode == interpreter.PlacementSingle && atrisk.IsReleased(template) && template.GetAnnotations()[interpreter.PlacementAnnotation] == "" {
		isDivided, err = g.divides(ctx, template)
	}
	if !isDivided || err != nil {
		return false, err
	}
	isAutoscaled := signs.OfAutoscaling(template.Object) != "" || count.IsAbsent(template, wanted, g.reviser(ctx, template))
	return !isAutoscaled, nil
}

func (g *guard) divides(ctx context.Context, template *unstructured.Unstructured) (bool, error) {
	_, err := g.plain.Divide(ctx, template, map[string]int64{"first": 1, "second": 1}, interpreter.ShareUnchanged())
	if errors.Is(err, interpreter.ErrIndivisible) {
		return false, nil
	}
	return err == nil, err
}

func (g *guard) reviser(ctx context.Context, template *unstructured.Unstructured) count.Reviser {
	return func(replicas int32) (*unstructured.Unstructured, error) {
		return g.plain.ReviseReplica(ctx, template, int64(replicas), interpreter.ShareUnchanged())
	}
}
