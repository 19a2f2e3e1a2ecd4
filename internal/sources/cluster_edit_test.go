package sources_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

func TestEditOnAnAPIServer(t *testing.T) {
	server := localclustertest.Start(t)
	currentCluster(t, server.Kubeconfig)
	applied, err := server.Apply(t.Context(), clitest.ToEdit)
	require.NoError(t, err)
	stored := func(t *testing.T) *unstructured.Unstructured {
		obj := applied[0].DeepCopy()
		require.NoError(t, server.Client.Get(t.Context(), client.ObjectKeyFromObject(obj), obj))
		return obj
	}

	t.Run("renaming is refused", func(t *testing.T) {
		before := stored(t)
		clitest.EditWith(t, "sed -e 's/^---@name: .*/---@name: other/' -e 's/return true/return false/'", map[string]string{})
		message := clitest.Run(t, "interpret", "widget-rules", "--edit").Failed(t)
		require.Contains(t, message, `cannot be renamed from "widget-rules" to "other"`)
		_, kept, _ := strings.Cut(strings.TrimSpace(message), "kept in ")
		require.Contains(t, clitest.ContentOf(t, kept), "return false")
		require.Equal(t, before, stored(t))
	})

	t.Run("only the edit is patched in", func(t *testing.T) {
		clitest.EditWith(t, "touch opened; while [ ! -e resume ]; do sleep 0.05; done; sed -e 's/return true/return false/' -e '/function Retain/d'", map[string]string{})
		// Somebody else adds a hook while the editor is open.
		added := map[string]any{"luaScript": "function GetReplicas() return 1, nil end"}
		done := make(chan clitest.Outcome, 1)
		go func() { done <- clitest.Run(t, "interpret", "ric/widget-rules", "--edit") }()
		func() {
			defer func() { require.NoError(t, os.WriteFile("resume", nil, 0o600)) }()
			localclustertest.Eventually(t, func(c *assert.CollectT) { assert.FileExists(c, "opened") })
			meanwhile := stored(t)
			require.NoError(t, unstructured.SetNestedMap(meanwhile.Object, added, "spec", "customizations", "replicaResource"))
			require.NoError(t, server.Client.Update(t.Context(), meanwhile))
		}()
		require.Equal(t, "resourceinterpretercustomization.config.karmada.io/widget-rules edited\n", (<-done).Succeeded(t))

		hooks, _, err := unstructured.NestedMap(stored(t).Object, "spec", "customizations")
		require.NoError(t, err)
		require.Equal(t, map[string]any{
			"replicaResource":      added,
			"healthInterpretation": map[string]any{"luaScript": "-- Always.\nfunction InterpretHealth() return false end\n"},
		}, hooks)
	})
}
