package builtin_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/testing/jsontest"
	"github.com/kinterpret/kinterpret/internal/testing/testcasetest"
	"github.com/kinterpret/kinterpret/interpreter"
)

// forEachCall visits the call of each case that succeeds.
func forEachCall(t *testing.T, visit func(t *testing.T, call operation.Call, random *jsontest.Generator)) {
	for _, suite := range testcasetest.Load(t, "testdata") {
		for seed, c := range suite.Cases {
			if c.ExpectError == nil {
				t.Run(c.Document.Position(), func(t *testing.T) { visit(t, c.Call, jsontest.NewGenerator(uint64(seed))) })
			}
		}
	}
}

func clone(call operation.Call) operation.Call {
	call.Desired, call.Observed, call.StatusItems = call.Desired.DeepCopy(), call.Observed.DeepCopy(), slices.Clone(call.StatusItems)
	for i := range call.StatusItems {
		call.StatusItems[i].Status = call.StatusItems[i].Status.DeepCopy()
	}
	return call
}

// executeApart makes the call, and checks that it neither changed nor kept its inputs.
func executeApart(t *testing.T, call operation.Call) (operation.Result, error) {
	before := clone(call)
	result, err := call.Execute(t.Context(), in)
	_, sharingErr := call.Execute(t.Context(), in, interpreter.ShareUnchanged())
	require.Equal(t, err, sharingErr)
	require.Equal(t, before, call, "the hook wrote to its input")
	require.Empty(t, jsontest.Shared(call, result), "the result shares memory with the input")
	return result, err
}

func damage(call operation.Call, random *jsontest.Generator) {
	for _, obj := range []*unstructured.Unstructured{call.Desired, call.Observed} {
		if obj != nil {
			random.Damage(obj.Object, "apiVersion", "kind")
		}
	}
	for _, item := range call.StatusItems {
		if item.Status != nil {
			status := must(jsonvalue.Parse(item.Status.Raw)).(map[string]any)
			random.Damage(status)
			item.Status.Raw = must(json.Marshal(status))
		}
	}
}

func TestDamagedObjectsGiveAResultOrNameTheField(t *testing.T) {
	forEachCall(t, func(t *testing.T, call operation.Call, random *jsontest.Generator) {
		must(executeApart(t, call))
		for range 60 {
			damaged := clone(call)
			damage(damaged, random)
			if _, err := executeApart(t, damaged); err != nil {
				var located *jsonvalue.FieldError
				if !errors.As(err, &located) {
					require.Regexp(t, `status\.\w+: the sum|spec\.\w+ is missing|replicas: -\d+ is outside|relations\[0\]: (kind is missing|\[?labelSelector)|podTemplates\[0\]: (path|\[?selector)`, err.Error())
				}
				_, again := damaged.Execute(t.Context(), in)
				require.EqualError(t, again, err.Error())
			}
		}
	})
}

func TestUnknownFieldsSurvive(t *testing.T) {
	forEachCall(t, func(t *testing.T, call operation.Call, random *jsontest.Generator) {
		want := must(call.Execute(t.Context(), in))
		if want.Object == nil {
			return
		}
		call = clone(call)
		paths := [][]string{{"future"}, {"metadata", "future"}, {"spec", "future"}, {"spec", "template", "spec", "future"}}
		for _, path := range paths {
			jsonvalue.Read(call.Object().Object).Set(random.Object(4), path...)
		}
		got := must(executeApart(t, call))
		for _, path := range paths {
			require.Equal(t, jsonvalue.Read(call.Object().Object).Get(path...).Value(), jsonvalue.Read(got.Object.Object).Get(path...).Value(), path)
		}
	})
}

// A controller writes whenever a result differs, so a second pass must change nothing.
func TestResultsAreSettled(t *testing.T) {
	forEachCall(t, func(t *testing.T, call operation.Call, _ *jsontest.Generator) {
		first := must(call.Execute(t.Context(), in))
		if first.Object == nil {
			return
		}
		if call.Desired == nil {
			call.Observed = nil
		}
		call.Desired = first.Object
		require.Equal(t, first, must(call.Execute(t.Context(), in)))
	})
}
