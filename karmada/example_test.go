package karmada_test

import (
	"context"
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/karmada"
)

func ExampleGuard() {
	in, err := kinterpret.New()
	if err != nil {
		log.Fatal(err)
	}
	job := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "batch/v1",
		"kind":       "Job",
		"status":     map[string]any{"conditions": []any{map[string]any{"type": "Failed", "status": "True"}}},
	}}

	// Karmada would run the failed Job again in another member.
	plain, _ := in.InterpretHealth(context.Background(), job)
	guarded, _ := karmada.Guard(in).InterpretHealth(context.Background(), job)
	fmt.Println(plain.Healthy, guarded.Healthy)
	// Output: false true
}

func ExampleEmbed() {
	// A build of Karmada adds the sources of package cluster, and names its own five types.
	in, err := kinterpret.New()
	if err != nil {
		log.Fatal(err)
	}
	resourceInterpreter := karmada.Embed[
		v1alpha1.InterpreterOperation, v1alpha1.ReplicaRequirements, v1alpha1.Component,
		v1alpha1.AggregatedStatusItem, v1alpha1.DependentObjectReference,
	](in)

	// This is what Karmada's detector does with a template.
	rollout := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "argoproj.io/v1alpha1",
		"kind":       "Rollout",
		"spec":       map[string]any{"replicas": int64(6)},
	}}
	if resourceInterpreter.HookEnabled(rollout.GroupVersionKind(), v1alpha1.InterpreterOperationInterpretReplica) {
		replicas, _, err := resourceInterpreter.GetReplicas(rollout)
		fmt.Println(replicas, err)
	}
	// Output: 6 <nil>
}
