package lua_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/luatest"
	"github.com/kinterpret/kinterpret/interpreter"
)

func printed(t *testing.T, body string) string {
	t.Helper()
	var trace interpreter.Trace
	in := luatest.Running(t, "function InterpretHealth(obj) "+body+" return true end")
	_, err := in.InterpretHealth(t.Context(), luatest.Widget(t, `{"spec": {"b": [1, null, "x"], "c": null, "d": {}}}`), interpreter.WithTrace(&trace))
	require.NoError(t, err, body)
	return strings.Join(trace.Output, "\n")
}

func TestPrintShowsTables(t *testing.T) {
	for body, want := range map[string]string{
		`print("a", obj.spec, 1.5, nil)`:                                                      "a\t{b = {1, \"x\"}, d = {}}\t1.5\tnil",
		`obj.spec.b, obj.spec.a = nil, 1 print(obj.spec)`:                                     `{a = 1, d = {}}`,
		`print({1, [3] = 3, [2000000] = 4, [true] = 5})`:                                      `{1, [3] = 3, [2000000] = 4, [true] = 5}`,
		`print({["a.io/b"] = "x\n\27", f = print})`:                                           `{["a.io/b"] = "x\n\x1b", f = <function>}`,
		`local t = {} t.self, t[t] = t, 1 print(t)`:                                           `{self = <cycle>, [<cycle>] = 1}`,
		`local t = {1} print({t, t, require("kube").null})`:                                   `{{1}, {1}, null}`,
		`print(require("kube").accuratePodRequirements({spec = {nodeSelector = {a = "b"}}}))`: `{nodeClaim = {nodeSelector = {a = "b"}}}`,
		`local t = {} for _ = 1, 1000 do t = {t} end print(t)`:                                strings.Repeat("{", 21) + "..." + strings.Repeat("}", 21),
		`print(obj.spec) obj.spec.a = 1 print((next(obj.spec)))`:                              "{b = {1, \"x\"}, d = {}}\na",
	} {
		assert.Equal(t, want, printed(t, body), body)
	}
	assert.Contains(t, printed(t, `print(_G)`), "_G = <cycle>")
}

func TestPrintCutsLargeTables(t *testing.T) {
	for _, body := range []string{
		`local t = {} for _ = 1, 19 do t = {t, t, t, t} end print(t)`,
		`local t = {} for i = 1, 100000 do t[i] = i end print(t)`,
		`print({("x"):rep(900000)})`,
	} {
		text := printed(t, body)
		assert.Len(t, text, 16<<10+len("..."), body)
		assert.True(t, strings.HasSuffix(text, "..."), body)
	}
}

func TestPrintingTablesForNobodyCostsNoMore(t *testing.T) {
	luatest.Examples{`local t = {("x"):rep(16000)} for _ = 1, 10000 do print(t) end return 1`: "1"}.Run(t, "{}")
}
