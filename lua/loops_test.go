package lua_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

func TestLoopHeads(t *testing.T) {
	for _, head := range []string{
		"_, v in ipairs({1, 2})", "_, v in pairs(obj.spec)", "_ in pairs(obj.spec.none or {1, 2})", "_ in next, obj.spec",
		`_ in string.gmatch("ab", ".")`, `_ in ("ab"):gmatch(".")`, "_ = tonumber('1'), math.max(1, #obj.kind), tonumber('1')",
	} {
		c := &v1alpha1.ResourceInterpreterCustomization{}
		c.Spec.Target = v1alpha1.CustomizationTarget{APIVersion: "v1", Kind: "Ab"}
		c.Spec.Customizations.SetScript("InterpretReplica", "function GetReplicas(obj) local n = 0 for "+head+" do n = n + 1 end return n end")
		in, err := kinterpret.New(kinterpret.WithCustomizations(c))
		require.NoError(t, err)
		turns, _, err := in.GetReplicas(t.Context(), &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "v1", "kind": "Ab", "spec": map[string]any{"a": true, "b": true},
		}})
		assert.NoError(t, err, head)
		assert.EqualValues(t, 2, turns, head)
	}
}
