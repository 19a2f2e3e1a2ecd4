package interpreter_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/interpreter"
)

func gizmo(t *testing.T, fields string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte("{apiVersion: demo.io/v1, kind: Gizmo, "+fields+"}"), obj))
	return obj
}

func TestTheAnnotationNeedsNoHookAndComesAfterOne(t *testing.T) {
	desired, observed := gizmo(t, "spec: {a: hub, b: hub}"), gizmo(t, "spec: {a: member, b: member}")
	_, err := interpreter.New().Retain(t.Context(), desired, observed)
	require.ErrorIs(t, err, interpreter.ErrNoHook)

	desired.SetAnnotations(map[string]string{interpreter.MemberOwnedAnnotation: "spec.a"})
	retained, err := interpreter.New().Retain(t.Context(), desired, observed)
	require.NoError(t, err)
	assert.Equal(t, map[string]any{"a": "member", "b": "hub"}, retained.Object["spec"])
	retained.SetAnnotations(nil)
	assert.NotEmpty(t, desired.GetAnnotations(), "the result shares with the input")

	overwrite := func(context.Context, interpreter.Request) (*unstructured.Unstructured, error) {
		return gizmo(t, "spec: {a: hook, b: hook}"), nil
	}
	in := interpreter.New(interpreter.ForKind("test", desired.GroupVersionKind(), interpreter.Hooks{Retain: overwrite}))
	retained, err = in.Retain(t.Context(), desired, observed)
	require.NoError(t, err)
	assert.Equal(t, map[string]any{"a": "member", "b": "hook"}, retained.Object["spec"])
}

func TestAGoHookPrunesWhatEveryKindLoses(t *testing.T) {
	obj := gizmo(t, "metadata: {name: a, uid: u, resourceVersion: '7', finalizers: [f]}, spec: {a: 1}, status: {b: 1}")
	for _, isReadOnly := range []bool{false, true} {
		keep := func(_ context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
			return request.Object, nil
		}
		in := interpreter.New(interpreter.ForKind("test", obj.GroupVersionKind(), interpreter.Hooks{Prune: keep, ReadOnly: isReadOnly}))
		pruned, err := in.Prune(t.Context(), obj, interpreter.ShareUnchanged())
		require.NoError(t, err)
		assert.Equal(t, gizmo(t, "metadata: {name: a}, spec: {a: 1}"), pruned)
		assert.EqualValues(t, "u", obj.GetUID())
	}
}
