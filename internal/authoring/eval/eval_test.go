package eval_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/authoring/eval"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestEvalPrintsJSON(t *testing.T) {
	for expression, want := range map[string]string{
		"obj.spec.size + 1":         "22",
		"obj.spec -- a comment":     `{"size":21}`,
		"obj.kind .. '<%s>\\27'":    `"Widget<%s>\u001b"`,
		"obj.status":                "null",
		"obj.status ~= nil":         "false",
		"{}":                        "{}",
		"kit.all(obj, 'spec.none')": "[]",
		"kube.resourceMultiply('1Gi', 2), 'extra'": `"2Gi"`,
	} {
		assert.Equal(t, clitest.Outcome{Stdout: want + "\n"}, clitest.RunWithStdin(t, clitest.PlainWidget, "eval", expression, "-"), expression)
	}
	assert.Equal(t, clitest.Outcome{Stdout: "null\n", Stderr: "{size = 21}\n"}, clitest.RunWithStdin(t, clitest.PlainWidget, "eval", "print(obj.spec)", "-"))
}

func TestEvalGoesOnPastAFailure(t *testing.T) {
	clitest.InFolder(t, map[string]string{"all.yaml": "{apiVersion: v1, kind: Secret, metadata: {name: s}}\n---\n" + clitest.PlainWidget})
	result := clitest.Run(t, "eval", "obj.spec.size", "all.yaml")
	require.Regexp(t, `^error: all.yaml:1: attempt to index .*size`, result.Failed(t))
	require.Equal(t, "Widget w: 21\n", result.Stdout)

	all := clitest.DecodeJSON[[]eval.Result](t, clitest.Run(t, "eval", "obj.spec.size", "all.yaml", "-o", "json").Stdout)
	require.Len(t, all, 2)
	assert.Contains(t, all[0].Error, "attempt to index")
	assert.Equal(t, []any{"w", 3, 21.0, ""}, []any{all[1].Name, all[1].Line, all[1].Value, all[1].Error})
}

func TestEvalRefusals(t *testing.T) {
	clitest.InFolder(t, map[string]string{"w.yaml": clitest.PlainWidget, "empty.yaml": "# none\n", "kindless.yaml": "a: 1"})
	for args, want := range map[string]string{
		"1":                     "give an expression, and then",
		"|w.yaml":               "the expression is empty",
		"1 +\n+|w.yaml":         "expression: line 2: ",
		"1 end do|w.yaml":       "expression: line 1: ",
		"{a = print}|w.yaml":    "error: w.yaml:1: value.a: a function cannot be JSON",
		"('x'):rep(1e9)|w.yaml": "limit exceeded",
		"1|empty.yaml":          "no objects found in empty.yaml",
		"1|kindless.yaml":       "kindless.yaml:1: the object has no kind",
		"1|gone.yaml":           "gone.yaml: ",
	} {
		result := clitest.Run(t, append([]string{"eval"}, strings.Split(args, "|")...)...)
		assert.Contains(t, result.Failed(t), want, args)
		assert.Empty(t, result.Stdout, args)
	}
}
