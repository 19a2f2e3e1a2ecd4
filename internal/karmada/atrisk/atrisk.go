// Package atrisk tells what an object would lose if Karmada deleted or copied it. The guards and the plan both go by it.
package atrisk

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// IsReleased reports whether the user has said that losing obj loses nothing.
func IsReleased(obj *unstructured.Unstructured) bool {
	value, _, _ := unstructured.NestedString(obj.Object, "metadata", "annotations", interpreter.HoldsDataAnnotation)
	return value == "false"
}

// Placement is the placement of obj as Karmada's deletions make it. The object also holds data if
// it mounts a claim, which Karmada deletes along with it, or if nobody knows that it holds none.
func Placement(ctx context.Context, plain *interpreter.Interpreter, obj *unstructured.Unstructured) (interpreter.Placement, error) {
	placement, err := plain.InterpretPlacement(ctx, obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		return interpreter.Placement{Mode: interpreter.PlacementSingle, HoldsData: !IsReleased(obj)}, nil
	}
	if err != nil || placement.HoldsData || IsReleased(obj) {
		return placement, err
	}
	isKnown, err := plain.HookEnabled(ctx, obj.GroupVersionKind(), v1alpha1.InterpreterOperationInterpretPlacement)
	if err != nil {
		return placement, err
	}
	if !isKnown && placement.Mode != interpreter.PlacementDivided {
		placement.HoldsData = true
		return placement, nil
	}
	placement.HoldsData, err = mountsClaim(ctx, plain, obj)
	return placement, err
}

func mountsClaim(ctx context.Context, plain *interpreter.Interpreter, obj *unstructured.Unstructured) (bool, error) {
	named, err := plain.GetDependencies(ctx, obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		return false, nil
	}
	isClaim := func(dependency v1alpha1.DependentObjectReference) bool {
		return dependency.Kind == "PersistentVolumeClaim"
	}
	return slices.ContainsFunc(named, isClaim), err
}

// HasFinished reports whether a new copy of obj would run again what has ended.
func HasFinished(ctx context.Context, plain *interpreter.Interpreter, obj *unstructured.Unstructured) (bool, error) {
	lifecycle, err := plain.InterpretLifecycle(ctx, obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		return false, nil
	}
	return lifecycle.Phase.IsFinal(), err
}
