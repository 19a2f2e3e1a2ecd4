package kit_test

import (
	"fmt"
	"testing"

	"github.com/kinterpret/kinterpret/internal/testing/luatest"
)

func TestKitPaths(t *testing.T) {
	luatest.Examples{
		`return kit.get(obj, "spec.size")`:                                  `2`,
		`return kit.get(obj, "spec.off", true)`:                             `false`,
		`return kit.get(obj, "spec.size.deeper", "default")`:                `"default"`,
		`return kit.get(nil, "spec")`:                                       ``,
		`return kit.get(obj, 'spec.labels["a.b/c"]')`:                       `"d"`,
		`return kit.get(obj, "spec.ports[2].name")`:                         `"dns"`,
		`return kit.get(obj, "spec.ports[port=53].name")`:                   `"dns"`,
		`return kit.all(obj, "spec.ports[].{port,name}", "spec.labels.*")`:  `[80,"http",53,"dns","d"]`,
		`return kit.all(obj, "spec.absent[]")`:                              `[]`,
		`return kit.set({}, "a.b.c", 1)`:                                    `{"a":{"b":{"c":1}}}`,
		`return kit.set({ k = 1 }, "a.b.c", nil)`:                           `{"k":1}`,
		`return kit.set({}, "a[1]", "x")`:                                   `{"a":["x"]}`,
		`return kit.set(obj, "spec.ports[].port", 1).spec.ports`:            `[{"name":"http","port":1},{"name":"dns","port":1}]`,
		`return kit.set(obj, "spec.ports[name=http]", nil).spec.ports`:      `[{"name":"dns","port":53}]`,
		`return kit.pick(obj.spec, "big absent", { ["size off"] = "sum" })`: `{"big":9007199254740993,"off":false,"size":2}`,
		`return kit.pick(nil, "a")`:                                         `{}`,
		`return kit.set(obj, "spec.size.deeper", 1)`:                        `error: found a number where a table should be`,
		`return kit.get(obj, "spec..size")`:                                 `error: path "spec..size": a field has no name`,
		`return kit.get(obj, "spec.ports[0]")`:                              `error: a position from 1`,
	}.Run(t, `{"spec": {"size": 2, "off": false, "big": 9007199254740993, "labels": {"a.b/c": "d"},
		"ports": [{"name": "http", "port": 80}, {"name": "dns", "port": 53}]}}`)
}

func TestKitRetention(t *testing.T) {
	luatest.Examples{
		`return kit.retain(obj.d, obj.o, "{a,b,c}", "deep.big", "none.at.all").x == nil and kit.pick(obj.d, "a b c deep none")`: `{"a":2,"b":1,"c":2,"deep":{"big":9007199254740993}}`,
		`return kit.pick(kit.retainUnset(obj.d, obj.o, "*"), "a b c")`:                                                          `{"a":1,"b":1,"c":2}`,
		`return kit.pick(kit.retainExactly(obj.d, obj.o, "{a,b,c}"), "a b c")`:                                                  `{"a":2,"c":2}`,
		`return kit.retain(obj.d, obj.o, "list[name=*].port").list`:                                                             `[{"name":"x","port":2},{"name":"y"}]`,
		`return kit.retain(obj.d, obj.o, "list[].port").list`:                                                                   `[{"name":"x","port":1},{"name":"y","port":2}]`,
		`return kit.retain(obj.d, obj.o, "list[name=z]").list`:                                                                  `[{"name":"x"},{"name":"y"},{"name":"z","port":1}]`,
		`return kit.retainExactly(obj.d, obj.o, "list[name=y]").list`:                                                           `[{"name":"x"}]`,
	}.Run(t, `{"d": {"a": 1, "b": 1, "list": [{"name": "x"}, {"name": "y"}]},
		"o": {"a": 2, "c": 2, "deep": {"big": 9007199254740993}, "list": [{"name": "z", "port": 1}, {"name": "x", "port": 2}]}}`)
}

