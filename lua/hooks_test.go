package lua_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/testing/jsontest"
	"github.com/kinterpret/kinterpret/internal/testing/luatest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

func callOf(t *testing.T, op v1alpha1.InterpreterOperation) *operation.Call {
	call := &operation.Call{Operation: op, Desired: luatest.Widget(t, `{}`), Replicas: 2}
	if op == v1alpha1.InterpreterOperationRetain {
		call.Observed = call.Desired
	}
	return call
}

func TestWrongResultsNameTheLine(t *testing.T) {
	for _, c := range []struct {
		op              v1alpha1.InterpreterOperation
		returned, error string
	}{
		{replicaOp, `"3"`, "must return a number of replicas, not string"},
		{replicaOp, `-1`, "replicas: -1 is outside"},
		{replicaOp, `0/0`, "replicas: NaN is outside"},
		{replicaOp, `2^31`, "replicas: 2147483648 is outside"},
		{replicaOp, `1, false`, "its requirements as a table or nil, not boolean"},
		{replicaOp, `1, { resourceRequest = { cpu = "lots" } }`, "requirements.resourceRequest.cpu"},
		{healthOp, `1`, "must return a boolean, not number"},
		{dependencyOp, `{ { kind = "Secret", name = "a" } }`, "dependencies[0]: apiVersion is missing"},
		{"InterpretComponent", `{ { name = "a", replicas = 1.5 } }`, "components[0].replicas: want an integer"},
		{"InterpretStatus", `nil`, "must return the status as a table, not nil"},
		{"Retain", `{}`, "has no kind"},
		{"ReviseReplica", `{ 1 }`, "has no kind"},
		{"AggregateStatus", `true`, "must return the object as a table, not boolean"},
	} {
		in := luatest.Running(t, "function "+c.op.Function()+"()\n\nreturn "+c.returned+"\nend\nreturn 5")
		_, err := callOf(t, c.op).Execute(t.Context(), in)
		require.ErrorContains(t, err, `customization "widgets", `+c.op.Field()+" ("+c.op.Function()+"), line 3: ")
		require.ErrorContains(t, err, c.error)
	}
	_, _, err := luatest.Running(t, "function getReplicas() end").GetReplicas(t.Context(), luatest.Widget(t, `{}`))
	require.ErrorContains(t, err, "not found function GetReplicas")
}

func TestBareTablesAndFractions(t *testing.T) {
	in := luatest.Running(t, `function GetReplicas() return 2.9, {} end function ReflectStatus() return {} end function GetComponents() return {} end`)
	count, needs, err := in.GetReplicas(t.Context(), luatest.Widget(t, `{}`))
	require.NoError(t, err)
	require.EqualValues(t, 2, count)
	require.Equal(t, &v1alpha1.ReplicaRequirements{}, needs)
	status, err := in.ReflectStatus(t.Context(), luatest.Widget(t, `{}`))
	require.NoError(t, err)
	require.Equal(t, "{}", string(status.Raw))
	components, err := in.GetComponents(t.Context(), luatest.Widget(t, `{}`))
	require.NoError(t, err)
	require.Empty(t, components)
}

func TestPodResultsAreOrdinaryTables(t *testing.T) {
	in := luatest.Running(t, `local kube = require("kube")
		function GetComponents(obj)
			local same, edited = kube.accuratePodRequirements(obj), kube.accuratePodRequirements(obj)
			edited.resourceRequest.cpu = "3"
			local function one(name, needs) return { name = name, replicas = 1, replicaRequirements = needs } end
			return { one("a", same), one("b", same), one("c", edited) }
		end
		function GetDependencies(obj)
			local list = kube.getPodDependencies(obj, "shop")
			table.insert(list, { apiVersion = "v1", kind = "Secret", name = list[1].name })
			return list
		end
		function GetReplicas(obj) return 1, { nodeClaim = { nodeSelector = kube.getPodDependencies(obj, "shop") } } end`)
	obj := luatest.Widget(t, `{"spec": {"serviceAccountName": "robot", "containers": [{"resources": {"requests": {"cpu": "2"}}}]}}`)
	components, err := in.GetComponents(t.Context(), obj)
	require.NoError(t, err)
	require.Empty(t, jsontest.Shared(components[0], components[1]))
	for i, want := range []int64{2, 2, 3} {
		require.Equal(t, want, components[i].ReplicaRequirements.ResourceRequest.Cpu().Value())
	}
	references, err := in.GetDependencies(t.Context(), obj)
	require.NoError(t, err)
	require.Equal(t, []v1alpha1.DependentObjectReference{
		{APIVersion: "v1", Kind: "Secret", Name: "robot"}, {APIVersion: "v1", Kind: "ServiceAccount", Namespace: "shop", Name: "robot"},
	}, references)
	_, _, err = in.GetReplicas(t.Context(), obj)
	require.ErrorContains(t, err, "requirements.nodeClaim.nodeSelector: want an object, got a list")
}

