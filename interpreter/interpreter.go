package interpreter

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/pruning"
	"github.com/kinterpret/kinterpret/internal/validate"
)

// Interpreter runs hooks. It is immutable and safe for concurrent use.
type Interpreter struct {
	sources   []Source
	observers []Observer
	// filtering is nil without a filter.
	filtering *filtering
	// isRest is set for the sources after a hook, whose answer that hook will pass on.
	isRest bool
}

// New returns an interpreter that asks exactly these sources, in this order.
// The root package's New adds the default ones.
func New(sources ...Source) *Interpreter {
	return &Interpreter{sources: slices.Clone(sources)}
}

// WithObservers returns a copy of the interpreter that also reports each call to observers.
func (in *Interpreter) WithObservers(observers ...Observer) *Interpreter {
	return &Interpreter{sources: in.sources, observers: slices.Concat(in.observers, observers), filtering: in.filtering}
}

// unobserved is for the calls that one operation makes of others: observers and filters hear only of the first.
func (in *Interpreter) unobserved() *Interpreter { return &Interpreter{sources: in.sources} }

// GetReplicas returns how many replicas obj wants and what each needs, which is nil if nothing.
func (in *Interpreter) GetReplicas(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) (int32, *v1alpha1.ReplicaRequirements, error) {
	var replicas int32
	var needs *v1alpha1.ReplicaRequirements
	err := in.dispatch(ctx, call{
		op:      v1alpha1.InterpreterOperationInterpretReplica,
		request: Request{Object: obj},
	}, answering{
		run: func(hooks Hooks, request Request) (err error) {
			if replicas, needs, err = hooks.GetReplicas(ctx, request); err != nil {
				return err
			}
			if request.Quota && needs != nil && needs.Namespace == "" {
				located := *needs
				located.Namespace = obj.GetNamespace()
				needs = &located
			}
			return validate.Count(int64(replicas))
		},
	}, opts)
	if err != nil {
		return 0, nil, err
	}
	return replicas, needs, nil
}

// GetComponents returns each group of like pods in obj.
func (in *Interpreter) GetComponents(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) ([]v1alpha1.Component, error) {
	return answer(ctx, in, call{op: v1alpha1.InterpreterOperationInterpretComponent, request: Request{Object: obj}}, opts,
		func(hooks Hooks, request Request) ([]v1alpha1.Component, error) {
			return validate.Components(hooks.GetComponents(ctx, request))
		})
}

// ReviseReplica returns a copy of obj that wants this many replicas.
func (in *Interpreter) ReviseReplica(ctx context.Context, obj *unstructured.Unstructured, replicas int64, opts ...CallOption) (*unstructured.Unstructured, error) {
	c := call{
		op:      v1alpha1.InterpreterOperationReviseReplica,
		request: Request{Object: obj, Replicas: int32(replicas)},
		invalid: validate.Count(replicas),
	}
	return in.answerObject(ctx, c, opts, func(hooks Hooks, request Request) (*unstructured.Unstructured, error) {
		return hooks.ReviseReplica(ctx, request)
	})
}

// AggregateStatus returns a copy of obj whose status merges the members' reports. A member
// counts as silent if it has refused obj, or if its copy was made from an earlier template of this name.
func (in *Interpreter) AggregateStatus(ctx context.Context, obj *unstructured.Unstructured, items []v1alpha1.AggregatedStatusItem, opts ...CallOption) (*unstructured.Unstructured, error) {
	return in.answerObject(ctx, call{op: v1alpha1.InterpreterOperationAggregateStatus, request: Request{Object: obj, Items: reportsOn(obj, items)}}, opts,
		func(hooks Hooks, request Request) (*unstructured.Unstructured, error) {
			return hooks.AggregateStatus(ctx, request)
		})
}

// ReflectStatus returns what a member cluster reports of obj, or nil if it has nothing to report.
// If obj is stamped with its template's uid and its kind has a merged status, the report holds that uid.
func (in *Interpreter) ReflectStatus(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) (*runtime.RawExtension, error) {
	return answer(ctx, in, call{op: v1alpha1.InterpreterOperationInterpretStatus, request: Request{Object: obj}}, opts,
		func(hooks Hooks, request Request) (*runtime.RawExtension, error) {
			report, err := hooks.ReflectStatus(ctx, request)
			return in.withTemplateUID(ctx, obj, report), err
		})
}

// InterpretHealth says how obj is doing in its member cluster.
func (in *Interpreter) InterpretHealth(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) (Health, error) {
	return answer(ctx, in, call{op: v1alpha1.InterpreterOperationInterpretHealth, request: Request{Object: obj}}, opts,
		func(hooks Hooks, request Request) (Health, error) {
			return checkHealth(hooks.InterpretHealth(ctx, request))
		})
}

// GetDependencies returns the objects that must exist in a cluster for obj to work there.
func (in *Interpreter) GetDependencies(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) ([]v1alpha1.DependentObjectReference, error) {
	return answer(ctx, in, call{op: v1alpha1.InterpreterOperationInterpretDependency, request: Request{Object: obj}}, opts,
		func(hooks Hooks, request Request) ([]v1alpha1.DependentObjectReference, error) {
			return validate.Dependencies(hooks.GetDependencies(ctx, request))
		})
}

// GetRelations lists what obj scales, selects, calls, produces or uses. It leaves
// out the object's own Namespace and CRD, which follow from any object.
func (in *Interpreter) GetRelations(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) ([]v1alpha1.Relation, error) {
	return answer(ctx, in, call{op: v1alpha1.InterpreterOperationInterpretRelation, request: Request{Object: obj}}, opts,
		func(hooks Hooks, request Request) ([]v1alpha1.Relation, error) {
			return validate.Relations(hooks.GetRelations(ctx, request))
		})
}

// Prune returns a copy of obj without the fields that its own cluster gave it,
// fit to be created in another. See also [RemoveJobTTL] and propagation.Prepare.
func (in *Interpreter) Prune(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) (*unstructured.Unstructured, error) {
	return in.answerObject(ctx, call{op: v1alpha1.InterpreterOperationPrune, request: Request{Object: obj}}, opts,
		func(hooks Hooks, request Request) (*unstructured.Unstructured, error) {
			pruned, err := checkObject(hooks.Prune(ctx, request))
			if err != nil {
				return nil, err
			}
			// So a hook sees the whole object, and need know only its own kind.
			content, err := pruning.Common(pruned.Object)
			return &unstructured.Unstructured{Object: content}, err
		})
}

// answer dispatches a hook with one result, which is the zero value on failure.
func answer[T any](ctx context.Context, in *Interpreter, c call, opts []CallOption, run func(Hooks, Request) (T, error)) (T, error) {
	var result, none T
	keep := func(hooks Hooks, request Request) (err error) {
		result, err = run(hooks, request)
		return err
	}
	if err := in.dispatch(ctx, c, answering{run: keep}, opts); err != nil {
		return none, err
	}
	return result, nil
}