func TestKitRetainsTheSpellingBesideADefault(t *testing.T) {
	const keep = `return kit.retainSpelling({ spec = %s }, obj, "claim", "size", "status").spec.%s`
	luatest.Examples{
		fmt.Sprintf(keep, `{ disk = { name = "a" } }`, "disk"): `{"claim":{"size":"0","status":{}},"name":"a"}`,
		fmt.Sprintf(keep, `{}`, "disk == nil"):                 `true`,
		fmt.Sprintf(keep, `{}`, "claim == nil"):                `true`,
	}.Run(t, `{"spec": {"disk": {"name": "a", "port": 80, "claim": {"size": "0", "status": {}}}, "claim": {"emptyDir": {}}}}`)
}

func TestKitRetainsABlankEntryOfANamedMap(t *testing.T) {
	const keep = `return kit.retainSpelling({ spec = { nodeSelector = %s } }, obj, "nodeSelector").spec.nodeSelector`
	luatest.Examples{
		fmt.Sprintf(keep, `{ infra = "" }`): `{"infra":""}`,
		fmt.Sprintf(keep, `{}`):             ``,
	}.Run(t, `{"spec": {"replicas": 1}}`)
}

func TestKitRetainsTheSpelling(t *testing.T) {
	const keep = `return kit.retainSpelling({ spec = %s }, obj, "limits", "off").spec.%s`
	luatest.Examples{
		fmt.Sprintf(keep, `{ steps = { { name = "a", off = false } } }`, "steps"):           `[{"body":null,"limits":{},"name":"a","url":""}]`,
		fmt.Sprintf(keep, `{ steps = { { name = "b" } } }`, "steps"):                        `[{"body":null,"limits":{},"name":"b","url":""}]`,
		fmt.Sprintf(keep, `{ steps = { { name = "a", on = false, url = "u" } } }`, "steps"): `[{"body":null,"limits":{},"name":"a","on":false,"url":"u"}]`,
		fmt.Sprintf(keep, `{ claim = { size = 1 } }`, "claim"):                              `{"size":1}`,
		fmt.Sprintf(keep, `{ volume = { name = "a" } }`, "volume"):                          `{"name":"a"}`,
		fmt.Sprintf(keep, `{ labels = { a = "b" } }`, "labels"):                             `{"a":"b"}`,
	}.Run(t, `{"spec": {"steps": [{"name": "a", "url": "", "body": null, "limits": {}}], "claim": {"size": 1, "storageClassName": ""},
		"volume": {"name": "a", "emptyDir": {}}, "labels": {"a": "b", "gpu": ""}}}`)
}

func TestKitRetainsTheSpellingOfADuration(t *testing.T) {
	const keep = `return kit.retainSpelling({ spec = %s }, obj, "interval").spec`
	luatest.Examples{
		fmt.Sprintf(keep, `{ interval = "60m" }`): `{"interval":"1h0m0s"}`,
		fmt.Sprintf(keep, `{ interval = "2h" }`):  `{"interval":"2h"}`,
		fmt.Sprintf(keep, `{ interval = 3600 }`):  `{"interval":3600}`,
		fmt.Sprintf(keep, `{ text = "1h" }`):      `{"text":"1h"}`,
	}.Run(t, `{"spec": {"interval": "1h0m0s", "text": "1h0m0s"}}`)
}

func TestKitRetainsWhatTheHubDidNotSet(t *testing.T) {
	luatest.Examples{
		`return kit.retainLocal({ spec = { both = 1 } }, obj, "spec.{hub,member,default,both,none}")`: `{"spec":{"both":1,"default":2,"member":2}}`,
		`obj.metadata = nil return kit.retainLocal({}, obj, "spec.hub")`:                              `{"spec":{"hub":2}}`,
		`return kit.retainLocal({ a = 1 }, nil, "spec.hub")`:                                          `{"a":1}`,
		`return kit.retainLocal({}, obj, "spec.ports[].port")`:                                        `error: takes only named fields`,
	}.Run(t, `{"spec": {"hub": 2, "member": 2, "default": 2, "both": 2}, "metadata": {"managedFields": [
		{"manager": "person", "fieldsV1": {"f:spec": {"f:member": {}}}},
		{"manager": "any-name", "fieldsV1": {"f:spec": {".": {}, "f:hub": {}, "f:both": {}}}}]}}`)
}

