package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
)

func revision(apiVersion, kind, spec string, replicas int32) string {
	return fmt.Sprintf(`{"request":{"operation":"ReviseReplica","replicas":%d,"object":{"apiVersion":%q,"kind":%q,"spec":%s}}}`, replicas, apiVersion, kind, spec)
}

func TestNoResizableKindIsGivenACountThatItLacks(t *testing.T) {
	in, err := kinterpret.New()
	require.NoError(t, err)
	kinds, err := in.Kinds(t.Context())
	require.NoError(t, err)
	plain := NewHandler(in, WithoutGuards(karmada.Guards()...))
	filledIn := map[string]bool{}
	for _, kind := range kinds {
		resizable, err := in.HookEnabled(t.Context(), kind, v1alpha1.InterpreterOperationReviseReplica)
		require.NoError(t, err)
		if !resizable {
			continue
		}
		spec := "{}"
		if kind.Kind == "RayService" {
			spec = `{"rayClusterConfig":{"headGroupSpec":{"template":{"spec":{}}},"workerGroupSpecs":[{"groupName":"a","template":{"spec":{}}}]}}`
		}
		apiVersion := kind.GroupVersion().String()
		size := post(t, plain, fmt.Sprintf(`{"request":{"operation":"InterpretReplica","object":{"apiVersion":%q,"kind":%q,"spec":%s}}}`, apiVersion, kind.Kind, spec))
		require.True(t, size.Successful, size.Status.Message)
		// A binding has the count that we gave, or for a moment the one that the template has just lost.
		for _, replicas := range []int32{*size.Replicas, 5} {
			ask := revision(apiVersion, kind.Kind, spec, replicas)
			guarded := post(t, NewHandler(in), ask)
			assert.True(t, guarded.Successful, guarded.Status.Message)
			assert.Empty(t, string(guarded.Patch), ask)
			filledIn[kind.Kind] = post(t, plain, ask).Patch != nil
		}
		assert.True(t, filledIn[kind.Kind], "without the guard, %s gets a count", kind)
	}
	for _, kind := range []string{"Deployment", "Job", "Rollout", "CloneSet", "RayService", "RemoteExecNodes"} {
		assert.Contains(t, filledIn, kind)
	}
}

// sized has hooks for a count in spec.size, which stands for fallback if it is absent.
func sized(fallback int32) interpreter.Hooks {
	return interpreter.Hooks{
		GetReplicas: func(_ context.Context, r interpreter.Request) (int32, *v1alpha1.ReplicaRequirements, error) {
			size, found, err := unstructured.NestedInt64(r.Object.Object, "spec", "size")
			if !found {
				return fallback, nil, err
			}
			return int32(size), nil, nil
		},
		ReviseReplica: func(_ context.Context, r interpreter.Request) (*unstructured.Unstructured, error) {
			return r.Object, unstructured.SetNestedField(r.Object.Object, int64(r.Replicas), "spec", "size")
		},
	}
}

