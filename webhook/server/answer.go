package server

import (
	"bytes"
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// answer runs the hook and puts its result in response.
func (h *handler) answer(ctx context.Context, question *request, response *v1alpha1.ResourceInterpreterResponse) (err error) {
	in, obj := h.interpreter, question.object()
	var changed *unstructured.Unstructured
	switch question.Operation {
	case v1alpha1.InterpreterOperationInterpretReplica:
		response.Replicas = new(int32)
		*response.Replicas, response.ReplicaRequirements, err = in.GetReplicas(ctx, obj)
	case v1alpha1.InterpreterOperationInterpretComponent:
		response.Components, err = in.GetComponents(ctx, obj)
	case v1alpha1.InterpreterOperationInterpretStatus:
		response.RawStatus, err = in.ReflectStatus(ctx, obj)
		if isNoStatus(response.RawStatus) {
			response.RawStatus = &runtime.RawExtension{Raw: []byte("{}")}
		}
	case v1alpha1.InterpreterOperationInterpretHealth:
		health, err := in.InterpretHealth(ctx, obj)
		response.Healthy = &health.Healthy
		return err
	case v1alpha1.InterpreterOperationInterpretDependency:
		dependencies, err := in.GetDependencies(ctx, obj)
		for _, dependency := range dependencies {
			if h.keepDependency == nil || h.keepDependency(obj, dependency) {
				response.Dependencies = append(response.Dependencies, dependency)
			}
		}
		return err
	case v1alpha1.InterpreterOperationReviseReplica:
		changed, err = in.ReviseReplica(ctx, obj, *question.Replicas)
	case v1alpha1.InterpreterOperationRetain:
		changed, err = in.Retain(ctx, obj, &unstructured.Unstructured{Object: question.ObservedObject})
	case v1alpha1.InterpreterOperationAggregateStatus:
		changed, err = in.AggregateStatus(ctx, obj, question.AggregatedStatus)
	}
	if changed == nil {
		return err
	}
	if response.Patch, err = patchBetween(obj.Object, changed.Object); response.Patch != nil {
		response.PatchType = new(v1alpha1.PatchTypeJSONPatch)
	}
	return err
}

func isNoStatus(status *runtime.RawExtension) bool {
	if status == nil {
		return true
	}
	text := bytes.TrimSpace(status.Raw)
	return status.Object == nil && len(text) == 0 || string(text) == "null"
}