func TestKitConditionsAndGenerations(t *testing.T) {
	luatest.Examples{
		`return kit.condition(obj, "Absent", "Ready").reason`:    `"Broken"`,
		`return kit.isTrue(obj.status, "Ready", "Stalled").type`: `"Stalled"`,
		`return kit.isFalse(obj.status.conditions, "Stalled")`:   ``,
		`return kit.condition(nil, "Ready")`:                     ``,
		`return kit.explain(kit.condition(obj, "Ready"))`:        `"Broken: no disk"`,
		`return kit.explain(kit.condition(obj, "Stalled"))`:      `"Stalled is True"`,
		`return kit.explain(nil, "nothing")`:                     `"nothing"`,
		`return { kit.isStale(obj), kit.isStale(obj, kit.condition(obj, "Ready")), kit.isStale(obj, kit.condition(obj, "Stalled")) }`: `[false,true,false]`,
		`obj.status = nil return { kit.isStale(obj), kit.reflect(obj) }`:                                                              `[true,{}]`,
		`return kit.reflect(obj, "ready")`:    `{"generation":3,"observedGeneration":"3","ready":1,"resourceTemplateGeneration":7}`,
		`return #kit.reflect(obj).conditions`: `2`,

		`return { kit.stillServes(obj, 1, 9), kit.stillServes(obj, 0, 1), kit.stillServes(obj, nil, 0) }`: `[true,false,false]`,
		`obj.metadata.generation = 1 return { kit.stillServes(obj, 1, 2), kit.stillServes(obj, 1, 3) }`:   `[true,false]`,
		`return { kit.pausedHealth(2, 2, "held") }`:                                                       `[true,"Suspended","held"]`,
		`return { kit.pausedHealth(1, 2, "held") }`:                                                       `[true,"Degraded","held; 1 of 2 are ready"]`,
		`return { kit.pausedHealth(nil, 1, "held") }`:                                                     `[false,"Degraded","held; 0 of 1 are ready"]`,
		`obj.metadata.generation = 4 return kit.stillServes(obj, 2, 3)`:                                   `false`,
	}.Run(t, `{"metadata": {"generation": 3, "annotations": {"resourcetemplate.karmada.io/generation": "7"}},
		"status": {"observedGeneration": "3", "ready": 1, "conditions": [
			{"type": "Ready", "status": "False", "reason": "Broken", "message": "no disk", "observedGeneration": 2}, {"type": "Stalled", "status": "True"}]}}`)
}

// merging is a body that merges the field v of members a, b and a silent c.
func merging(rule, a, b string) string {
	return `return kit.merge(obj, { { clusterName = "a", status = { v = ` + a + ` } }, { clusterName = "b", status = { v = ` + b +
		` } }, { clusterName = "c", status = {} } }, "v", ` + rule + `)`
}

