package kit_test

import (
	"fmt"
	"testing"

	"github.com/kinterpret/kinterpret/internal/testing/luatest"
)

// hookExamples calls the hook that maker makes on objects written in Lua, and expects all its results, joined by "|".
func hookExamples(t *testing.T, maker string, wants map[string]string) {
	all := luatest.Examples{}
	for arguments, want := range wants {
		body := `local r = { (%s)(%s) } for i = 1, #r do r[i] = tostring(r[i]) end return table.concat(r, "|")`
		all[fmt.Sprintf(body, maker, arguments)] = fmt.Sprintf("%q", want)
	}
	all.Run(t, "{}")
}

func TestHealthFromACondition(t *testing.T) {
	const (
		unseen = "false|Progressing|the controller has not seen the latest spec"
		second = `{ metadata = { generation = 2 }, spec = { stop = %t }, status = { observedGeneration = %d, conditions = { { %s } } } }`
	)
	object := func(isStopped bool, observed int, condition string) string {
		return fmt.Sprintf(second, isStopped, observed, condition)
	}
	hookExamples(t, `kit.conditionHealthHook({ failed = "Stalled Synced=False", waiting = "Starting", suspend = "spec.stop" })`, map[string]string{
		`{}`: "false|Progressing|the controller has not reported readiness",
		object(false, 2, `type = "Ready", status = "True"`):                                           "true|Healthy|Ready is True",
		object(false, 1, `type = "Ready", status = "True"`):                                           unseen,
		object(false, 1, `type = "Ready", status = "True", observedGeneration = 2`):                   unseen,
		object(false, 2, `type = "Ready", status = "False", observedGeneration = 1`):                  unseen,
		object(false, 1, `type = "Ready", status = "False", reason = "Gone", observedGeneration = 2`): "false|Degraded|Gone",
		object(false, 2, `type = "Ready", status = "False", reason = "Starting"`):                     "false|Progressing|Starting",
		object(false, 2, `type = "Synced", status = "False"`):                                         "false|Degraded|Synced is False",
		object(true, 1, `type = "Ready", status = "Unknown"`):                                         "true|Suspended|reconciliation is suspended",
		object(true, 1, `type = "Stalled", status = "True"`):                                          "false|Degraded|suspended after a failure: Stalled is True",
	})
	hookExamples(t, `kit.conditionHealthHook({ ready = "Up", fatal = "Invalid" })`, map[string]string{
		object(false, 2, `type = "Up", status = "False", reason = "Invalid"`): "false|Degraded|Invalid",
		object(false, 2, `type = "Up", status = "False", reason = "Other"`):   "false|Progressing|Other",
	})
}

func TestHealthFromAPhase(t *testing.T) {
	const hook = `kit.phaseHealthHook({ noun = "db", message = "status.why", suspend = "spec.stop",
		healthy = { "All well" }, progressing = "New", degraded = "Lost", suspended = "Off" })`
	hookExamples(t, hook, map[string]string{
		`{}`:                                  "false|Progressing|the db has no phase yet",
		`{ status = { phase = "All well" } }`: "true|Healthy|the db is All well",
		`{ status = { phase = "All" } }`:      "true|Unknown|the db is All",
		`{ status = { phase = "New" } }`:      "false|Progressing|the db is New",
		`{ status = { phase = "Off" } }`:      "true|Suspended|the db is Off",
		`{ spec = { stop = false }, status = { phase = "Off" } }`:                                "false|Progressing|the controller has not resumed it yet",
		`{ spec = { stop = true }, status = { phase = "New" } }`:                                 "true|Suspended|the db is suspended",
		`{ spec = { stop = true }, status = { phase = "Lost", why = "no disk" } }`:               "false|Degraded|the db is Lost: no disk",
		`{ metadata = { generation = 2 }, status = { phase = "Lost", observedGeneration = 1 } }`: "false|Progressing|the controller has not seen the latest spec",
	})
}

func TestAJobsOutcome(t *testing.T) {
	const both = `function(o)
		local outcome = { succeeded = "Done", failed = "Done=False", running = "Done=Unknown", suspended = "Held", suspend = "spec.stop" }
		local healthy, state = kit.jobHealthHook(outcome)(o)
		return healthy, state, (kit.lifecycleHook(outcome)(o))
	end`
	job := func(stop, condition, status string) string {
		return fmt.Sprintf(`{ spec = { stop = %s }, status = { conditions = { { type = %q, status = %q } } } }`, stop, condition, status)
	}
	hookExamples(t, both, map[string]string{
		`{}`:                           "false|Progressing|Pending",
		`{ spec = { stop = true } }`:   "false|Progressing|Suspended",
		job("nil", "Created", "True"):  "true|Progressing|Pending",
		job("nil", "Done", "Unknown"):  "true|Healthy|Running",
		job("true", "Done", "Unknown"): "true|Suspended|Suspended",
		job("true", "Done", "True"):    "true|Healthy|Succeeded",
		job("true", "Done", "False"):   "false|Degraded|Failed",
		job("nil", "Held", "True"):     "true|Suspended|Suspended",
		job("false", "Held", "True"):   "false|Progressing|Pending",
	})
}

