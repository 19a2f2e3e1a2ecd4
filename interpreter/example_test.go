package interpreter_test

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/interpreter"
)

func ExampleForKind() {
	kind := schema.GroupVersionKind{Group: "demo.io", Version: "v1", Kind: "Cache"}
	in := interpreter.New(interpreter.ForKind("caches", kind, interpreter.Hooks{
		ReviseReplica: func(_ context.Context, r interpreter.Request) (*unstructured.Unstructured, error) {
			// The object is the hook's own copy.
			return r.Object, unstructured.SetNestedField(r.Object.Object, int64(r.Replicas), "spec", "shards")
		},
	}))

	cache := &unstructured.Unstructured{}
	cache.SetGroupVersionKind(kind)
	revised, err := in.ReviseReplica(context.Background(), cache, 3)
	fmt.Println(revised.Object["spec"], err)

	_, err = in.InterpretHealth(context.Background(), cache)
	fmt.Println(errors.Is(err, interpreter.ErrNoHook))
	// Output:
	// map[shards:3] <nil>
	// true
}

func ExampleRequest_Next() {
	kind := schema.GroupVersionKind{Version: "v1", Kind: "Pod"}
	withTrustBundle := interpreter.ForKind("trust", kind, interpreter.Hooks{
		GetDependencies: func(ctx context.Context, r interpreter.Request) ([]v1alpha1.DependentObjectReference, error) {
			next, options := r.Next()
			usual, err := next.GetDependencies(ctx, r.Object, options...)
			return append(usual, v1alpha1.DependentObjectReference{APIVersion: "v1", Kind: "ConfigMap", Namespace: "shop", Name: "trust"}), err
		},
	})

	pod := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"serviceAccountName": "web"}}}
	pod.SetGroupVersionKind(kind)
	var trace interpreter.Trace
	dependencies, _ := interpreter.New(withTrustBundle, builtin.KnownKinds()).GetDependencies(context.Background(), pod, interpreter.WithTrace(&trace))
	for _, one := range dependencies {
		fmt.Println(one.Kind, one.Name)
	}
	fmt.Println("answered by", trace.Source)
	// Output:
	// ServiceAccount web
	// ConfigMap trust
	// answered by trust
}
