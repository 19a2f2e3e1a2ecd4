package forecast

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/karmada/atrisk"
	"github.com/kinterpret/kinterpret/interpreter"
)

// stakes say which changes destroy something, beside a deletion.
type stakes struct {
	// Both make a second copy destructive, and holdsData also a smaller count.
	isSingle, holdsData bool
}

// stakesOf fears the worst for an object whose placement cannot be told.
func stakesOf(ctx context.Context, in *interpreter.Interpreter, obj *unstructured.Unstructured) stakes {
	placement, err := atrisk.Placement(ctx, in, obj)
	if err != nil {
		return stakes{isSingle: true, holdsData: true}
	}
	hasFinished, err := atrisk.HasFinished(ctx, in, obj)
	mayHaveFinished := hasFinished || err != nil
	return stakes{isSingle: placement.Mode == interpreter.PlacementSingle || mayHaveFinished, holdsData: placement.HoldsData}
}

// weigh makes an effect destructive if it shrinks what holds data, or copies what must exist once. The object ends in that many clusters.
func (s stakes) weigh(effect Effect, clusters int) Effect {
	isCopy := effect.Type == Sent || effect.Type == DependencySent
	switch {
	case isCopy && s.isSingle && clusters > 1:
		effect.Destructive = true
		effect.Detail = "it must exist once, or has finished, and would start anew: " + effect.Detail
	case effect.Type == Sent && s.holdsData && clusters > 1:
		effect.Destructive = true
		effect.Detail = "it holds data, and would start without it: " + effect.Detail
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
