package forecast

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/interpreter"
)

// stakes say which changes destroy something, beside a deletion.
type stakes struct {
	// isSingle makes a second copy destructive, and holdsData a smaller count.
	isSingle, holdsData bool
}

// stakesOf fears the worst for an object whose placement cannot be told.
func stakesOf(ctx context.Context, in *interpreter.Interpreter, obj *unstructured.Unstructured) stakes {
	placement, err := in.InterpretPlacement(ctx, obj)
	if err != nil {
		return stakes{isSingle: true, holdsData: true}
	}
	lifecycle, err := in.InterpretLifecycle(ctx, obj)
	mayHaveFinished := lifecycle.Phase.IsFinal() || (err != nil && !errors.Is(err, interpreter.ErrNoHook))
	return stakes{isSingle: placement.Mode == interpreter.PlacementSingle || mayHaveFinished, holdsData: placement.HoldsData}
}

// weigh makes an effect destructive if it shrinks what holds data, or copies what must exist once. The object ends in that many clusters.
func (s stakes) weigh(effect Effect, clusters int) Effect {
	isCopy := effect.Type == Sent || effect.Type == DependencySent
	switch {
	case isCopy && s.isSingle && clusters > 1:
		effect.Destructive = true
		effect.Detail = "it must exist once, or has finished, and would start anew: " + effect.Detail
	case effect.Type == Resized && s.holdsData && effect.mayShrink():
		effect.Destructive = true
	}
	return effect
}

func (e Effect) mayShrink() bool {
	for _, resize := range e.Replicas {
		if resize.To < resize.From {
			return true
		}
	}
	return e.Replicas == nil
}
