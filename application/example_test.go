package application_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/application"
)

func ExamplePlan() {
	ctx := context.Background()
	in, err := kinterpret.New()
	if err != nil {
		log.Fatal(err)
	}
	var objects []*unstructured.Unstructured
	err = yaml.Unmarshal([]byte(`
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 6}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: files}}
`), &objects)
	if err != nil {
		log.Fatal(err)
	}
	first, err := application.Plan(ctx, in, objects, map[string]int64{"east": 2, "west": 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(first.Decisions[0].Clusters)

	// The west is drained. A controller would read these copies from the members.
	second, err := application.Plan(ctx, in, objects, map[string]int64{"east": 2, "west": 0},
		application.Observed("east", slices.Concat(first.Clusters["east"].Apply...)...),
		application.Observed("west", slices.Concat(first.Clusters["west"].Apply...)...))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(second.Decisions[0].Clusters)
	west := second.Clusters["west"]
	fmt.Println("delete", west.Delete[0][0].GetName(), "and keep", west.Keep[0].GetName())
	// Output:
	// map[east:4 west:2]
	// map[east:6]
	// delete web and keep files
}