func TestShapesOfObjects(t *testing.T) {
	const held = `kit.suspendHook({ "spec.state", on = "Held" })`
	luatest.Examples{
		`return ` + held + `({}, true)`:                                                    `{"spec":{"state":"Held"}}`,
		`return ` + held + `({ spec = { state = "Held", n = 1 } }, false)`:                 `{"spec":{"n":1}}`,
		`return ` + held + `({ spec = { state = "Cancelled" } }, false)`:                   `{"spec":{"state":"Cancelled"}}`,
		`return kit.suspendHook("spec.stop")({}, false)`:                                   `{"spec":{"stop":false}}`,
		`return kit.suspendHook({ "spec.stop" })({}, true)`:                                "error: a switch is a path, or",
		`return kit.pruneHook({ "a", ttl = "b" })({ a = 1, b = 2 })`:                       `{"b":2}`,
		`return kit.replicaHooks({ count = "n", default = 0 })({})`:                        `0`,
		`return kit.replicaHooks()({ spec = { template = "x" } })`:                         "error: pod template: want a table, got a string",
		`return kit.conditionHealthHook({ redy = "Up" })({})`:                              `error: unknown option "redy"`,
		`return kit.statusHooks(function() end)({})`:                                       "error: want a table of rules, got a nil",
		`return kit.statusHooks({ n = "sum" })(obj)`:                                       `{"generation":3,"n":1}`,
		`return kit.statusHooks({ n = "sum" }, { generations = false })(obj)`:              `{"n":1}`,
		`return select(2, kit.statusHooks({ n = "count" }))(obj).status`:                   `{"m":2,"n":0}`,
		`return select(2, kit.statusHooks({ n = "count" }, { whole = true }))(obj).status`: `{"m":2,"n":1}`,
	}.Run(t, `{"metadata": {"generation": 3}, "status": {"n": 1, "m": 2}}`)
}

func TestHelpersForMembers(t *testing.T) {
	luatest.Examples{
		`return kit.merge(obj, obj.items, "zero", "nonZeroSum")`:                        ``,
		`return kit.merge(obj, obj.items, "end", { "max", whenAll = true })`:            ``,
		`return kit.merge(obj, obj.items, "phase", { "max", whenAll = true })`:          `"Run"`,
		`return kit.merge(obj, obj.items, "phase", { "set", false })`:                   `false`,
		`return kit.merge(obj, obj.items, "phase", "set")`:                              "error: needs a value",
		`return { kit.where(obj.items, function(s) return s["end"] end) }`:              `[["b"],false]`,
		`return { kit.allHave(obj.items, "phase"), kit.allHave(nil, "phase") }`:         `[true,false]`,
		`return kit.worstStatus(obj.items, "phase", { "Fail", "Run" }).phase`:           `"Fail"`,
		`return kit.worstStatus(obj.items, "phase", { "Run", "-" }).phase`:              `"Run"`,
		`return kit.worstStatus(obj.items, "zero", { "0" }, "end", { "t", "-" }).phase`: `"Fail"`,
		`return kit.copyStatus({ status = { a = 1, b = 1 } }, { c = "" }, "b c")`:       `{"status":{"a":1,"c":""}}`,
		`return { kit.spread(7, { 1, 0, 2 }), kit.spread(7, { 0, 0, 0 }) }`:             `[[2,0,5],[3,2,2]]`,
	}.Run(t, `{"items": [
		{"clusterName": "a", "status": {"phase": "Run", "zero": 0}},
		{"clusterName": "b", "status": {"phase": "Fail", "zero": 0, "end": "t"}}]}`)
}

func TestPodFieldsByPath(t *testing.T) {
	const pods = `return kit.podTemplates(obj, `
	luatest.Examples{
		pods + `{ fields = { ["labels annotations"] = "list[2].*" } })[1].fields`:                            `{"annotations":{"path":"/list/1/annotations"},"labels":{"path":"/list/1/labels"}}`,
		pods + `{ fields = { labels = { "a.*", "b.*", "c.*", nearest = true, merged = true } } })[1].fields`: `{"labels":{"inherits":["/c/labels"],"merged":true,"path":"/b/labels"}}`,
		pods + `{ fields = { affinity = { "a.*", "b.*", nearest = true } } })[1].fields`:                     `{"affinity":{"path":"/b/affinity"}}`,
		pods + `{ fields = { labels = { "b.*", fixed = true } } })[1].fields`:                                `{"labels":{"inherits":["/b/labels"]}}`,
		pods + `{ template = "t", optional = true })[1].fields.spec`:                                         `{"path":"/t/spec"}`,
		pods + `{ requires = { ["list[1].name"] = "n" }, unnamedImages = false })`:                           `[{"component":"widget","requires":{"/list/0/name":"n"},"unnamedImages":false}]`,
		pods + `{ fields = { labels = "list[].labels" } })`:                                                  "error: must lead to one place",
		pods + `{ fields = { labels = { "a", merge = true } } })`:                                            `error: unknown option "merge"`,
		pods + `{ optional = true })`:                                                                        "error: optional needs one path",
	}.Run(t, `{"a": {"labels": {}}, "b": {"labels": {"k": "v"}}}`)
}

func TestPodTemplatesByPath(t *testing.T) {
	luatest.Examples{
		`return kit.podTemplates(obj, { template = "absent", selector = { matchLabels = {} } })`: `[{"component":"widget"}]`,
		`return kit.podTemplates(obj, { component = "c", podSpec = "roles.*", images = { "list[].image", "absent" } })`: `[` +
			`{"component":"c","images":["/list/1/image"],"path":"/roles/a~1b","specOnly":true},` +
			`{"component":"c","path":"/roles/c","specOnly":true}]`,
		`return kit.countOf({ kit.component(("x"):rep(40), 3) }, ("x"):rep(40))`: `3`,
		`return kit.filter(obj.list, function(c) return c.image ~= "" end)`:      `[{"image":"i"}]`,
		`return #kit.filter(nil, error)`:                                         `0`,
		`return kit.filter(obj.list)`:                                            "error: function expected",
		`return kit.append(obj, "list[2].image", { 1 })`:                         "error: found a string where a list should be",
	}.Run(t, `{"roles": {"a/b": {}, "c": {}}, "list": [{"image": ""}, {"image": "i"}]}`)
}
