package kinterpret_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

func fromYAML[T any](text string) *T {
	value := new(T)
	if err := yaml.Unmarshal([]byte(text), value); err != nil {
		log.Fatal(err)
	}
	return value
}

var web = fromYAML[unstructured.Unstructured](`
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 3
  template:
    spec:
      serviceAccountName: web
      containers: [{name: web, resources: {requests: {cpu: 250m}}}]`)

func ExampleNew() {
	in, err := kinterpret.New()
	if err != nil {
		log.Fatal(err)
	}
	replicas, needs, err := in.GetReplicas(context.Background(), web)
	fmt.Println(replicas, needs.ResourceRequest.Cpu(), err)

	_, _, err = in.GetReplicas(context.Background(), fromYAML[unstructured.Unstructured]("{apiVersion: v1, kind: ConfigMap}"))
	fmt.Println(errors.Is(err, interpreter.ErrNoHook))
	// Output:
	// 3 250m <nil>
	// true
}

// A script adds one dependency to those that the built-in hook finds.
func ExampleWithCustomizations() {
	in, err := kinterpret.New(kinterpret.WithCustomizations(fromYAML[v1alpha1.ResourceInterpreterCustomization](`
metadata: {name: trust-bundle}
spec:
  target: {apiVersion: apps/v1, kind: Deployment}
  customizations:
    dependencyInterpretation:
      luaScript: |
        function GetDependencies(obj)
          local needed = require("kube").next()
          table.insert(needed, {apiVersion = "v1", kind = "ConfigMap", namespace = obj.metadata.namespace, name = "trust"})
          return needed
        end`)))
	if err != nil {
		log.Fatal(err)
	}
	var trace interpreter.Trace
	dependencies, err := in.GetDependencies(context.Background(), web, interpreter.WithTrace(&trace))
	for _, dependency := range dependencies {
		fmt.Println(dependency.Kind, dependency.Name)
	}
	fmt.Println(trace.Source, trace.Rules, err)
	// Output:
	// ConfigMap trust
	// ServiceAccount web
	// customizations [trust-bundle] <nil>
}

func ExampleWithLuaOptions() {
	in, err := kinterpret.New(
		kinterpret.WithLuaOptions(lua.WithFunction("text", "shout", strings.ToUpper), lua.WithMemoryLimit(8<<20)),
		kinterpret.WithCustomizations(fromYAML[v1alpha1.ResourceInterpreterCustomization](`
spec:
  target: {apiVersion: "*/*", kind: "*"}
  customizations:
    healthInterpretation:
      luaScript: function InterpretHealth(obj) return false, "Degraded", require("text").shout(obj.kind) end`)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(in.InterpretHealth(context.Background(), web))
	// Output: {false Degraded DEPLOYMENT} <nil>
}
