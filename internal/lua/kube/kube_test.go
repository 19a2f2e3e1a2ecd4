package kube_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/internal/testing/luatest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

func TestKubeJSON(t *testing.T) {
	luatest.Examples{
		`return kube.encodeJSON({b = {1, 2.5, true}, a = kube.null}) == '{"a":null,"b":[1,2.5,true]}'`: "true",
		`return kube.encodeJSON("<\n>") == [["<\n>"]]`:                                                 "true",
		`return {kube.encodeJSON(nil), kube.encodeJSON({}), kube.encodeJSON(kube.emptyArray())}`:       `["null","{}","[]"]`,
		`return kube.encodeJSON(kube.decodeJSON(obj.text)) == obj.text`:                                "true",
		`local v = kube.decodeJSON(obj.text) v.c = v.c + 1 return v`:                                   `{"a":[],"b":null,"big":9007199254740993,"c":2}`,
		`return kube.decodeJSON(obj.absent)`:                                                           "",
		`return kube.decodeJSON("null")`:                                                               "",
		`return (pcall(kube.decodeJSON, "{"))`:                                                         "false",
		`return kube.decodeJSON("{} x")`:                                                               "error: decodeJSON: invalid character 'x'",
		`return kube.decodeJSON(("["):rep(20000))`:                                                     "error: exceeded max depth",
		`return kube.decodeJSON({})`:                                                                   "error: string expected",
		`return kube.encodeJSON({a = {print}})`:                                                        "error: encodeJSON: a[0]: a function cannot be JSON",
		`local t = {} t.t = t return kube.encodeJSON(t)`:                                               "error: contains itself",
	}.Run(t, `{"text": "{\"a\":[],\"b\":null,\"big\":9007199254740993,\"c\":1}"}`)
}

func TestKubeJSONIsMetered(t *testing.T) {
	for _, body := range []string{
		`kube.encodeJSON(("\0"):rep(100000))`,
		`for _ = 1, 100000 do kube.encodeJSON(obj) end`,
		`kube.decodeJSON("[" .. ('{"a":1},'):rep(10000) .. "1]")`,
		`for _ = 1, 100000 do pcall(kube.decodeJSON, "[1]") end`,
		`for _ = 1, 100000 do kube.resourceMultiply("1Gi", 3) end`,
	} {
		_, err := luatest.Evaluate(t, body, "{}", lua.WithMemoryLimit(1<<20))
		assert.ErrorIs(t, err, interpreter.ErrLimitExceeded, body)
	}
}

func TestKubeMultipliesQuantities(t *testing.T) {
	luatest.Examples{
		`return kube.resourceMultiply("250m", 6)`:     `"1500m"`,
		`return kube.resourceMultiply("512Mi", 4)`:    `"2Gi"`,
		`return kube.resourceMultiply("1Gi", 1.5)`:    `"1536Mi"`,
		`return kube.resourceMultiply("100m", 1.1)`:   `"110m"`,
		`return kube.resourceMultiply("1", 1 / 3)`:    `"333333334n"`,
		`return kube.resourceMultiply(2, -3)`:         `"-6"`,
		`return kube.resourceMultiply("1Gi", 0)`:      `"0"`,
		`return kube.resourceMultiply(nil, 3)`:        `"0"`,
		`return kube.resourceMultiply("1", 1e-300)`:   `"1n"`,
		`return kube.resourceMultiply("1E", 1000)`:    "error: too large",
		`return kube.resourceMultiply("1Ei", 1024)`:   "error: too large",
		`return kube.resourceMultiply("1e400", 1e99)`: "error: too large",
		`return kube.resourceMultiply("1", 0 / 0)`:    "error: not finite",
		`return kube.resourceMultiply("1", "2Gi")`:    "error: number expected",
		`return kube.resourceMultiply("lots", 2)`:     "error: not a quantity",
	}.Run(t, "{}")
}
