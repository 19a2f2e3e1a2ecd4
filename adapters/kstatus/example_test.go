package kstatus_test

import (
	"context"
	"fmt"
	"log"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/adapters/kstatus"
)

func ExampleNewStatusReader() {
	in, err := kinterpret.New()
	if err != nil {
		log.Fatal(err)
	}
	// A program gives its cluster's mapper, and hands the reader to Helm or Flux.
	reader := kstatus.NewStatusReader(in, meta.NewDefaultRESTMapper(nil))

	// None of its three pods is ready.
	clones := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "apps.kruise.io/v1alpha1",
		"kind":       "CloneSet",
		"metadata":   map[string]any{"name": "web", "generation": int64(1)},
		"spec":       map[string]any{"replicas": int64(3)},
		"status":     map[string]any{"observedGeneration": int64(1), "replicas": int64(3)},
	}}
	plain, _ := status.Compute(clones)
	ours, _ := reader.ReadStatusForObject(context.Background(), nil, clones)
	fmt.Println(plain.Status, ours.Status)
	// Output: Current InProgress
}