func TestGuardsOfRevisions(t *testing.T) {
	uncounted, broken, annotating := sized(1), sized(1), sized(1)
	uncounted.GetReplicas = nil
	broken.GetReplicas = func(context.Context, interpreter.Request) (int32, *v1alpha1.ReplicaRequirements, error) {
		return 0, nil, errors.New("broken")
	}
	annotating.ReviseReplica = func(ctx context.Context, r interpreter.Request) (*unstructured.Unstructured, error) {
		r.Object.SetAnnotations(map[string]string{"resized": "true"})
		return sized(1).ReviseReplica(ctx, r)
	}
	const asPlain, unchanged = "as without guards", "unchanged"
	for _, c := range []struct {
		name     string
		hooks    interpreter.Hooks
		spec     string
		replicas int32
		off      []Guard
		// want is one of the constants, or part of an error.
		want string
	}{
		{"0 for more", sized(1), `{"size":3}`, 0, nil, "--disable-guard zero-replicas"},
		{"0 for an absent count", sized(1), `{}`, 0, nil, "the template wants more"},
		{"0 for 0", sized(1), `{"size":0}`, 0, nil, asPlain},
		{"0 that is meant", sized(1), `{"size":3}`, 0, []Guard{GuardZeroReplicas}, asPlain},
		{"0 that is meant, for an absent count", sized(1), `{}`, 0, []Guard{GuardZeroReplicas}, asPlain},
		{"0 without GetReplicas", uncounted, `{"size":3}`, 0, nil, asPlain},
		{"0 that cannot be checked", broken, `{"size":3}`, 0, nil, "broken"},
		{"0 that need not be checked", broken, `{"size":3}`, 0, []Guard{GuardZeroReplicas}, asPlain},
		{"a part of a stated count", broken, `{"size":3}`, 1, nil, asPlain},
		{"an absent count", sized(1), `{}`, 1, nil, unchanged},
		{"a null count", uncounted, `{"size":null}`, 1, nil, unchanged},
		{"an absent count with the guard off", sized(1), `{}`, 1, []Guard{GuardMemberReplicas}, asPlain},
		{"an absent count that stands for 0", sized(0), `{}`, 0, nil, unchanged},
		{"the whole of a default", sized(3), `{}`, 3, nil, unchanged},
		{"a part of a default", sized(3), `{}`, 2, nil, asPlain},
		{"1 without GetReplicas", uncounted, `{}`, 1, nil, unchanged},
		{"more without GetReplicas", uncounted, `{}`, 2, nil, asPlain},
		{"other additions beside a stated count", annotating, `{"size":3}`, 3, nil, asPlain},
	} {
		t.Run(c.name, func(t *testing.T) {
			ask := revision("demo.io/v1", "Widget", c.spec, c.replicas)
			plain := post(t, NewHooksHandler(c.hooks, WithoutGuards(karmada.Guards()...)), ask)
			require.True(t, plain.Successful)
			guarded := post(t, Guarded(NewHooksHandler(c.hooks), c.off...), ask)
			assert.Equal(t, guarded, post(t, NewHooksHandler(c.hooks, WithoutGuards(c.off...)), ask), "the routes answer alike")
			switch c.want {
			case asPlain:
				assert.Equal(t, plain, guarded)
			case unchanged:
				assert.NotEmpty(t, plain.Patch)
				assert.True(t, guarded.Successful)
				assert.Empty(t, guarded.Patch)
			default:
				assert.EqualValues(t, http.StatusInternalServerError, guarded.Status.Code)
				assert.Contains(t, guarded.Status.Message, c.want)
			}
		})
	}
}

func TestGuardsOfDependencies(t *testing.T) {
	all := []v1alpha1.DependentObjectReference{
		{APIVersion: "v1", Kind: "Secret", Namespace: "shop", Name: "a"},
		{APIVersion: "cert-manager.io/v1", Kind: "ClusterIssuer", Name: "b"},
		{APIVersion: "keda.sh/v1alpha1", Kind: "ClusterTriggerAuthentication", LabelSelector: &metav1.LabelSelector{}},
		{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "shop", Name: "resized-by-karmada"},
		{APIVersion: "demo.io/v1", Kind: "Widget", Namespace: "shop", Name: "resized-here"},
		{APIVersion: "demo.io/v1", Kind: "Widget", Name: "both"},
	}
	hooks := sized(1)
	hooks.GetDependencies = func(context.Context, interpreter.Request) ([]v1alpha1.DependentObjectReference, error) {
		return all, nil
	}
	widget := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "demo.io/v1", "kind": "Widget"}}
	plain := NewHandler(interpreter.New(interpreter.ForKind("widgets", widget.GroupVersionKind(), hooks)))
	answer := func(handler http.Handler) []v1alpha1.DependentObjectReference {
		return post(t, handler, `{"request":{"operation":"InterpretDependency","object":{"apiVersion":"demo.io/v1","kind":"Widget"}}}`).Dependencies
	}
	refusal := post(t, plain, `{"request":{"operation":"InterpretDependency","object":{"apiVersion":"demo.io/v1","kind":"Widget"}}}`)
	assert.False(t, refusal.Successful)
	assert.Contains(t, refusal.Status.Message, "kinterpret karmada apply")
	assert.ElementsMatch(t, all[:1], answer(Guarded(plain)))
	assert.ElementsMatch(t, all[:1], answer(Guarded(NewHooksHandler(hooks))))
	assert.ElementsMatch(t, all[:3], answer(Guarded(plain, GuardClusterScopedDependencies)))
	assert.ElementsMatch(t, []v1alpha1.DependentObjectReference{all[0], all[3], all[4]}, answer(Guarded(plain, GuardResizableDependencies)))
	assert.ElementsMatch(t, all, answer(Guarded(plain, GuardClusterScopedDependencies, GuardResizableDependencies)))
}
