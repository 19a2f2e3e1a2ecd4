package kinterpret_test

import (
	"encoding/json"
	"testing"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
)

const readsManagers = `{apiVersion: config.karmada.io/v1alpha1, kind: ResourceInterpreterCustomization, metadata: {name: managers}, spec: {
  target: {apiVersion: apps/v1, kind: Deployment}, customizations: {
    statusReflection: {luaScript: 'function ReflectStatus(o) local all = {} for k, v in pairs(o.metadata) do all[k] = v end return all end'},
    replicaRevision: {luaScript: 'function ReviseReplica(o, n) o.spec.replicas = n o.metadata.managedFields[1].manager = "x" return o end'}}}}`

// The commands and the server leave managed fields as text, which no hook may notice.
func TestNoAnswerDependsOnWhenManagedFieldsAreDecoded(t *testing.T) {
	rules, err := manifest.Parse("rules", []byte(readsManagers))
	require.NoError(t, err)
	set, err := manifest.SortRules(rules.Documents)
	require.NoError(t, err)
	plain, err := kinterpret.New(kinterpret.WithCustomizations(manifest.Values(set.Customizations)...))
	require.NoError(t, err)
	files, err := new(manifest.Reader).Read(t.Context(), true, "test/replay/testdata/*/*.yaml", "internal/serving/load/object.json")
	require.NoError(t, err)
	managers := []any{map[string]any{"manager": "a", "operation": "Update", "fieldsV1": map[string]any{"f:spec": map[string]any{"f:replicas": map[string]any{}}}}}
	seen := map[string]bool{}
	for _, doc := range manifest.Documents(files) {
		if seen[doc.Kind()] {
			continue
		}
		seen[doc.Kind()] = true
		jsonvalue.Read(doc.Content).Set(managers, "metadata", "managedFields")
		text, err := json.Marshal(doc.Content)
		require.NoError(t, err)
		var lazy jsonvalue.Object
		require.NoError(t, jsonv2.Unmarshal(text, &lazy, jsonvalue.Lenient, jsonvalue.Deferring))
		require.NotEqual(t, doc.Content, map[string]any(lazy))
		for _, in := range []*interpreter.Interpreter{plain, karmada.Guard(plain)} {
			for _, op := range operation.All() {
				require.Equal(t, answerFor(t, in, op, doc.Content), answerFor(t, in, op, lazy), "%s: %s", doc.Position(), op)
			}
		}
	}
	require.Greater(t, len(seen), 50)
}

func answerFor(t *testing.T, in *interpreter.Interpreter, op v1alpha1.InterpreterOperation, content map[string]any) string {
	obj := &unstructured.Unstructured{Object: content}
	call := operation.Call{Operation: op, Desired: obj, Observed: obj, Replicas: 2, Suspended: new(true), Weights: map[string]int64{"a": 1, "b": 1}}
	result, err := call.Execute(t.Context(), in, interpreter.ShareUnchanged())
	if err != nil {
		return err.Error()
	}
	text, err := json.Marshal(result)
	require.NoError(t, err)
	value, err := jsonvalue.Parse(text)
	require.NoError(t, err)
	text, err = json.Marshal(value)
	require.NoError(t, err)
	return string(text)
}
