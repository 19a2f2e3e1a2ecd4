package testrun_test

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/authoring/testrun"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestTheProjectsOwnCasesPass(t *testing.T) {
	for _, path := range []string{"../../../builtin", "../../../lua/cases", clitest.Shop} {
		require.Regexp(t, `^[1-9]\d* passed, 0 failed\n$`, clitest.Run(t, "test", path).Succeeded(t))
	}
	require.Regexp(t, `\ntotal +100%`, clitest.Run(t, "test", clitest.Shop, "--coverage").Succeeded(t))
}

var sizeRules = clitest.GizmoRules("replicaResource",
	"function GetReplicas(g)",
	"  if g.size == nil then",
	`    print("no size")`,
	"    return 1",
	"  end",
	"  return g.size",
	"end")

func sizeCase(name string, size int, rest string) string {
	return fmt.Sprintf("name: %s\noperation: InterpretReplica\nobservedObj: {apiVersion: demo.io/v1, kind: Gizmo, size: %d}\n%s", name, size, rest)
}

func inSuite(t *testing.T, cases ...string) {
	clitest.InFolder(t, map[string]string{"gizmo/rules.yaml": sizeRules, "gizmo/testdata/a.yaml": clitest.Stream(cases...)})
}

func inMixedSuite(t *testing.T) {
	inSuite(t, sizeCase("right", 2, "output: {replica: 2}\n"), sizeCase(`"wrong <&\e>"`, 2, "output: {replica: 3}\n"))
}

func TestAFailureShowsADiff(t *testing.T) {
	inMixedSuite(t)
	require.Equal(t, clitest.Outcome{Code: 1, Stdout: `FAIL gizmo/testdata/a.yaml:6: wrong <&\x1b>
    wrong replica:
    --- expected
    +++ actual
    @@ -1 +1 @@
    -replica: 3
    +replica: 2
    answered by: customizations
1 passed, 1 failed
`}, clitest.Run(t, "test", "."))
}

func TestRunSelectsByName(t *testing.T) {
	inMixedSuite(t)
	require.Equal(t, "PASS gizmo/testdata/a.yaml:1: right\n1 passed, 0 failed\n", clitest.Run(t, "test", ".", "--run", "^ri", "-v").Succeeded(t))
	require.Equal(t, "error: no test case's name matches \"none\"\n", clitest.Run(t, "test", ".", "--run", "none").Failed(t))
	require.Contains(t, clitest.Run(t, "test", ".", "--run", "(").Failed(t), "error: --run: ")
}

func TestReportsForMachines(t *testing.T) {
	inMixedSuite(t)
	got := clitest.Run(t, "test", ".", "gone", "-o", "json", "--junit", "out.xml")
	require.Contains(t, got.Failed(t), "gone")
	report := clitest.DecodeJSON[testrun.Report](t, got.Stdout)
	require.Equal(t, []int{1, 1, 1}, []int{report.Passed, report.Failed, len(report.Errors)})
	require.Equal(t, "wrong <&\x1b>", report.Cases[1].Name)

	for _, text := range []string{clitest.ContentOf(t, "out.xml"), clitest.Run(t, "test", ".", "gone", "-o", "junit").Stdout} {
		var junit struct {
			Tests    int `xml:"tests,attr"`
			Failures int `xml:"failures,attr"`
			Cases    []struct {
				Name    string `xml:"name,attr"`
				Failure string `xml:"failure"`
				Error   string `xml:"error"`
			} `xml:"testsuite>testcase"`
		}
		require.NoError(t, xml.Unmarshal([]byte(text), &junit))
		require.Equal(t, []int{3, 1, 3}, []int{junit.Tests, junit.Failures, len(junit.Cases)})
		require.Equal(t, `wrong <&\x1b>`, junit.Cases[1].Name)
		require.Contains(t, junit.Cases[1].Failure, "\n-replica: 3\n")
		require.Contains(t, junit.Cases[2].Error, "gone")
	}
}

