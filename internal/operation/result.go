package operation

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Result is what a call returned, untouched. Only the fields of its operation's [Shape] are set.
type Result struct {
	Object       *unstructured.Unstructured
	Replicas     int32
	Requires     *v1alpha1.ReplicaRequirements
	Components   []v1alpha1.Component
	Status       *runtime.RawExtension
	Health       interpreter.Health
	Dependencies []v1alpha1.DependentObjectReference
	PodTemplates []v1alpha1.PodTemplateReference
	Lifecycle    interpreter.Lifecycle
	Placement    interpreter.Placement
	Relations    []v1alpha1.Relation
	Parts        map[string]*unstructured.Unstructured
}

// Output is a result by its operation's OutputKeys, as JSON values.
type Output = map[string]any

// Output converts a result of the call. It has all the output keys but an empty "message" or "reason".
func (c *Call) Output(result Result) (Output, error) {
	op := Named(c.Operation)
	parts, err := result.parts(op.Shape)
	if err != nil {
		return nil, jsonvalue.At(err, op.OutputKeys[0])
	}
	output := Output{}
	for i, key := range op.OutputKeys {
		value, err := jsonvalue.Normalize(parts[i])
		if err != nil {
			return nil, jsonvalue.At(err, key)
		}
		isExplanation := key == "message" || key == "reason"
		if !isExplanation || value != "" {
			output[key] = value
		}
	}
	return output, nil
}

// parts returns a value that encodes as JSON for each output key.
func (r Result) parts(shape Shape) (parts []any, err error) {
	switch shape {
	case Object:
		parts = []any{nil}
		if r.Object != nil {
			parts[0] = r.Object.Object
		}
	case Size:
		parts = []any{r.Replicas, r.Requires}
	case Components:
		parts = []any{r.Components}
	case Status:
		// Normalized twice in all, so that a raw 1.0 equals 1.
		parts = []any{nil}
		parts[0], err = jsonvalue.Normalize(r.Status)
	case Health:
		parts = []any{r.Health.Healthy, r.Health.State, r.Health.Message}
	case Dependencies:
		parts = []any{r.Dependencies}
	case PodTemplates:
		parts = []any{r.PodTemplates}
	case Lifecycle:
		parts = []any{r.Lifecycle.Phase, r.Lifecycle.Message}
	case Placement:
		parts = []any{r.Placement.Mode, r.Placement.HoldsData, r.Placement.Reason}
	case Relations:
		parts = []any{r.Relations}
	case Parts:
		byCluster := map[string]any{}
		for cluster, part := range r.Parts {
			byCluster[cluster] = part.Object
		}
		parts = []any{byCluster}
	}
	return parts, err
}
