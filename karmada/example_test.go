package karmada_test

import (
	"context"
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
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
