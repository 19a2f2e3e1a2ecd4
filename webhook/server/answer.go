package server

import (
	"bytes"
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
)

// answer runs the hook and puts its result in response.
func (h *handler) answer(ctx context.Context, in *interpreter.Interpreter, question *request, response *v1alpha1.ResourceInterpreterResponse) error {
	op := operation.Named(question.Operation)
	call := question.call(op)
	if h.forAskedKind {
		ctx = context.WithValue(ctx, askedKindKey{}, call.Desired.GroupVersionKind())
	}
	result, err := call.Execute(ctx, in, question.options()...)
	if err != nil {
		return err
	}
	switch op.Shape {
	case operation.Object, operation.Parts:
		if result.Object == nil {
			response.LeftOut = true
			break
		}
		response.Patch, err = patchBetween(call.Desired.Object, result.Object.Object)
		if response.Patch != nil {
			response.PatchType = new(v1alpha1.PatchTypeJSONPatch)
		}
	case operation.Size:
		response.Replicas = &result.Replicas
		response.ReplicaRequirements = result.Requires
	case operation.Components:
		response.Components = result.Components
	case operation.Status:
		response.RawStatus = result.Status
		if isNoStatus(result.Status) {
			response.RawStatus = &runtime.RawExtension{Raw: []byte("{}")}
		}
	case operation.Health:
		response.Healthy = &result.Health.Healthy
	case operation.Dependencies:
		response.Dependencies = h.keptDependencies(call.Desired, result.Dependencies)
	case operation.PodTemplates:
		response.PodTemplates = result.PodTemplates
	case operation.Lifecycle:
		response.Phase, response.Message = string(result.Lifecycle.Phase), result.Lifecycle.Message
	case operation.Placement:
		response.Mode = string(result.Placement.Mode)
		response.HoldsData = result.Placement.HoldsData
		response.Reason = result.Placement.Reason
	case operation.Relations:
		response.Relations = result.Relations
	}
	return err
}

func (h *handler) keptDependencies(owner *unstructured.Unstructured, all []v1alpha1.DependentObjectReference) (kept []v1alpha1.DependentObjectReference) {
	for _, dependency := range all {
		if h.keepDependency == nil || h.keepDependency(owner, dependency) {
			kept = append(kept, dependency)
		}
	}
	return kept
}

func isNoStatus(status *runtime.RawExtension) bool {
	if status == nil {
		return true
	}
	text := bytes.TrimSpace(status.Raw)
	return status.Object == nil && len(text) == 0 || string(text) == "null"
}
