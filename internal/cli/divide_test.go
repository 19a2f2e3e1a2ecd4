package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type dividedObject struct {
	Kind     string
	Metadata map[string]any
	Spec     struct{ Replicas, MinAvailable, Completions int }
}

func divided(t *testing.T, input string, args ...string) map[string][]dividedObject {
	t.Helper()
	return decodeJSON[map[string][]dividedObject](t, runWithStdin(t, input, append([]string{"divide", "-", "-o", "json"}, args...)...).succeeded(t))
}

func TestDivide(t *testing.T) {
	input := settings + deployment("web", 6, oneCore) + job("once", "completions: 1", "")
	parts := divided(t, input, "--weights", "a=2, b=1, idle=0")
	require.Len(t, parts, 2)
	require.Len(t, parts["a"], 3)
	require.Len(t, parts["b"], 2, "the Job has nothing to do there")
	assert.Equal(t, "ConfigMap", parts["b"][0].Kind)
	assert.Equal(t, []int{4, 2, 1}, []int{parts["a"][1].Spec.Replicas, parts["b"][1].Spec.Replicas, parts["a"][2].Spec.Completions})
	assert.Equal(t, map[string]any{"name": "web"}, parts["a"][1].Metadata)

	text := runWithStdin(t, input, "divide", "-", "--weights", "a=2,b=1", "--cluster", "b", "-n", "shop").succeeded(t)
	assert.Equal(t, 2, strings.Count(text, "---\n# Cluster: b\n"))
	assert.Regexp(t, `Deployment +shop/web +2 `, runWithStdin(t, text, "describe", "-").succeeded(t))
}

func TestABudgetFollowsItsWorkload(t *testing.T) {
	const workloads = 30
	var input string
	for i := range workloads {
		input += fmt.Sprintf("---\n{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: budget%d}, spec: {minAvailable: 1, selector: {matchLabels: {app: web%[1]d}}}}\n", i)
		input += deployment(fmt.Sprint("web", i), 1, oneCore)
	}
	for cluster, objects := range divided(t, input, "--weights", "a=1,b=1,c=1") {
		require.Len(t, objects, 2*workloads)
		for i := 0; i < len(objects); i += 2 {
			assert.Equal(t, objects[i+1].Spec.Replicas, objects[i].Spec.MinAvailable, "%s in %s", objects[i].Metadata["name"], cluster)
		}
	}
}

func TestDividePrintsAllOrNothing(t *testing.T) {
	indexed := settings + job("ranks", "completions: 4, completionMode: Indexed", "")
	for args, want := range map[string]string{
		"":                           "--weights is required",
		"--weights a=0,b=0":          "error: --weights: all are zero",
		"--weights a=1,b=1,a=2":      `"a" is given twice`,
		"--weights a=1,b=0.5":        `"b=0.5" is not a name, = and a whole number`,
		"--weights a=1,b=-1":         `"b"`,
		"--weights a=1 --cluster b":  `"b" has no weight above 0; use one of: a`,
		"--weights a=1,b=1":          "<stdin>:4: Divide of batch/v1 Job ranks: source builtin: the object cannot be divided",
		"--weights a=1 missing.yaml": "missing.yaml: ",
	} {
		result := runWithStdin(t, indexed, append([]string{"divide", "-"}, strings.Fields(args)...)...)
		assert.Contains(t, result.failed(t), want)
		assert.Empty(t, result.stdout)
	}
}

func TestDivideWarnsOfAnAutoscalerWithoutReplicas(t *testing.T) {
	const autoscaler = `---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: scaler},
 spec: {minReplicas: 4, maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}
`
	warnings := func(input string) string {
		return runWithStdin(t, input, "divide", "-", "--weights", "a=3,b=2").stderr
	}
	uncounted := strings.Replace(deployment("web", 1, oneCore), "replicas: 1, ", "", 1)
	assert.Regexp(t, `^warning: <stdin>:2: Deployment web gets 0 replicas in cluster b, .* scaler .*\n$`, warnings(deployment("web", 1, oneCore)+autoscaler))
	assert.Empty(t, warnings(uncounted+autoscaler))
	assert.Empty(t, warnings(deployment("web", 4, oneCore)+autoscaler))
	assert.Empty(t, warnings(uncounted+strings.Replace(autoscaler, "minReplicas: 4", "minReplicas: 0", 1)))
	assert.Empty(t, warnings(uncounted+strings.Replace(autoscaler, "name: web", "name: other", 1)))
}

func TestDividedYAMLCannotReorderATerminal(t *testing.T) {
	const input = `{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {"k\u2066": "one\n\\\u202Etwo\n"}}`
	output := runWithStdin(t, input, "divide", "-", "--weights", "a=1").succeeded(t)
	assert.Contains(t, output, `"k\u2066": "one\n\\\u202Etwo\n"`)
}

func TestDivideWarnsOfAnObjectThatNoClusterGets(t *testing.T) {
	result := runWithStdin(t, job("idle", "completions: 0", ""), "divide", "-", "--weights", "a=1,b=1")
	assert.Empty(t, result.succeeded(t))
	assert.Contains(t, result.stderr, "warning: <stdin>:2: Job idle goes to no cluster")
}