func TestKitMergeRules(t *testing.T) {
	const ready, broken = `{ { type = "R", status = "True", message = "ok" } }`, `{ { type = "R", status = "False", message = "bad" } }`
	luatest.Examples{
		merging(`"sum"`, `1`, `2`):                                                                `3`,
		merging(`"sum"`, `nil`, `nil`):                                                            ``,
		merging(`"count"`, `nil`, `nil`):                                                          `0`,
		merging(`"sum"`, `1`, `"2"`):                                                              `error: status.v from cluster "b": want a number, got a string`,
		merging(`"quantity"`, `"500m"`, `1`):                                                      `"1500m"`,
		merging(`"min"`, `10`, `9`):                                                               `9`,
		merging(`"max"`, `"2026-01-01T09:00:00Z"`, `"2026-01-01T10:00:00+02:00"`):                 `"2026-01-01T09:00:00Z"`,
		merging(`"first"`, `""`, `"b"`):                                                           `"b"`,
		merging(`"last"`, `"a"`, `"b"`):                                                           `"b"`,
		merging(`"same"`, `{ k = 1 }`, `{ k = 1 }`):                                               `{"k":1}`,
		merging(`"same"`, `1`, `"1"`):                                                             ``,
		merging(`{ "same", keep = true }`, `1`, `2`):                                              `"hub"`,
		merging(`{ "same", default = "" }`, `1`, `2`):                                             `""`,
		merging(`"messages"`, `"up"`, `"up"`):                                                     `"a=up, b=up"`,
		merging(`"messages"`, `""`, `"down"`):                                                     `"b=down"`,
		merging(`"messages"`, `""`, `nil`):                                                        ``,
		merging(`"messages"`, `1`, `nil`):                                                         `error: want a string`,
		merging(`"any"`, `false`, `true`):                                                         `true`,
		merging(`"all"`, `true`, `true`):                                                          `false`,
		merging(`"concat"`, `{ 2, 1 }`, `{ 1 }`):                                                  `[2,1,1]`,
		merging(`{ "union", limit = 2 }`, `{ "z", "b" }`, `{ "b", "a" }`):                         `["a","b"]`,
		merging(`"concat"`, `{ k = 1 }`, `nil`):                                                   `error: want a list`,
		merging(`{ "worst", "Bad", "Good" }`, `"Good"`, `"Bad"`):                                  `"Bad"`,
		merging(`{ "worst", "Bad", "Good" }`, `"Bad"`, `"New"`):                                   `"New"`,
		merging(`{ "worst", "Bad", "Wait", "Good", missing = "Wait" }`, `"Good"`, `"Good"`):       `"Wait"`,
		merging(`{ "worst", "Bad", "Good", by = "p" }`, `{ p = "Good" }`, `{ p = "Bad", n = 1 }`): `{"n":1,"p":"Bad"}`,
		merging(`{ x = "max", ["*"] = "sum" }`, `{ x = 1, y = 1 }`, `{ x = 2, y = 2, z = 4 }`):    `{"x":2,"y":3,"z":4}`,
		merging(`{ "byKey", "k", { k = "first", n = "sum" }, sorted = true }`, `{ { k = "y", n = 1 } }`, `{ { k = "y", n = 2 }, { k = "x" } }`): `[{"k":"x"},{"k":"y","n":3}]`,
		merging(`function(values, clusters, previous) return clusters[1] .. values[1] .. previous end`, `nil`, `1`):                             `"b1hub"`,
		merging(`"total"`, `1`, `2`):                                       `error: unknown rule "total"`,
		merging(`"conditions"`, ready, broken):                             `[{"message":"b=bad","status":"False","type":"R"}]`,
		merging(`"conditions"`, ready, ready):                              `[{"message":"no report from c","reason":"MembersPending","status":"Unknown","type":"R"}]`,
		merging(`{ "conditions", { R = "worst" } }`, ready, ready):         `[{"message":"a=ok, b=ok","status":"True","type":"R"}]`,
		merging(`{ "conditions", { ["*"] = "unanimous" } }`, ready, ready): ``,
		merging(`{ "conditions", { ["Q R"] = "any" } }`, broken, ready):    `[{"message":"b=ok","status":"True","type":"R"}]`,
	}.Run(t, `{"status": {"v": "hub"}}`)
}

