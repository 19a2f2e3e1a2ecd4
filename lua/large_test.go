package lua_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/testing/luatest"
)

const memberCount = 1000

func aggregateMany(t *testing.T, body, status string) jsonvalue.Field {
	items := make([]v1alpha1.AggregatedStatusItem, memberCount)
	for i := range items {
		name := fmt.Sprint("member-", i)
		items[i] = v1alpha1.AggregatedStatusItem{ClusterName: name, Status: &runtime.RawExtension{Raw: []byte(strings.ReplaceAll(status, "#", name))}}
	}
	got, err := luatest.Running(t, `function AggregateStatus(obj, items) `+body+` return obj end`).AggregateStatus(t.Context(), luatest.Widget(t, `{}`), items)
	require.NoError(t, err)
	return jsonvalue.Read(got.Object).Get("status")
}

func TestMessagesGrowAcrossManyMembers(t *testing.T) {
	message := strings.Repeat("x", 200)
	for _, extend := range []string{
		`so_far .. key .. item.clusterName .. item.status.message`,
		`string.format("%s%s%s%s", so_far, key, item.clusterName, item.status.message)`,
		`table.concat({ so_far, key, item.clusterName, item.status.message })`,
	} {
		status := aggregateMany(t, `obj.status = { a = "", b = "" }
			for _, item in ipairs(items) do for key, so_far in pairs(obj.status) do obj.status[key] = `+extend+` end end`, `{"message": "`+message+`"}`)
		for _, key := range []string{"a", "b"} {
			require.Equal(t, numbered(memberCount, key+"member-%d"+message), status.Get(key).Text(), extend)
		}
	}
}

func TestExtendingLeavesEarlierStringsAlone(t *testing.T) {
	luatest.Examples{
		`local s = ("x"):rep(2000) .. "a" .. "" s = s .. "b" local c, d = s .. "c", s .. "d" local e = c .. c
		return { s:sub(2001), c:sub(2001), d:sub(2001), e:sub(2001, 2004), #e }`: `["ab","abc","abd","abcx",4006]`,
		`local s = ("x"):rep(2000) return { ("%s|%%|%d"):format(s, 7):sub(2000), #("%s%[1]s"):format(s, 0) }`: `["x|%|7",4000]`,
	}.Run(t, `{}`)
}

func TestMembersWithKeysOfTheirOwn(t *testing.T) {
	status := aggregateMany(t, `require("kit").aggregate(obj, items, { pods = { "byKey", "name", { name = "first", n = "sum" } } })`,
		`{"pods": [{"name": "shared", "n": 1}, {"name": "a#", "n": 1}, {"name": "b#", "n": 2}, {"name": "c#", "n": 3}]}`)
	pods := status.Get("pods").List()
	require.Len(t, pods, 1+3*memberCount)
	require.Equal(t, map[string]any{"name": "shared", "n": int64(memberCount)}, pods[0])
	require.Equal(t, map[string]any{"name": "cmember-999", "n": int64(3)}, pods[len(pods)-1])
}