func TestSurplusHealthResultsNeverFail(t *testing.T) {
	for returned, want := range map[string]interpreter.Health{
		`true`:                       {Healthy: true, State: "Healthy"},
		`true, "Suspended", "by me"`: {Healthy: true, State: "Suspended", Message: "by me"},
		`false, "no disk"`:           {State: "Unhealthy", Message: "no disk"},
		`false, {}, {}`:              {State: "Unhealthy"},
	} {
		health, err := luatest.Running(t, "function InterpretHealth() return "+returned+" end").InterpretHealth(t.Context(), luatest.Widget(t, `{}`))
		require.NoError(t, err)
		require.Equal(t, want, health)
	}
}

func TestArguments(t *testing.T) {
	in := luatest.Running(t, `function AggregateStatus(obj, items) obj.items = items or "nil" return obj end
		function ReviseReplica(obj, n, cluster) obj.got = { n, cluster } return obj end`)
	for want, items := range map[string][]v1alpha1.AggregatedStatusItem{
		`"nil"`: nil,
		`[]`:    {},
		`[{"clusterName": "", "appliedMessage": "no"}, {"clusterName": "b", "applied": true, "health": "Healthy", "status": [1]}]`: {
			{AppliedMessage: "no", Status: &runtime.RawExtension{Raw: []byte("null")}},
			{ClusterName: "b", Applied: true, Health: "Healthy", Status: &runtime.RawExtension{Raw: []byte("[1]")}},
		},
	} {
		result, err := in.AggregateStatus(t.Context(), luatest.Widget(t, `{}`), items)
		require.NoError(t, err)
		require.Equal(t, luatest.Widget(t, `{"items": `+want+`}`), result)
	}
	result, err := in.ReviseReplica(t.Context(), luatest.Widget(t, `{}`), 3, interpreter.ForCluster("east"))
	require.NoError(t, err)
	require.Equal(t, luatest.Widget(t, `{"got": [3, "east"]}`), result)
}

func TestNextGivesTheLaterSourcesAnswer(t *testing.T) {
	later, err := luatest.SourceOf(`
		function GetReplicas() return 2, { resourceRequest = { cpu = "1" }, nodeClaim = { nodeSelector = { a = "b" } } } end
		function GetComponents() return { { name = "a", replicas = 1 } } end
		function ReviseReplica(obj, n) obj.n = n return obj end
		function Retain(obj) obj.kept = true return obj end
		function AggregateStatus(obj) obj.status = { n = 1 } return obj end
		function ReflectStatus() return { n = 1 } end
		function InterpretHealth() return true, "Suspended", "why" end
		function GetDependencies() return { { apiVersion = "v1", kind = "Secret", labelSelector = { matchLabels = { a = "b" } } } } end`)
	require.NoError(t, err)
	for _, op := range v1alpha1.Operations() {
		first, err := luatest.SourceOf("function " + op.Function() + `() return require("kube").next() end`)
		require.NoError(t, err)
		want, err := callOf(t, op).Execute(t.Context(), interpreter.New(later))
		require.NoError(t, err)
		got, err := callOf(t, op).Execute(t.Context(), interpreter.New(first, later))
		require.NoError(t, err)
		require.Equal(t, want, got)
	}

	catching, err := luatest.SourceOf(`function InterpretHealth() pcall(require("kube").next) return true end`)
	require.NoError(t, err)
	unready := interpreter.ForKind("unready", luatest.Widget(t, `{}`).GroupVersionKind(), interpreter.Hooks{
		InterpretHealth: func(context.Context, interpreter.Request) (interpreter.Health, error) {
			return interpreter.Health{}, interpreter.ErrNotReady
		},
	})
	_, err = interpreter.New(catching, unready).InterpretHealth(t.Context(), luatest.Widget(t, `{}`))
	require.ErrorIs(t, err, interpreter.ErrNotReady)
}