func TestUpdateRecordsAndKeepsTheRest(t *testing.T) {
	kept := "# a comment\n" + sizeCase("right", 2, "output: {replica:   2}  # odd spacing\n")
	failing := sizeCase("errs", -1, "")
	inSuite(t, kept, sizeCase("stale", 5, "output:\n  # why\n  replica: 3\n"), sizeCase("new", 7, ""), failing)
	got := clitest.Run(t, "test", ".", "--update")
	require.Equal(t, 1, got.Code)
	require.Contains(t, got.Stdout, "1 passed, 1 failed, 2 updated\n")
	want := clitest.Stream(kept, sizeCase("stale", 5, "output:\n  # why\n  replica: 5\n"), sizeCase("new", 7, "output:\n  replica: 7\n  requires: null\n"), failing)
	require.Equal(t, want, clitest.ContentOf(t, "gizmo/testdata/a.yaml"))
	require.Contains(t, clitest.Run(t, "test", ".", "--update").Stdout, "3 passed, 1 failed\n")
}

func TestUpdateOfStandardInputFails(t *testing.T) {
	inMixedSuite(t)
	got := clitest.RunWithStdin(t, sizeCase("stale", 5, "output: {replica: 3}\n"), "test", "-", "-f", "gizmo", "--update")
	require.Equal(t, "error: <stdin>: not a file that can be written\n", got.Failed(t))
	require.Contains(t, got.Stdout, "0 passed, 1 failed, 1 error\n")
}

func TestCoverageNamesLinesOfTheFile(t *testing.T) {
	inSuite(t, sizeCase("sized", 2, ""))
	require.Regexp(t, `\ngizmo-replicaresource replicaResource +60% 3/5 +gizmo/rules.yaml:11-12\n`, clitest.Run(t, "test", ".", "--coverage").Succeeded(t))
	report := clitest.DecodeJSON[testrun.Report](t, clitest.Run(t, "test", ".", "--coverage", "-f", "gizmo", "-o", "json").Succeeded(t))
	require.Equal(t, []testrun.ScriptCoverage{
		{Name: "gizmo-replicaresource", Hooks: []string{"replicaResource"}, File: "gizmo/rules.yaml", Lines: 5, Covered: 3, Missed: []int{11, 12}},
	}, report.Coverage)
}

func TestIgnoreEmpty(t *testing.T) {
	const text = "operation: InterpretStatus\nobservedObj: {apiVersion: v1, kind: A, status: {a: 1, b: []}}\noutput: {status: {a: 1}}\n"
	require.Equal(t, 1, clitest.RunWithStdin(t, text, "test", "-").Code)
	require.Equal(t, "1 passed, 0 failed\n", clitest.RunWithStdin(t, text, "test", "-", "--ignore-empty").Succeeded(t))
}

func TestABrokenSuiteDoesNotStopTheOthers(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"a/rules.yaml": strings.Replace(sizeRules, "then", "", 1), "a/testdata/a.yaml": sizeCase("a", 1, `expectError: ""`),
		"b/rules.yaml": sizeRules, "b/testdata/b.yaml": sizeCase("b", 1, ""),
		// A folder of the bundled catalog has scripts and an index, but no customization.
		"c/index.yaml": "- kind: Pod\n", "c/hooks.lua": "x = 1", "c/testdata/c.yaml": "operation: Prune\nobservedObj: {apiVersion: v1, kind: Pod}\n",
	})
	got := clitest.Run(t, "test", ".")
	require.Regexp(t, `^error: a/rules.yaml:11: .*\n$`, got.Failed(t))
	require.Contains(t, got.Stdout, "2 passed, 1 failed, 1 error\n")
}

func TestAMisspelledOutputIsWarnedOf(t *testing.T) {
	inSuite(t, sizeCase("slip", 2, "outputs: {replica: 3}\n"), sizeCase("smoke", 2, "description: only runs\n"))
	require.Equal(t, "warning: gizmo/testdata/a.yaml:4: the case has no output, so it checks no result: \"outputs\" is ignored\n", clitest.Run(t, "test", ".").Stderr)
}
