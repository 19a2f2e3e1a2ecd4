package interpret_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

const countedJob = "{apiVersion: batch/v1, kind: Job, spec: {parallelism: 4, completions: 100}}"

func TestInterpretTakesTheInputsThatKarmadaLacks(t *testing.T) {
	clitest.InFolder(t, map[string]string{"job.yaml": countedJob})
	for args, want := range map[string]string{
		"Divide --weights a=3,b=1":             `(?s)divided:.*a:.*completions: 75.*b:.*completions: 25`,
		"Suspend":                              "suspend: true",
		"Suspend --suspend=false":              "suspend: false",
		"ReviseComponents --components job=20": "parallelism: 20",
		"InterpretLifecycle":                   "phase:\nPending",
	} {
		assert.Regexp(t, want, interpret(t, "--desired-file job.yaml --operation "+args).Succeeded(t))
	}
	for args, want := range map[string]string{
		"Divide":           "weights: there are none",
		"ReviseComponents": "needs --components",
		"ReviseComponents --components job=4294967297": "4294967297 is outside",
	} {
		assert.Contains(t, interpret(t, "--desired-file job.yaml --operation "+args).Failed(t), want)
	}
}

func TestUpdateRecordsADivision(t *testing.T) {
	clitest.InFolder(t, map[string]string{"case.yaml": "operation: Divide\nweights: {a: 3, b: 1}\ndesiredObj: " + countedJob + "\n"})
	clitest.Run(t, "test", "case.yaml", "--update").Succeeded(t)
	text, err := os.ReadFile("case.yaml")
	require.NoError(t, err)
	assert.Regexp(t, `(?s)weights: \{a: 3, b: 1\}.*output:\s+divided:\s+a:.*completions: 75`, string(text))
	assert.Contains(t, clitest.Run(t, "test", "case.yaml").Succeeded(t), "1 passed")
}

func TestACaseWithoutItsInputFails(t *testing.T) {
	for inputs, want := range map[string]string{
		"operation: Suspend":          "needs suspend",
		"operation: ReviseComponents": "needs inputComponents",
		"operation: ReviseComponents\ninputComponents: [{name: job, replica: 1}]":                            "inputComponents[0]: replicas is missing",
		"operation: ReviseComponents\ninputComponents: [{name: job, replicas: 1}, {name: job, replicas: 2}]": "comes twice",
		"operation: Divide\nweights: {a: 0.5}":                                                               "weights.a: want an integer",
	} {
		clitest.InFolder(t, map[string]string{"case.yaml": inputs + "\ndesiredObj: " + countedJob + "\n"})
		assert.Contains(t, clitest.Run(t, "test", "case.yaml").Stdout, want)
	}
}

func TestCheckFindsTyposInPhasesAndPodTemplates(t *testing.T) {
	clitest.InFolder(t, map[string]string{"w.yaml": clitest.CheckedHead + `    lifecycleInterpretation:
      luaScript: function InterpretLifecycle(obj) return "Done", "all is well" end
    podTemplateInterpretation:
      luaScript: function GetPodTemplates(obj) return { { component = "a", pth = "/spec" } } end
`})
	findings := clitest.Run(t, "check", "w.yaml").Stdout
	assert.Regexp(t, `"Done" is none of Pending.*\[phase\]`, findings)
	assert.Regexp(t, `did you mean path\? \[result\]`, findings)
}
