package interpreter

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/memberwrites"
)

// MemberOwnedAnnotation names the fields that belong to the member: paths as scripts write
// them, separated by white space. The template's value for such a field is only the first one.
const MemberOwnedAnnotation = memberwrites.OwnedAnnotation

// Retain returns a copy of desired with the fields that the member cluster owns taken from observed.
//
// Before the hook it keeps what the member's controllers steer, such as an autoscaler's count or a canary's
// weights, if observed has its managedFields. After the hook it keeps what [MemberOwnedAnnotation] names.
// Without a hook and without that annotation, the error is [ErrNoHook].
//
// propagation.Prepare also keeps what none of these name, such as the member's labels, finalizers and defaults.
func (in *Interpreter) Retain(ctx context.Context, desired, observed *unstructured.Unstructured, opts ...CallOption) (*unstructured.Unstructured, error) {
	var retained *unstructured.Unstructured
	c := call{op: v1alpha1.InterpreterOperationRetain, request: Request{Object: desired, Observed: observed}}
	if observed == nil || observed.Object == nil {
		c.invalid = fmt.Errorf("observed: %w", errNilObject)
	}
	run := func(hooks Hooks, request Request) (err error) {
		retained, err = in.retain(ctx, hooks, request, desired, observed)
		return err
	}
	unaided := func(request Request) error {
		if in.isRest || !memberwrites.HasOwned(desired.Object) {
			return ErrNoHook
		}
		return run(Hooks{Retain: retainNothing, ReadOnly: true}, request)
	}
	err := in.dispatch(ctx, c, answering{run, unaided}, opts)
	if err != nil {
		return nil, err
	}
	return retained, nil
}

func retainNothing(_ context.Context, request Request) (*unstructured.Unstructured, error) {
	return request.Object, nil
}

// retain takes the caller's objects beside the request, whose own the hook may change.
func (in *Interpreter) retain(ctx context.Context, hooks Hooks, request Request, desired, observed *unstructured.Unstructured) (_ *unstructured.Unstructured, err error) {
	// The first hook's caller does the rest, once.
	if !in.isRest {
		steered, err := memberwrites.ByControllers(request.Object.Object, request.Observed.Object)
		if err != nil {
			return nil, err
		}
		if !jsonvalue.Identical(steered, request.Object.Object) {
			request.Object = &unstructured.Unstructured{Object: steered}
		}
	}
	retained, err := checkObject(hooks.Retain(ctx, request))
	if err != nil {
		return nil, err
	}
	hasOwned := !in.isRest && memberwrites.HasOwned(desired.Object)
	if hasOwned {
		content, err := memberwrites.ByAnnotation(desired.Object, retained.Object, observed.Object)
		if err != nil {
			return nil, err
		}
		retained = &unstructured.Unstructured{Object: content}
	}
	if hasOwned || request.ShareUnchanged {
		return handOver(retained, desired, request.ShareUnchanged)
	}
	return retained, nil
}
