package lua_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/luatest"
	"github.com/kinterpret/kinterpret/lua"
)

func TestNoCallSeesAnother(t *testing.T) {
	places := []string{
		"_G", "string", "string.__index", "table", "math", "os", "package", "package.loaded", "package.preload", "package.loaders",
		`require("kube")`, `require("kit")`, `require("string")`, `require("_G")`, `require("mine").value`, `require("written")`, `package.loaded.table`,
	}
	for _, place := range places {
		in := luatest.Running(t, fmt.Sprintf(`function GetReplicas()
			local place = %s
			place.calls = (place.calls or 0) + 1
			local calls = place.calls
			string.upper, _G.pairs, table.insert = nil
			return calls
		end
		assert(string.upper and pairs and table.insert)`, place),
			lua.WithValue("mine", "value", map[string]any{}), lua.WithModule("written", "return {}"))
		for range 3 {
			calls, _, err := in.GetReplicas(t.Context(), luatest.Widget(t, `{}`))
			require.NoError(t, err, place)
			require.EqualValues(t, 1, calls, place)
		}
	}
}

func TestLibrariesAreTheCallsOwn(t *testing.T) {
	luatest.Examples{
		`function string.twice(s) return s .. s end return ("ab"):twice()`: `"abab"`,
		`return ("ab").twice`:              ``,
		`type = nil return type == nil`:    `true`,
		`_G.made = 3 return made`:          `3`,
		`made = 4 return _G["ma" .. "de"]`: `4`,
	}.Run(t, `{}`)
}

func TestConcurrentCalls(t *testing.T) {
	in := luatest.Running(t, `function ReviseReplica(obj, n)
		seen = (seen or 0) + n
		if not pcall(assert, n % 7 ~= 0) then error("unlucky") end
		obj.spec.size, obj.spec.name = seen, ("%s-%d"):format(obj.spec.name, n)
		return obj
	end`)
	obj := luatest.Widget(t, `{"spec": {"name": "w", "list": [{"a": 1}]}}`)
	var group sync.WaitGroup
	for worker := range 8 {
		group.Go(func() {
			for i := range 200 {
				n := worker*1000 + i
				revised, err := in.ReviseReplica(t.Context(), obj, int64(n))
				if n%7 == 0 {
					assert.ErrorContains(t, err, "line 3: unlucky")
				} else if assert.NoError(t, err) {
					assert.Equal(t, luatest.Widget(t, fmt.Sprintf(`{"spec": {"name": "w-%d", "size": %[1]d, "list": [{"a": 1}]}}`, n)), revised)
				}
			}
		})
	}
	group.Wait()
}
