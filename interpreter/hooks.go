package interpreter

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// Hooks are the answers that a source has for one kind. Each is optional, and
// has the meaning of the [Interpreter] method of the same name.
type Hooks struct {
	GetReplicas     func(context.Context, Request) (int32, *v1alpha1.ReplicaRequirements, error)
	GetComponents   func(context.Context, Request) ([]v1alpha1.Component, error)
	ReviseReplica   func(context.Context, Request) (*unstructured.Unstructured, error)
	Retain          func(context.Context, Request) (*unstructured.Unstructured, error)
	AggregateStatus func(context.Context, Request) (*unstructured.Unstructured, error)
	ReflectStatus   func(context.Context, Request) (*runtime.RawExtension, error)
	InterpretHealth func(context.Context, Request) (Health, error)
	GetDependencies func(context.Context, Request) ([]v1alpha1.DependentObjectReference, error)
	Prune           func(context.Context, Request) (*unstructured.Unstructured, error)

	GetPodTemplates    func(context.Context, Request) ([]v1alpha1.PodTemplateReference, error)
	InterpretLifecycle func(context.Context, Request) (Lifecycle, error)
	Suspend            func(context.Context, Request) (*unstructured.Unstructured, error)
	ReviseComponents   func(context.Context, Request) (*unstructured.Unstructured, error)
	InterpretPlacement func(context.Context, Request) (Placement, error)
	GetRelations       func(context.Context, Request) ([]v1alpha1.Relation, error)
	// Divide is called once for each cluster, and returns its part, or nil to leave it out.
	// The request's Object is that part, with its count divided.
	Divide func(context.Context, Request) (*unstructured.Unstructured, error)

	// ReadOnly declares that these hooks never write to their request and that
	// their results share no map or slice with it, unless it has ShareUnchanged. That saves
	// a deep copy of the inputs. Without it each hook gets its own copy, to change and return.
	ReadOnly bool
}

// Has reports whether the hook for op is set.
func (h *Hooks) Has(op v1alpha1.InterpreterOperation) bool {
	switch op {
	case v1alpha1.InterpreterOperationInterpretReplica:
		return h.GetReplicas != nil
	case v1alpha1.InterpreterOperationInterpretComponent:
		return h.GetComponents != nil
	case v1alpha1.InterpreterOperationReviseReplica:
		return h.ReviseReplica != nil
	case v1alpha1.InterpreterOperationRetain:
		return h.Retain != nil
	case v1alpha1.InterpreterOperationAggregateStatus:
		return h.AggregateStatus != nil
	case v1alpha1.InterpreterOperationInterpretStatus:
		return h.ReflectStatus != nil
	case v1alpha1.InterpreterOperationInterpretHealth:
		return h.InterpretHealth != nil
	case v1alpha1.InterpreterOperationInterpretDependency:
		return h.GetDependencies != nil
	case v1alpha1.InterpreterOperationPrune:
		return h.Prune != nil
	case v1alpha1.InterpreterOperationInterpretPodTemplate:
		return h.GetPodTemplates != nil
	case v1alpha1.InterpreterOperationInterpretLifecycle:
		return h.InterpretLifecycle != nil
	case v1alpha1.InterpreterOperationSuspend:
		return h.Suspend != nil
	case v1alpha1.InterpreterOperationReviseComponents:
		return h.ReviseComponents != nil
	case v1alpha1.InterpreterOperationDivide:
		return h.Divide != nil
	case v1alpha1.InterpreterOperationInterpretPlacement:
		return h.InterpretPlacement != nil
	case v1alpha1.InterpreterOperationInterpretRelation:
		return h.GetRelations != nil
	case v1alpha1.InterpreterOperationAll:
	}
	return false
}
