package karmada

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

func annotation(obj *unstructured.Unstructured, key string) string {
	value, _, _ := unstructured.NestedString(obj.Object, "metadata", "annotations", key)
	return value
}

// isReleased reports whether the user has said that losing obj loses nothing.
func isReleased(obj *unstructured.Unstructured) bool {
	return annotation(obj, interpreter.HoldsDataAnnotation) == "false"
}

// placementOf is the placement of obj as Karmada's deletions make it. The object also holds data if
// it mounts a claim, which Karmada deletes along with it, or if nobody knows that it holds none.
func (g *guard) placementOf(ctx context.Context, obj *unstructured.Unstructured) (interpreter.Placement, error) {
	placement, err := g.plain.InterpretPlacement(ctx, obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		return interpreter.Placement{Mode: interpreter.PlacementSingle, HoldsData: !isReleased(obj)}, nil
	}
	if err != nil || placement.HoldsData || isReleased(obj) {
		return placement, err
	}
	isKnown, err := g.plain.HookEnabled(ctx, g.Kind, v1alpha1.InterpreterOperationInterpretPlacement)
	if err != nil {
		return placement, err
	}
	if !isKnown && placement.Mode != interpreter.PlacementDivided {
		placement.HoldsData = true
		return placement, nil
	}
	placement.HoldsData, err = g.mountsClaim(ctx, obj)
	return placement, err
}

func (g *guard) mountsClaim(ctx context.Context, obj *unstructured.Unstructured) (bool, error) {
	named, err := g.plain.GetDependencies(ctx, obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		return false, nil
	}
	isClaim := func(dependency v1alpha1.DependentObjectReference) bool {
		return dependency.Kind == "PersistentVolumeClaim"
	}
	return slices.ContainsFunc(named, isClaim), err
}
