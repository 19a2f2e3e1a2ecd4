package lua_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/luatest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

const (
	replicaOp    = v1alpha1.InterpreterOperationInterpretReplica
	healthOp     = v1alpha1.InterpreterOperationInterpretHealth
	dependencyOp = v1alpha1.InterpreterOperationInterpretDependency
)

func counting(name, apiVersion, kind string, count int) *v1alpha1.ResourceInterpreterCustomization {
	return luatest.Customization(name, apiVersion, kind, fmt.Sprintf("function GetReplicas() return %d end", count), replicaOp)
}

func countOf(t *testing.T, source *lua.Source) (int, error) {
	count, _, err := interpreter.New(source).GetReplicas(t.Context(), luatest.Widget(t, `{}`))
	return int(count), err
}

func TestTheMostExactTargetWins(t *testing.T) {
	targets := [][2]string{
		{"example.com/v1", "Widget"}, {"example.com/*", "Widget"}, {"*.com/v1", "Widget"}, {"*/v1", "Widget"}, {"example.com/v1", "*"},
		{"*.com/*", "Widget"}, {"*", "Widget"}, {"example.com/*", "*"}, {"*.com/*", "*"}, {"*/*", "*"},
	}
	all := luatest.Customizations{
		luatest.Customization("other hook", "example.com/v1", "Widget", "x = 1", healthOp),
		counting("a", "*.example.com/*", "*", 99), counting("a", "*/v2", "*", 99), counting("a", "v1", "Widget", 99), counting("a", "", "", 99),
	}
	source, err := lua.NewSource(all)
	require.NoError(t, err)
	_, err = countOf(t, source)
	require.ErrorIs(t, err, interpreter.ErrNoHook)
	for i := len(targets) - 1; i >= 0; i-- {
		all = append(all, counting(fmt.Sprint(100-i), targets[i][0], targets[i][1], i))
		source, err := lua.NewSource(all)
		require.NoError(t, err)
		count, err := countOf(t, source)
		require.NoError(t, err)
		require.Equal(t, i, count)
	}
}

func TestSeveralCustomizationsForOneTarget(t *testing.T) {
	depending := func(name, list string) *v1alpha1.ResourceInterpreterCustomization {
		return luatest.Customization(name, "example.com/v1", "Widget", `
			local function named(name) return { apiVersion = "v1", kind = "Secret", name = name } end
			local function selected(value) return { apiVersion = "v1", kind = "Secret", labelSelector = { matchLabels = { k = value } } } end
			function GetDependencies() return `+list+` end`, dependencyOp)
	}
	given := luatest.Customizations{
		counting("b", "example.com/v1", "Widget", 2), counting("a", "example.com/v1", "Widget", 1),
		depending("d", `{ named("z"), selected("2"), named("y") }`), depending("c", `{ selected("2"), selected("1"), named("z") }`), depending("e", `nil`),
	}
	source, err := lua.NewSource(given)
	require.NoError(t, err)
	require.Equal(t, "b", given[0].Name)
	count, err := countOf(t, source)
	require.NoError(t, err)
	require.Equal(t, 1, count)

	var trace interpreter.Trace
	references, err := interpreter.New(source).GetDependencies(t.Context(), luatest.Widget(t, `{}`), interpreter.WithTrace(&trace))
	require.NoError(t, err)
	require.Equal(t, []v1alpha1.DependentObjectReference{
		{APIVersion: "v1", Kind: "Secret", LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"k": "1"}}},
		{APIVersion: "v1", Kind: "Secret", LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"k": "2"}}},
		{APIVersion: "v1", Kind: "Secret", Name: "y"}, {APIVersion: "v1", Kind: "Secret", Name: "z"},
	}, references)
	require.Equal(t, []string{"c", "d", "e"}, trace.Rules)

	kinds, err := source.Kinds(t.Context())
	require.NoError(t, err)
	require.Equal(t, []schema.GroupVersionKind{{Group: "example.com", Version: "v1", Kind: "Widget"}}, kinds)
}

func TestUpdateNeverFallsThrough(t *testing.T) {
	broken := func(name string) luatest.Customizations {
		return luatest.Customizations{luatest.Customization(name, "example.com/v1", "Widget", "\nfunction (", replicaOp)}
	}
	_, err := lua.NewSource(broken("a"))
	var fault *lua.Error
	require.ErrorAs(t, err, &fault)
	require.Equal(t, lua.Error{Customization: "a", Operation: replicaOp, Line: 2, Err: fault.Err}, *fault)

	first, err := lua.NewSource(luatest.Customizations{counting("a", "example.com/v1", "Widget", 1)})
	require.NoError(t, err)
	kept := first
	for range 2 {
		kept, err = kept.Update(broken("a"))
		require.ErrorAs(t, err, &fault)
		count, err := countOf(t, kept)
		require.NoError(t, err)
		require.Equal(t, 1, count)
	}

	failing, err := first.Update(broken("b"))
	require.ErrorContains(t, err, `customization "b"`)
	_, err = countOf(t, failing)
	require.ErrorContains(t, err, `customization "b", replicaResource (GetReplicas), line 2`)

	mended, err := failing.Update(luatest.Customizations{counting("b", "example.com/v1", "Widget", 2)})
	require.NoError(t, err)
	count, err := countOf(t, mended)
	require.NoError(t, err)
	require.Equal(t, 2, count)
}

func TestCompilesAndDefines(t *testing.T) {
	require.NoError(t, lua.Compiles(`error("never run")`))
	require.EqualError(t, lua.Compiles("x = 1\nx = = 2"), `line 2: syntax error near "="`)
	for script, want := range map[string]bool{
		`function GetReplicas() end`: true, `if x then GetReplicas = f end`: true, `_G["GetReplicas"] = f`: true,
		`local function GetReplicas() end`: false, `function t.GetReplicas() end`: false, `-- function GetReplicas() end`: false, `(`: false,
	} {
		require.Equal(t, want, lua.Defines(script, replicaOp), script)
	}
}

func TestSyntaxErrorsShowWholeCharacters(t *testing.T) {
	require.EqualError(t, lua.Compiles("x = 1\r\ny = 'é' .. “a”"), `line 2: Invalid token near "“"`)
	require.EqualError(t, lua.Compiles("\ufeffx =\u00a01"), `line 1: Invalid token near "\u00a0"`)
}
