package lua_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/testing/luatest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

func TestTypoInASelectorIsAnError(t *testing.T) {
	for selector, want := range map[string]string{
		`{app = "web"}`:                `a selector has no field "app"; labels belong under matchLabels`,
		`{matchLabel = {app = "web"}}`: "did you mean matchLabels?",
		`obj.spec.selector`:            `a selector has no field "app"`,
		`{matchLabels = {app = "web"}, matchExpression = {{key = "a", operator = "Exists"}}}`: "did you mean matchExpressions?",
		`{MatchLabels = {app = "web"}}`: "",
		`require("kube").emptyObject()`: "",
	} {
		in := luatest.Running(t, `function GetDependencies(obj) return {{apiVersion = "v1", kind = "Secret", labelSelector = `+selector+`}} end`)
		_, err := in.GetDependencies(t.Context(), luatest.Widget(t, `{"spec": {"selector": {"app": "web"}}}`))
		if want == "" {
			assert.NoError(t, err, selector)
			continue
		}
		assert.ErrorContains(t, err, "line 1: dependencies[0].labelSelector: ", selector)
		assert.ErrorContains(t, err, want, selector)
	}
}

// warningsOf runs a hook that returns these values on line 2, and checks that the trace does not change its result.
func warningsOf(t *testing.T, op v1alpha1.InterpreterOperation, returned string) (warnings []string) {
	t.Helper()
	in := luatest.Running(t, "function "+op.Function()+"(obj)\nreturn "+returned+"\nend")
	call := operation.Call{Operation: op, Observed: luatest.Widget(t, `{"spec": {"containers": [{"resources": {"requests": {"cpu": 1}}}]}}`)}
	var trace interpreter.Trace
	traced, err := call.Execute(t.Context(), in, interpreter.WithTrace(&trace))
	require.NoError(t, err, returned)
	plain, err := call.Execute(t.Context(), in)
	require.NoError(t, err, returned)
	require.Equal(t, plain, traced, returned)
	for _, warning := range trace.Warnings {
		var located *lua.Error
		require.ErrorAs(t, warning, &located)
		require.Equal(t, 2, located.Line)
		warnings = append(warnings, located.Err.Error())
	}
	return warnings
}

func TestTraceReportsUnknownFields(t *testing.T) {
	assert.Equal(t, []string{
		`requirements.nodeClaim: the unknown field "nodeSelecter" is ignored; did you mean nodeSelector?`,
		`requirements: the unknown field "requests" is ignored; the fields are nodeClaim, resourceRequest, namespace, priorityClassName`,
	}, warningsOf(t, "InterpretReplica", `1, {requests = {cpu = 1}, nodeClaim = {nodeSelecter = {a = "b"}}}`))
	assert.Equal(t, []string{`components[1]: the unknown field "replica" is ignored; did you mean replicas?`},
		warningsOf(t, "InterpretComponent", `{{name = "a", replicas = 1}, {name = "b", replica = 1}}`))
	assert.Equal(t, []string{`dependencies[0]: the unknown field "namspace" is ignored; did you mean namespace?`},
		warningsOf(t, "InterpretDependency", `{{apiVersion = "v1", kind = "Secret", name = "a", namspace = "b"}}`))

	assert.Empty(t, warningsOf(t, "InterpretReplica", `1, {ResourceRequest = {anything = 1}, nodeClaim = {tolerations = {{key = "a"}}}}`))
	assert.Empty(t, warningsOf(t, "InterpretReplica", `1, require("kube").accuratePodRequirements(obj)`))
	assert.Len(t, warningsOf(t, "InterpretComponent", `(function() local all = {} for i = 1, 50 do all[i] = {a = 1, b = 1, c = 1} end return all end)()`), 10)
}

func TestTraceReportsNearMissesOfAState(t *testing.T) {
	for returned, want := range map[string][]string{
		`false, "Prgressing"`:         {`"Prgressing" is not a state, and is taken for the message; did you mean Progressing?`},
		`true, "healthy", "fine"`:     {`"healthy" is not a state, and is ignored; did you mean Healthy?`},
		`false, "Pending", "waiting"`: {`"Pending" is not a state, and is ignored; the states are Healthy, Progressing, Degraded, Suspended, Unknown, Unhealthy`},
		`false, "no pod is ready"`:    nil,
		`false, "Degraded", "broken"`: nil,
		`false, nil, "broken"`:        nil,
	} {
		assert.Equal(t, want, warningsOf(t, "InterpretHealth", returned), returned)
	}
}
