package builtin

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/podspec"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
	"github.com/kinterpret/kinterpret/interpreter"
)

// podsAt is the path to the pod spec of a kind that runs pods.
type podsAt []string

var templatePods = podsAt{"spec", "template", "spec"}

func (path podsAt) dependencies(object field) []reference {
	return path.dependenciesWithout(object)
}

func (path podsAt) dependenciesWithout(object field, volumes ...string) []reference {
	spec := object.Get(path...)
	references, err := podspec.Dependencies(spec.Object(), namespaceOf(object), volumes...)
	spec.Fail(err)
	return references
}

// withReplicas adds GetReplicas, and GetComponents with its answer as the one component.
func (path podsAt) withReplicas(count func(object field) int32, hooks interpreter.Hooks) interpreter.Hooks {
	replicas := func(_ context.Context, request interpreter.Request) (int32, *v1alpha1.ReplicaRequirements, error) {
		object := jsonvalue.Read(request.Object.Object)
		wanted, spec := count(object), object.Get(path...)
		needs, err := podspec.Requirements(spec.Object(), request.Quota)
		spec.Fail(err)
		return wanted, needs, object.Err()
	}
	hooks.GetReplicas = replicas
	hooks.GetComponents = func(ctx context.Context, request interpreter.Request) ([]v1alpha1.Component, error) {
		wanted, needs, err := replicas(ctx, request)
		return []v1alpha1.Component{{Name: componentName(request.Object), Replicas: wanted, ReplicaRequirements: needs.ForComponent()}}, err
	}
	return hooks
}

// componentName names the only component of a built-in kind.
func componentName(obj *unstructured.Unstructured) string { return strings.ToLower(obj.GetKind()) }

// countOrOne reads a count that Kubernetes defaults to 1.
func countOrOne(count field) int32 {
	if !count.Exists() {
		return 1
	}
	return count.Int32()
}

// revise makes a ReviseReplica hook that sets a field of the spec.
func revise(key string) objectHook {
	return func(_ context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
		return edited(request, func(draft field) error {
			setCount(draft, key, request.Replicas)
			return nil
		})
	}
}

func setCount(draft field, key string, count int32) {
	draft.Get("spec", key).Int() // Something else in its place is a fault, not ours to overwrite.
	draft.Set(int64(count), "spec", key)
}

// reviseComponent makes a ReviseComponents hook for a kind with one component.
func reviseComponent(resize func(draft field, count int32)) objectHook {
	return func(_ context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
		return edited(request, func(draft field) error {
			// The interpreter has checked the names, but perhaps against a script's GetComponents.
			for _, name := range slices.Sorted(maps.Keys(request.Counts)) {
				if name != componentName(request.Object) {
					return fmt.Errorf("unknown component %.64q: the built-in hook knows only %q", name, componentName(request.Object))
				}
				resize(draft, request.Counts[name])
			}
			return nil
		})
	}
}

// retainCount keeps the member's count, at this key of the spec, if the template's label asks for that.
// As with kit.retainReplicas, a member that has no count gets the template's.
func retainCount(draft, observed field, key string) {
	if !stamp.MembersScale(draft.Get("metadata", "labels", RetainReplicasLabel).Text()) {
		return
	}
	count := observed.Get("spec", key)
	if count.Exists() {
		draft.Set(int64(count.Int32()), "spec", key)
	}
}

func namespaceOf(object field) string { return object.Get("metadata", "namespace").Text() }