func TestPrintGoesToTheTraceOrTheLogger(t *testing.T) {
	var log bytes.Buffer
	in := luatest.Running(t, `function InterpretHealth() print("a\nb", 1, nil) return true end`, lua.WithLogger(slog.New(slog.NewTextHandler(&log, nil))))
	var trace interpreter.Trace
	_, err := in.InterpretHealth(t.Context(), luatest.Widget(t, `{}`), interpreter.WithTrace(&trace))
	require.NoError(t, err)
	require.Equal(t, []string{"a\nb\t1\tnil"}, trace.Output)
	require.Empty(t, log.String())
	_, err = in.InterpretHealth(t.Context(), luatest.Widget(t, `{}`))
	require.NoError(t, err)
	require.Contains(t, log.String(), `text="a\nb\t1\tnil"`)
}

func TestEmbeddersModules(t *testing.T) {
	type price struct {
		Amount int64 `json:"amount"`
	}
	luatest.Examples{
		`return require("go").upper("a")`:                       `"A"`,
		`return require("go").join({ "a", "b" }, "-")`:          `"a-b"`,
		`return require("go").join({}, "-")`:                    `""`,
		`return require("go").total(obj.price, { amount = 2 })`: `{"amount":5}`,
		`return require("go").spoil(obj.price) and obj.price`:   `{"amount":3}`,
		`return require("go").total()`:                          `error: line 1: nothing to add`,
		`return require("go").upper({})`:                        `error: bad argument #1`,
		`return require("go").upper()`:                          `error: number of function arguments`,
		`return pcall(require("go").crash)`:                     `false`,
		`return require("go").region`:                           `"east"`,
		`return require("written").twice(2)`:                    `4`,
		`return (require("written").twice())`:                   `error: line 1: written:2: cannot perform mul`,
	}.Run(t, `{"price": {"amount": 3}}`,
		lua.WithFunction("go", "upper", strings.ToUpper), lua.WithFunction("go", "join", strings.Join),
		lua.WithFunction("go", "crash", func() { panic("crashed") }),
		lua.WithFunction("go", "spoil", func(object map[string]any) bool { clear(object); return true }),
		lua.WithFunction("go", "total", func(ctx context.Context, prices ...price) (total price, err error) {
			if _, bounded := ctx.Deadline(); !bounded || len(prices) == 0 {
				return total, errors.New("nothing to add")
			}
			for _, one := range prices {
				total.Amount += one.Amount
			}
			return total, nil
		}),
		lua.WithValue("go", "region", "east"), lua.WithModule("written", "return {\n twice = function(n) return 2 * n end }"))

	refused := map[string]lua.Option{
		`"kube"`:   lua.WithValue("kube", "x", 1),
		`"string"`: lua.WithValue("string", "x", 1),
		"function": lua.WithFunction("go", "x", 1),
		"line 1":   lua.WithModule("m", "("),
	}
	for cause, option := range refused {
		_, err := lua.NewSource(nil, option)
		require.ErrorContains(t, err, cause)
	}
}

func TestCoverage(t *testing.T) {
	const script = "function InterpretHealth(obj)\n if obj.spec then\n return false\n end\n return true\nend"
	var coverage lua.Coverage
	_, err := luatest.Running(t, script, lua.WithCoverage(&coverage)).InterpretHealth(t.Context(), luatest.Widget(t, `{}`))
	require.NoError(t, err)
	require.Equal(t, []lua.ScriptCoverage{{Name: "widgets", Source: script, Lines: map[int]int{1: 1, 2: 1, 3: 0, 5: 1}}}, coverage.Scripts())
}
