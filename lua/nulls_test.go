package lua_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/luatest"
)

func TestTypedResultsLackTheNullsOfAnInput(t *testing.T) {
	obj := luatest.Widget(t, `{"requests": {"cpu": null, "memory": 1}, "refs": [null, {"apiVersion": "v1", "kind": "Secret", "name": "a"}],
		"spec": {"nodeSelector": {"a": null, "b": "c"}, "tolerations": [null, {"key": "k"}], "containers": [{"resources": {"requests": {"memory": 1}}}]}}`)
	before := obj.DeepCopy()
	for _, needs := range []string{`{ resourceRequest = obj.requests, nodeClaim = obj.spec }`, `require("kube").accuratePodRequirements(obj)`} {
		_, got, err := luatest.Running(t, `function GetReplicas(obj) return 1, `+needs+` end`).GetReplicas(t.Context(), obj)
		require.NoError(t, err)
		text, err := json.Marshal(got)
		require.NoError(t, err)
		require.JSONEq(t, `{"resourceRequest": {"memory": "1"}, "nodeClaim": {"nodeSelector": {"b": "c"}, "tolerations": [{"key": "k"}]}}`, string(text))
	}
	references, err := luatest.Running(t, `function GetDependencies(obj) return obj.refs end`).GetDependencies(t.Context(), obj)
	require.NoError(t, err)
	require.Len(t, references, 1)
	require.Equal(t, before, obj)
}
