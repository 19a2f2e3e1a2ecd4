package interpreter

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/signs"
	"github.com/kinterpret/kinterpret/internal/validate"
)

// PlacementMode says what each cluster may get of an object.
type PlacementMode string

// The modes.
const (
	// PlacementDivided gives each cluster a part, by Divide.
	PlacementDivided PlacementMode = "Divided"
	// PlacementReplicated gives each cluster the whole.
	PlacementReplicated PlacementMode = "Replicated"
	// PlacementSingle gives one cluster the whole, and the others nothing.
	PlacementSingle PlacementMode = "Single"
)

// The annotations that override any source's [Placement].
const (
	// PlacementAnnotation holds a [PlacementMode].
	PlacementAnnotation = "kinterpret/placement"
	// HoldsDataAnnotation holds "true" or "false".
	HoldsDataAnnotation = "kinterpret/holds-data"
)

// Placement is the result of InterpretPlacement.
type Placement struct {
	Mode PlacementMode `json:"mode"`
	// HoldsData is whether deleting or shrinking a copy destroys data or infrastructure.
	HoldsData bool   `json:"holdsData"`
	Reason    string `json:"reason,omitempty"`
}

// InterpretPlacement says how obj may be spread among clusters.
//
// A kind without the hook is Divided if Divide works, Single if that refuses, and
// Replicated if nothing in obj suggests pods or a count. Otherwise the error is [ErrNoHook].
// [PlacementAnnotation] and [HoldsDataAnnotation] override all of that.
func (in *Interpreter) InterpretPlacement(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) (Placement, error) {
	var placement Placement
	override, invalid := in.overrideOf(ctx, obj)
	err := in.dispatch(ctx, call{
		op:      v1alpha1.InterpreterOperationInterpretPlacement,
		request: Request{Object: obj},
		invalid: invalid,
	}, answering{
		run: func(hooks Hooks, request Request) (err error) {
			placement, err = hooks.InterpretPlacement(ctx, request)
			if err != nil {
				return err
			}
			return validate.Mode(string(placement.Mode))
		},
		unaided: func(Request) (err error) {
			placement.HoldsData = signs.OfClaims(obj.Object) != ""
			if override.mode == "" {
				placement.Mode, placement.Reason, err = in.inferMode(ctx, obj)
			}
			return err
		},
	}, opts)
	if err != nil {
		return Placement{}, err
	}
	return override.applyTo(placement), nil
}

// placementOverride is what an object's annotations say. Each field is "" if they do not.
type placementOverride struct {
	mode      PlacementMode
	holdsData string
}

func (in *Interpreter) overrideOf(ctx context.Context, obj *unstructured.Unstructured) (placementOverride, error) {
	if obj == nil || in.isRest {
		return placementOverride{}, nil
	}
	annotations := jsonvalue.Read(obj.Object).Get("metadata", "annotations")
	mode, holdsData := annotations.Get(PlacementAnnotation), annotations.Get(HoldsDataAnnotation)
	override := placementOverride{mode: PlacementMode(mode.Text()), holdsData: holdsData.Text()}
	if mode.Exists() {
		mode.Fail(validate.Mode(string(override.mode)))
	}
	if holdsData.Exists() && override.holdsData != "true" && override.holdsData != "false" {
		holdsData.Fail(fmt.Errorf(`want "true" or "false", got %.64q`, override.holdsData))
	}
	if annotations.Err() != nil || override.mode != PlacementDivided {
		return override, annotations.Err()
	}
	err := in.tryDividing(ctx, obj)
	if err != nil {
		return override, fmt.Errorf("the annotation %s says Divided, but: %w", PlacementAnnotation, notAbsence(err))
	}
	return override, nil
}

func (o placementOverride) applyTo(placement Placement) Placement {
	if o.mode != "" && o.mode != placement.Mode {
		placement.Mode = o.mode
		placement.Reason = "the annotation " + PlacementAnnotation + " says so"
	}
	if o.holdsData != "" {
		placement.HoldsData = o.holdsData == "true"
	}
	return placement
}

func (in *Interpreter) tryDividing(ctx context.Context, obj *unstructured.Unstructured) error {
	_, err := in.unobserved().Divide(ctx, obj, map[string]int64{"first": 1, "second": 1}, ShareUnchanged())
	return err
}

// inferMode goes by the kind's other hooks, and then by the object's fields.
func (in *Interpreter) inferMode(ctx context.Context, obj *unstructured.Unstructured) (_ PlacementMode, reason string, _ error) {
	err := in.tryDividing(ctx, obj)
	switch {
	case err == nil:
		return PlacementDivided, "", nil
	case errors.Is(err, ErrIndivisible):
		return PlacementSingle, reasonOfRefusal(err), nil
	case !errors.Is(err, ErrNoHook):
		return "", "", err
	}
	sign, err := in.signOfWorkload(ctx, obj)
	if err != nil {
		return "", "", err
	}
	if sign != "" {
		return "", "", fmt.Errorf("%w, and it looks like a workload (%.200s): set the annotation %s to Single or Replicated, or give the kind hooks",
			ErrNoHook, sign, PlacementAnnotation)
	}
	return PlacementReplicated, "", nil
}

// reasonOfRefusal returns the words that a Divide hook has put after [ErrIndivisible].
func reasonOfRefusal(refusal error) string {
	_, reason, _ := strings.Cut(refusal.Error(), ErrIndivisible.Error()+": ")
	if reason == "" {
		return ErrIndivisible.Error()
	}
	return reason
}

func (in *Interpreter) signOfWorkload(ctx context.Context, obj *unstructured.Unstructured) (string, error) {
	path := signs.OfWorkload(obj.Object)
	if path != "" {
		return "it has " + path, nil
	}
	for _, op := range [...]v1alpha1.InterpreterOperation{v1alpha1.InterpreterOperationInterpretReplica, v1alpha1.InterpreterOperationInterpretComponent} {
		enabled, err := in.HookEnabled(ctx, obj.GroupVersionKind(), op)
		if enabled || err != nil {
			return "its kind has " + op.Function(), err
		}
	}
	return "", nil
}
