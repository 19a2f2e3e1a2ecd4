// Command embed shows the library inside a program: it reads a Deployment's
// size, shares its replicas between two clusters, and teaches the interpreter
// a kind of its own in Go.
package main

import (
	"context"
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/interpreter"
)

const deploymentJSON = `{
  "apiVersion": "apps/v1", "kind": "Deployment",
  "metadata": {"name": "web", "namespace": "shop"},
  "spec": {"replicas": 5, "template": {"spec": {"containers": [{
    "name": "web",
    "envFrom": [{"secretRef": {"name": "db-login"}}],
    "resources": {"requests": {"cpu": "250m"}}
  }]}}}
}`

var cacheKind = schema.GroupVersionKind{Group: "shop.example.com", Version: "v1", Kind: "Cache"}

func cacheHealth(_ context.Context, request interpreter.Request) (interpreter.Health, error) {
	warm, _, err := unstructured.NestedBool(request.Object.Object, "status", "warm")
	if !warm {
		return interpreter.Health{State: interpreter.StateProgressing, Message: "warming up"}, err
	}
	return interpreter.Health{Healthy: true}, nil
}

func main() {
	ctx := context.Background()
	in, err := kinterpret.New(kinterpret.WithSources(
		interpreter.ForKind("shop", cacheKind, interpreter.Hooks{InterpretHealth: cacheHealth}),
	))
	check(err)

	web := &unstructured.Unstructured{}
	check(web.UnmarshalJSON([]byte(deploymentJSON)))
	replicas, needs, err := in.GetReplicas(ctx, web)
	check(err)
	fmt.Printf("web: %d replicas of %s CPU\n", replicas, needs.ResourceRequest.Cpu())

	dependencies, err := in.GetDependencies(ctx, web)
	check(err)
	for _, dependency := range dependencies {
		fmt.Printf("web: needs %s %s\n", dependency.Kind, dependency.Name)
	}

	// Each call returns a copy: web itself never changes.
	for _, share := range []int32{replicas - replicas/2, replicas / 2} {
		resized, err := in.ReviseReplica(ctx, web, int64(share))
		check(err)
		count, _, err := in.GetReplicas(ctx, resized)
		check(err)
		fmt.Printf("web: a member gets %d\n", count)
	}

	cache := &unstructured.Unstructured{}
	cache.SetGroupVersionKind(cacheKind)
	health, err := in.InterpretHealth(ctx, cache)
	check(err)
	fmt.Printf("cache: %s, %s\n", health.State, health.Message)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
