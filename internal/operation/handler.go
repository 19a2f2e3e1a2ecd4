package operation

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// A Handler is a hook of any shape. A source writes one, and [Operation.Bind]
// turns it into the field of [interpreter.Hooks] through the methods below.
type Handler func(context.Context, interpreter.Request) (Result, error)

func (h Handler) object(ctx context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
	result, err := h(ctx, request)
	return result.Object, err
}

func (h Handler) size(ctx context.Context, request interpreter.Request) (int32, *v1alpha1.ReplicaRequirements, error) {
	result, err := h(ctx, request)
	return result.Replicas, result.Requires, err
}

func (h Handler) components(ctx context.Context, request interpreter.Request) ([]v1alpha1.Component, error) {
	result, err := h(ctx, request)
	return result.Components, err
}

func (h Handler) status(ctx context.Context, request interpreter.Request) (*runtime.RawExtension, error) {
	result, err := h(ctx, request)
	return result.Status, err
}

func (h Handler) health(ctx context.Context, request interpreter.Request) (interpreter.Health, error) {
	result, err := h(ctx, request)
	return result.Health, err
}

func (h Handler) dependencies(ctx context.Context, request interpreter.Request) ([]v1alpha1.DependentObjectReference, error) {
	result, err := h(ctx, request)
	return result.Dependencies, err
}

func (h Handler) podTemplates(ctx context.Context, request interpreter.Request) ([]v1alpha1.PodTemplateReference, error) {
	result, err := h(ctx, request)
	return result.PodTemplates, err
}

func (h Handler) lifecycle(ctx context.Context, request interpreter.Request) (interpreter.Lifecycle, error) {
	result, err := h(ctx, request)
	return result.Lifecycle, err
}

func (h Handler) placement(ctx context.Context, request interpreter.Request) (interpreter.Placement, error) {
	result, err := h(ctx, request)
	return result.Placement, err
}

func (h Handler) relations(ctx context.Context, request interpreter.Request) ([]v1alpha1.Relation, error) {
	result, err := h(ctx, request)
	return result.Relations, err
}
