package lua_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/luatest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

func TestCountsReadAlikeBeforeAndAfterAScriptLooksAtThem(t *testing.T) {
	customization := luatest.Customization("widgets", "example.com/v1", "Widget", `local kit = require("kit")
		function ReviseComponents(obj, counts)
			local function read() return { kit.countOf(counts, "a"), kit.countOf(counts, "b") or "none", kit.countOf(counts, "c") } end
			obj.before = read()
			counts[2].replicas = 7
			obj.after, obj.counts = read(), counts
			return obj
		end`, v1alpha1.InterpreterOperationReviseComponents)
	source, err := lua.NewSource(luatest.Customizations{customization}, lua.WithTimeLimit(luatest.Patience))
	require.NoError(t, err)
	revised, err := interpreter.New(source).ReviseComponents(t.Context(), luatest.Widget(t, `{}`), map[string]int32{"c": 3, "a": 0})
	require.NoError(t, err)
	assert.Equal(t, luatest.Widget(t, `{"before": [0, "none", 3], "after": [0, "none", 7],
		"counts": [{"name": "a", "replicas": 0}, {"name": "c", "replicas": 7}]}`), revised)
}
