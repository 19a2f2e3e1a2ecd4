package lua_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/jsontest"
	"github.com/kinterpret/kinterpret/internal/testing/luatest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

func dividing(t *testing.T, body string) *interpreter.Interpreter {
	c := &v1alpha1.ResourceInterpreterCustomization{}
	c.Spec.Target = v1alpha1.CustomizationTarget{APIVersion: "*", Kind: "*"}
	c.Spec.Customizations.SetScript(v1alpha1.InterpreterOperationDivide, "function Divide(part, whole, share) "+body+" end")
	source, err := lua.NewSource([]*v1alpha1.ResourceInterpreterCustomization{c})
	require.NoError(t, err)
	return interpreter.New(source)
}

func TestPartsShareNothing(t *testing.T) {
	for _, body := range []string{
		"return part",
		"return whole",
		"part.spec = whole.spec return part",
		"part.spec.b = whole.spec.a return part",
		"part.spec.b = part.spec.a return part",
		"part.spec.list = whole.spec.list return part",
		"table.insert(part.spec.list, 1, whole.spec.list[1]) return part",
	} {
		whole := luatest.Widget(t, `{"spec": {"a": {"x": {"y": 1}}, "b": {"x": {"y": 2}}, "list": [{"z": [1]}]}}`)
		before := whole.DeepCopy()
		parts, err := dividing(t, body).Divide(t.Context(), whole, map[string]int64{"east": 1, "west": 1})
		require.NoError(t, err, body)
		assert.Equal(t, before, whole, body)
		assert.Empty(t, jsontest.Shared(whole, parts), body)
		assert.Empty(t, jsontest.Shared(parts["east"], parts["west"]), body)
		spec := parts["east"].Object["spec"].(map[string]any)
		assert.Empty(t, jsontest.Shared(spec["a"], spec["b"]), body)
	}
}

func TestShareFollowsAWorkloadUnlessTheCallerNamesOne(t *testing.T) {
	weights := map[string]int64{"a": 1, "b": 1, "c": 1, "d": 1, "e": 1}
	own, following := dividing(t, "return share(1) == 1 and part or nil"), dividing(t, "return share(1, whole.spec.target) == 1 and part or nil")
	for _, name := range []string{"web", "cart", "search", "orders"} {
		scaler := luatest.Widget(t, `{"spec": {"target": "`+name+`"}}`)
		want, err := own.Divide(t.Context(), scaler, weights, interpreter.TieKey(name))
		require.NoError(t, err)
		got, err := following.Divide(t.Context(), scaler, weights)
		require.NoError(t, err)
		assert.Equal(t, want, got)

		want, err = own.Divide(t.Context(), scaler, weights, interpreter.TieKey("shop"))
		require.NoError(t, err)
		got, err = following.Divide(t.Context(), scaler, weights, interpreter.TieKey("shop"))
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestAScriptThatReturnsNoPartIsWarnedOf(t *testing.T) {
	var trace interpreter.Trace
	parts, err := dividing(t, "").Divide(t.Context(), luatest.Widget(t, `{}`), map[string]int64{"a": 1, "b": 1}, interpreter.WithTrace(&trace))
	require.NoError(t, err)
	assert.Empty(t, parts)
	require.Len(t, trace.Warnings, 1)
	assert.ErrorContains(t, trace.Warnings[0], "nil for every cluster")
}
