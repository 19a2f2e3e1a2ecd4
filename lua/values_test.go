package lua_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/testing/jsontest"
	"github.com/kinterpret/kinterpret/internal/testing/luatest"
)

const readsEverything = `
local function read(value)
  if type(value) ~= "table" then return end
  for _, item in ipairs(value) do read(item) end
  for key, field in pairs(value) do
    read(value[key])
    value[key] = field
  end
  local _ = #value, next(value), unpack(value), value.absent, value[100]
end
function Retain(desired, observed) read(desired) read(observed) return desired end
function ReviseReplica(obj)
  local moved = obj.spec
  obj.spec = nil
  obj.spec = moved
  return obj
end
function AggregateStatus(obj, items)
  read(items)
  obj.status = items[1].status
  return obj
end
function ReflectStatus(obj) read(obj) return obj end`

func requireLossless(t *testing.T, check func(*unstructured.Unstructured) (*unstructured.Unstructured, error), obj *unstructured.Unstructured) {
	before := obj.DeepCopy()
	result, err := check(obj)
	require.NoError(t, err)
	require.Equal(t, before, result)
	require.Equal(t, before, obj)
	require.Empty(t, jsontest.Shared(obj, result))
}

func TestUnchangedValuesComeBackExactly(t *testing.T) {
	in, random := luatest.Running(t, readsEverything), jsontest.NewGenerator(1)
	for range 1000 {
		obj := luatest.Widget(t, `{}`)
		obj.Object["spec"], obj.Object["other"] = random.Object(5), random.Value(5)
		requireLossless(t, func(obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
			return in.Retain(t.Context(), obj, obj)
		}, obj)
		requireLossless(t, func(obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
			return in.ReviseReplica(t.Context(), obj, 1)
		}, obj)

		text, err := json.Marshal(obj.Object)
		require.NoError(t, err)
		status, err := in.ReflectStatus(t.Context(), obj)
		require.NoError(t, err)
		require.Equal(t, string(text), string(status.Raw))
	}
}

// FuzzStatusText checks the reader of raw statuses, and the way back, against the JSON library.
func FuzzStatusText(f *testing.F) {
	random := jsontest.NewGenerator(2)
	for range 50 {
		text, _ := json.Marshal(random.Object(4))
		f.Add(text)
	}
	for _, text := range []string{`{"a":1,"a":2}`, `{"a":01}`, `{"a":1,}`, `{"a":[1,]}`, `{"a":1} x`, `{"a":1e2,"b":-0}`, "{\"a\":\"\xff\"}", `{"a":truex}`, "{}\x00"} {
		f.Add([]byte(text))
	}
	in := luatest.Running(f, readsEverything)
	f.Fuzz(func(t *testing.T, text []byte) {
		want, invalid := jsonvalue.Parse(text)
		object, isObject := want.(map[string]any)
		result, err := in.AggregateStatus(t.Context(), luatest.Widget(t, `{}`), []v1alpha1.AggregatedStatusItem{{ClusterName: "a", Status: &runtime.RawExtension{Raw: text}}})
		switch {
		case len(text) == 0 || len(text) > 200:
		case invalid != nil:
			require.ErrorContains(t, err, `statusItems[0].status, from cluster "a"`)
		case isObject:
			require.NoError(t, err)
			require.Equal(t, object, result.Object["status"])
		}
	})
}

func TestValues(t *testing.T) {
	luatest.Examples{
		`return obj.big`:                                                          `9007199254740992`,
		`obj.nested.other = 1 return obj.nested`:                                  `{"big":9007199254740993,"none":null,"other":1}`,
		`obj.nested.big = nil return obj.nested`:                                  `{"none":null}`,
		`return #obj.holes`:                                                       `2`,
		`return obj.holes`:                                                        `[1,null,9007199254740993]`,
		`table.insert(obj.holes, 4) return obj.holes`:                             `[1,9007199254740993,4]`,
		`table.remove(obj.one) return obj.one`:                                    `[]`,
		`obj.map.b, obj.map.a, obj.map.c = nil return obj.map`:                    `{}`,
		`obj.empty[1] = "x" return obj.empty`:                                     `["x"]`,
		`obj.list.key = "x" return obj.list`:                                      `{"key":"x"}`,
		`return { obj.empty, obj.list, {}, 1, {}, {} }`:                           `[{},[],1]`,
		`return { a = { b = {} } }`:                                               `{"a":{}}`,
		`return { kube.emptyObject(), kube.emptyArray(), kube.null }`:             `[{},[],null]`,
		`local s = "" for k in pairs(obj.map) do s = s .. k end return s`:         `"abc"`,
		`return obj.map == obj.map and obj.map ~= obj.nested`:                     `true`,
		`return type(obj.map) .. type(obj.list)`:                                  `"tabletable"`,
		`return table.concat(obj.holes, "-", 1, 1)`:                               `"1"`,
		`table.sort(obj.holes, function(a, b) return a > b end) return obj.holes`: `[9007199254740993,1]`,
		`return select("#", unpack(obj.holes))`:                                   `2`,
		`local t = { 1 } return { t, t }`:                                         `[[1],[1]]`,
		`return 1.5`:                                                              `1.5`,
		`local t = {} t.t = t return t`:                                           `error: contains itself`,
		`return { 1, nil, 3 }`:                                                    `error: hole`,
		`return { [0] = 1 }`:                                                      `error: key 0`,
		`return { 1, a = 1 }`:                                                     `error: both`,
		`return { a = { 0 / 0 } }`:                                                `error: status.value.a[0]: NaN`,
		`return print`:                                                            `error: function cannot be JSON`,
		`return string`:                                                           `error: cannot be JSON`,
	}.Run(t, `{"big": 9007199254740993, "nested": {"big": 9007199254740993, "none": null}, "holes": [1, null, 9007199254740993],
		"one": [1], "map": {"c": 1, "a": 2, "b": 3}, "empty": {}, "list": []}`)
}

func TestScriptsEmptyTableFollowsTheInputs(t *testing.T) {
	in := luatest.Running(t, `function Retain(desired) desired.spec = { object = {}, list = {}, gone = {}, items = { { inner = {} } } } return desired end`)
	result, err := in.Retain(t.Context(), luatest.Widget(t, `{"spec": {"object": {}, "items": [1, {"inner": []}]}}`), luatest.Widget(t, `{"spec": {"list": [], "object": []}}`))
	require.NoError(t, err)
	require.Equal(t, luatest.Widget(t, `{"spec": {"object": {}, "list": [], "items": [{"inner": []}]}}`), result)
}
