package scaffold

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/crd/infer"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
)

// casesFor runs each hook on samples, and returns the cases as YAML documents.
func casesFor(ctx context.Context, evidence *infer.Evidence, c *v1alpha1.ResourceInterpreterCustomization) ([]string, error) {
	in, err := kinterpret.New(kinterpret.WithCustomizations(c))
	if err != nil {
		return nil, err
	}
	fresh, ready := &unstructured.Unstructured{Object: evidence.Sample(false)}, &unstructured.Unstructured{Object: evidence.Sample(true)}
	report, err := in.ReflectStatus(ctx, ready)
	if err != nil {
		return nil, err
	}
	members := []v1alpha1.AggregatedStatusItem{{ClusterName: "east", Applied: true, Status: report}, {ClusterName: "west", Applied: true, Status: report}}
	oneSilent := []v1alpha1.AggregatedStatusItem{members[0], {ClusterName: "west"}}

	var documents []string
	for _, one := range []struct {
		name string
		call operation.Call
	}{
		{"counts replicas", operation.Call{Operation: v1alpha1.InterpreterOperationInterpretReplica, Desired: fresh}},
		{"resizes", operation.Call{Operation: v1alpha1.InterpreterOperationReviseReplica, Desired: fresh, Replicas: evidence.ReplicasNear(infer.SampleReplicas + 2)}},
		{"lists components", operation.Call{Operation: v1alpha1.InterpreterOperationInterpretComponent, Desired: fresh}},
		{"lists dependencies", operation.Call{Operation: v1alpha1.InterpreterOperationInterpretDependency, Desired: fresh}},
		{"finds its pods", operation.Call{Operation: v1alpha1.InterpreterOperationInterpretPodTemplate, Desired: fresh}},
		{"suspends", operation.Call{Operation: v1alpha1.InterpreterOperationSuspend, Desired: fresh, Suspended: new(true)}},
		{"divides", operation.Call{Operation: v1alpha1.InterpreterOperationDivide, Desired: fresh, Weights: map[string]int64{"east": 2, "west": 1}}},
		{"knows its placement", operation.Call{Operation: v1alpha1.InterpreterOperationInterpretPlacement, Desired: fresh}},
		{"health when new", operation.Call{Operation: v1alpha1.InterpreterOperationInterpretHealth, Observed: fresh}},
		{"health when ready", operation.Call{Operation: v1alpha1.InterpreterOperationInterpretHealth, Observed: ready}},
		{"reports its status", operation.Call{Operation: v1alpha1.InterpreterOperationInterpretStatus, Observed: ready}},
		{"merges two members", operation.Call{Operation: v1alpha1.InterpreterOperationAggregateStatus, Desired: fresh, StatusItems: members}},
		{"waits for a silent member", operation.Call{Operation: v1alpha1.InterpreterOperationAggregateStatus, Desired: fresh, StatusItems: oneSilent}},
	} {
		if c.Spec.Customizations.Script(one.call.Operation) == "" {
			continue
		}
		document, err := record(ctx, in, one.name, one.call)
		if err != nil {
			return nil, fmt.Errorf("the case %q: %w", one.name, err)
		}
		documents = append(documents, document)
	}
	return documents, nil
}

func record(ctx context.Context, in *interpreter.Interpreter, name string, call operation.Call) (string, error) {
	result, err := call.Execute(ctx, in)
	if err != nil {
		return "", err
	}
	output, err := call.Output(result)
	if err != nil {
		return "", err
	}
	inputs := map[string]any{}
	if call.Desired != nil {
		inputs["desiredObj"] = call.Desired.Object
	} else {
		inputs["observedObj"] = call.Observed.Object
	}
	if call.Replicas != 0 {
		inputs["inputReplicas"] = call.Replicas
	}
	if call.Suspended != nil {
		inputs["suspend"] = *call.Suspended
	}
	if call.Weights != nil {
		inputs["weights"], err = jsonvalue.Normalize(call.Weights)
		if err != nil {
			return "", err
		}
	}
	if call.StatusItems != nil {
		inputs["statusItems"], err = jsonvalue.Normalize(call.StatusItems)
		if err != nil {
			return "", err
		}
	}
	// Three parts, in the order in which a person reads them.
	var document string
	for _, part := range []map[string]any{{"name": name, "operation": string(call.Operation)}, inputs, {"output": output}} {
		text, err := render.YAML(part)
		if err != nil {
			return "", err
		}
		document += text
	}
	return document, nil
}
