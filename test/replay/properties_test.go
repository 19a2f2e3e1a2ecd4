package replay

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/internal/testing/testcasetest"
	"github.com/kinterpret/kinterpret/interpreter"
)

type object = *unstructured.Unstructured

// forEachObject visits the recordings and the objects of the built-in cases whose kind has
// a hook. It fails if that leaves out a built-in kind which has the hook.
func forEachObject(t *testing.T, op v1alpha1.InterpreterOperation, visit func(*testing.T, *interpreter.Interpreter, object)) {
	in, err := kinterpret.New()
	require.NoError(t, err)
	visited := map[string]bool{}
	try := func(name string, obj object) {
		enabled, err := in.HookEnabled(t.Context(), obj.GroupVersionKind(), op)
		require.NoError(t, err)
		if enabled {
			visited[obj.GetAPIVersion()+obj.GetKind()] = true
			t.Run(name, func(t *testing.T) { visit(t, in, obj) })
		}
	}
	for _, r := range load(t) {
		try(r.File, r.Object)
	}
	for _, c := range testcasetest.Load(t, "../../builtin/testdata")[0].Cases {
		if c.ExpectError == nil {
			try(c.Document.Position(), c.Object())
		}
	}

	known := interpreter.New(builtin.KnownKinds())
	kinds, err := known.Kinds(t.Context())
	require.NoError(t, err)
	for _, kind := range kinds {
		_, err := known.SourceFor(t.Context(), kind, op)
		assert.True(t, errors.Is(err, interpreter.ErrNoHook) || visited[kind.GroupVersion().String()+kind.Kind], "no object of %s", kind)
	}
}

func TestAnEditThatChangesNothingReturnsTheObject(t *testing.T) {
	forEachObject(t, v1alpha1.InterpreterOperationInterpretPodTemplate, func(t *testing.T, in *interpreter.Interpreter, obj object) {
		edited, err := in.EditPodTemplates(t.Context(), obj, func(string, *corev1.PodTemplateSpec) error { return nil })
		require.NoError(t, err)
		assert.Equal(t, obj, edited)

		const registry = "mirror.example.com/"
		edited, err = in.EditImages(t.Context(), obj, func(_, image string) (string, error) { return registry + image, nil })
		require.NoError(t, err)
		// The two ways of editing must agree on where the containers are.
		_, err = in.EditPodTemplates(t.Context(), edited, func(_ string, template *corev1.PodTemplateSpec) error {
			for _, container := range template.Spec.Containers {
				assert.Regexp(t, "^$|^"+registry, container.Image)
			}
			return nil
		})
		require.NoError(t, err)
		edited, err = in.EditImages(t.Context(), edited, func(_, image string) (string, error) { return image[len(registry):], nil })
		require.NoError(t, err)
		assert.Equal(t, obj, edited)
	})
}

// isPastHolding reports whether this is a Tekton run that has started, which its webhook lets nobody hold.
func isPastHolding(obj object) bool {
	startTime, _, _ := unstructured.NestedString(obj.Object, "status", "startTime")
	return obj.GroupVersionKind().Group == "tekton.dev" && startTime != ""
}

func TestSuspendIsIdempotent(t *testing.T) {
	forEachObject(t, v1alpha1.InterpreterOperationSuspend, func(t *testing.T, in *interpreter.Interpreter, obj object) {
		if isPastHolding(obj) {
			_, err := in.Suspend(t.Context(), obj, true)
			assert.ErrorContains(t, err, "cannot be held")
			return
		}
		if obj.GetLabels()["kueue.x-k8s.io/queue-name"] != "" {
			_, err := in.Suspend(t.Context(), obj, true)
			assert.ErrorContains(t, err, "Kueue would resume it")
			return
		}
		for _, suspended := range []bool{true, false} {
			once, err := in.Suspend(t.Context(), obj, suspended)
			require.NoError(t, err)
			obj, err = in.Suspend(t.Context(), once, suspended)
			require.NoError(t, err)
			assert.Equal(t, once, obj)
		}
	})
}

func countsOf(t *testing.T, in *interpreter.Interpreter, obj object) (names []string, counts map[string]int32) {
	components, err := in.GetComponents(t.Context(), obj)
	require.NoError(t, err)
	counts = map[string]int32{}
	for _, component := range components {
		names = append(names, component.Name)
		counts[component.Name] = component.Replicas
	}
	return names, counts
}

func TestGetComponentsReadsBackReviseComponents(t *testing.T) {
	resized := map[string]bool{}
	forEachObject(t, v1alpha1.InterpreterOperationReviseComponents, func(t *testing.T, in *interpreter.Interpreter, obj object) {
		random := rand.New(rand.NewPCG(1, 0))
		names, _ := countsOf(t, in, obj)
		for range 6 * len(names) {
			name, count := names[random.IntN(len(names))], random.Int32N(8)
			revised, err := in.ReviseComponents(t.Context(), obj, map[string]int32{name: count})
			resized[obj.GetKind()] = resized[obj.GetKind()] || err == nil
			if err != nil {
				continue // The kind cannot hold the count.
			}
			_, want := countsOf(t, in, obj)
			want[name] = count
			_, got := countsOf(t, in, revised)
			require.Equal(t, want, got)
		}
	})
	for kind, isResized := range resized {
		assert.True(t, isResized, "%s refuses every count", kind)
	}
}