func TestKitAggregate(t *testing.T) {
	aggregating := func(items string) string {
		return `return kit.aggregate(obj, ` + items + `, { gone = "sum", observedGeneration = "generation", conditions = "conditions" }).status`
	}
	member := func(template, observed string) string {
		return `{ { clusterName = "a", status = { generation = 9, resourceTemplateGeneration = ` + template + `, observedGeneration = ` + observed +
			`, conditions = { { type = "R", status = "True", observedGeneration = ` + observed + ` } } } } }`
	}
	const behind = `{"conditions":[{"observedGeneration":3,"status":"True","type":"R"}],"kept":1,"observedGeneration":2}`
	luatest.Examples{
		aggregating(`nil`):                                           `{"kept":1,"observedGeneration":4}`,
		aggregating(`{ { status = {} } }`):                           `{"kept":1,"observedGeneration":2}`,
		aggregating(member(`4`, `9`)):                                `{"conditions":[{"observedGeneration":4,"status":"True","type":"R"}],"kept":1,"observedGeneration":4}`,
		aggregating(member(`3`, `9`)):                                behind,
		aggregating(member(`4`, `8`)):                                behind,
		`return kit.members({ { clusterName = "a", status = {} } })`: `[{"clusterName":"a"}]`,
		`obj.status = nil return kit.aggregate(obj, nil, { a = "sum" }).status == nil`: `true`,
	}.Run(t, `{"metadata": {"generation": 4}, "status": {"kept": 1, "gone": 1, "observedGeneration": 2}}`)
}

func TestKitRelations(t *testing.T) {
	luatest.Examples{
		`return kit.relations({ Uses = { obj.ref }, Calls = { obj.ref, obj.ref } })`: `[{"name":"a","type":"Calls"},{"name":"a","type":"Uses"}]`,
		`kit.relations({ Uses = { obj.ref } }) return obj.ref`:                       `{"name":"a"}`,
		`return #kit.relations({ Uses = {} })`:                                       `0`,
		`return kit.relations({ Owns = {} })`:                                        `error: "Owns" is none of`,
		`return kit.relations({ Uses = "a" })`:                                       `error: Uses must be a list of references`,
		`return kit.relations({ Uses = { "a" } })`:                                   `error: Uses must be a list of references`,
		`return kit.relations({ Uses = obj.ref })`:                                   `error: Uses must be a list of references`,
	}.Run(t, `{"ref": {"name": "a"}}`)
}

func TestKitPodsAndReferences(t *testing.T) {
	luatest.Examples{
		`return kit.requirements(nil)`:                     ``,
		`return kit.component("w", 2, { spec = obj.pod })`: `{"name":"w","replicaRequirements":{"nodeClaim":{"nodeSelector":{"a":"b"}}},"replicas":2}`,
		`local a, b = kit.component(("x"):rep(40), 1).name, kit.component(("x"):rep(41), 1).name return #a == 32 and a ~= b`: `true`,
		`return kit.references(obj, { { "podSpec", "pod" } })`:                                                               `[{"apiVersion":"v1","kind":"ServiceAccount","name":"robot","namespace":"shop"}]`,
		`return kit.references(obj, { { "Secret", "names[]" } }, "other")`:                                                   `[{"apiVersion":"v1","kind":"Secret","name":"a","namespace":"other"}]`,
		`return kit.references(obj, { { "Secret", "ref", "names[]" } }, false)`:                                              `[{"apiVersion":"v1","kind":"ConfigMap","name":"r","namespace":"far"}]`,
		`return kit.references(obj, { { "Secret", "ref", namespace = "", apiVersion = "x/v1" } })`:                           `[{"apiVersion":"x/v1","kind":"ConfigMap","name":"r"}]`,
		`return kit.references(obj, { { "Secret", "number" } })`:                                                             `error: number: a number cannot stand for a Secret`,
	}.Run(t, `{"metadata": {"namespace": "shop"}, "names": ["a", "", "{{later}}"], "number": 1, "ref": {"kind": "ConfigMap", "name": "r", "namespace": "far"},
		"pod": {"serviceAccountName": "robot", "imagePullSecrets": [{"name": "$(later)"}], "nodeSelector": {"a": "b"}}}`)
}
