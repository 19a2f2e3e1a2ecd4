package divide_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

type dividedObject struct {
	Kind     string
	Metadata map[string]any
	Spec     struct{ Replicas, MinAvailable, Completions, MinReplicas, MinReplicaCount int }
}

func divided(t *testing.T, input string, args ...string) map[string][]dividedObject {
	t.Helper()
	return clitest.DecodeJSON[map[string][]dividedObject](t, clitest.RunWithStdin(t, input, append([]string{"divide", "-", "-o", "json"}, args...)...).Succeeded(t))
}

func TestDivide(t *testing.T) {
	input := clitest.Settings + clitest.Deployment("web", 6, clitest.OneCore) + clitest.Job("once", "completions: 1", "")
	parts := divided(t, input, "--weights", "a=2, b=1, idle=0")
	require.Len(t, parts, 2)
	require.Len(t, parts["a"], 3)
	require.Len(t, parts["b"], 2, "the Job has nothing to do there")
	assert.Equal(t, "ConfigMap", parts["b"][0].Kind)
	assert.Equal(t, []int{4, 2, 1}, []int{parts["a"][1].Spec.Replicas, parts["b"][1].Spec.Replicas, parts["a"][2].Spec.Completions})
	assert.Equal(t, map[string]any{"name": "web"}, parts["a"][1].Metadata)

	text := clitest.RunWithStdin(t, input, "divide", "-", "--weights", "a=2,b=1", "--cluster", "b", "-n", "shop").Succeeded(t)
	assert.Equal(t, 2, strings.Count(text, "---\n# Cluster: b\n"))
	assert.Regexp(t, `Deployment +shop/web +2 `, clitest.RunWithStdin(t, text, "describe", "-").Succeeded(t))
}

func TestALaterPassKeepsDataWhereItIs(t *testing.T) {
	input := webQuorum + clitest.Deployment("api", 4, clitest.OneCore)
	first := clitest.RunWithStdin(t, input, "divide", "-", "--weights", "a=1", "--cluster", "a").Succeeded(t)
	clitest.InFolder(t, map[string]string{"a.yaml": first})
	later := []string{"divide", "-", "--weights", "a=0,b=1", "--observed", "a=a.yaml", "--observed", "b="}

	result := clitest.RunWithStdin(t, input, append(later, "-o", "table")...)
	assert.Regexp(t, `StatefulSet +web +keep +- .*\nDeployment +api +delete +4 `, result.Succeeded(t))
	assert.Contains(t, result.Stderr, "warning: <stdin>:2: StatefulSet web holds data, so it stays in a")
	assert.Contains(t, clitest.RunWithStdin(t, input, append(later, "--cluster", "a")...).Succeeded(t), "kind: StatefulSet", "or --prune would delete it")
	assert.Empty(t, clitest.RunWithStdin(t, input, append(later, "--cluster", "a", "--allow-data-loss")...).Succeeded(t))
}

func TestDividePrintsAllOrNothing(t *testing.T) {
	unknown := clitest.Settings + "---\n{apiVersion: demo.io/v1, kind: Gizmo, metadata: {name: g}, spec: {replicas: 10}}\n"
	for args, want := range map[string]string{
		"":                           "--weights is required",
		"--weights a=0,b=0":          "error: --weights: all are zero",
		"--weights a=1,b=1,a=2":      `"a" is given twice`,
		"--weights a=1,b=0.5":        `"b=0.5" is not a name, = and a whole number`,
		"--weights a=1,b=-1":         `"b"`,
		"--weights a=1 --cluster b":  `"b" has no weight above 0; use one of: a`,
		"--weights a=1,b=1":          "(it has spec.replicas): set the annotation kinterpret/placement",
		"--weights a=1 missing.yaml": "missing.yaml: ",
	} {
		result := clitest.RunWithStdin(t, unknown, append([]string{"divide", "-"}, strings.Fields(args)...)...)
		assert.Contains(t, result.Failed(t), want)
		assert.Empty(t, result.Stdout)
	}
}

// overview gives each cluster's objects as their kinds and the sum of their counts.
func overview(t *testing.T, input, weights string) map[string]string {
	t.Helper()
	byCluster := map[string]string{}
	for cluster, objects := range divided(t, input, "--weights", weights) {
		var entries []string
		for _, one := range objects {
			entries = append(entries, fmt.Sprint(one.Kind, "=", one.Spec.Replicas+one.Spec.MinAvailable+one.Spec.MinReplicas+one.Spec.MinReplicaCount))
		}
		byCluster[cluster] = strings.Join(entries, " ")
	}
	return byCluster
}

type lists = map[string]string

const (
	webPods      = "{metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: i}]}}"
	webBudget    = "---\n{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: b}, spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}}\n"
	webCronJob   = "---\n{apiVersion: batch/v1, kind: CronJob, metadata: {name: nightly}, spec: {jobTemplate: {spec: {template: " + webPods + "}}}}\n"
	webDaemonSet = "---\n{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: web}, spec: {template: " + webPods + "}}\n"
	webQuorum    = "---\n{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: web}, spec: {replicas: 3, template: " + webPods +
		", volumeClaimTemplates: [{metadata: {name: data}}]}}\n"
)

func webAutoscaler(targetKind string, minimum int) string {
	return fmt.Sprintf(`---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: scaler},
 spec: {minReplicas: %d, maxReplicas: 10, scaleTargetRef: {apiVersion: apps/v1, kind: %s, name: web}}}
`, minimum, targetKind)
}

func TestWhatIsSingleGoesToOneCluster(t *testing.T) {
	const (
		annotated = "---\n{apiVersion: demo.io/v1, kind: Gizmo, metadata: {name: g, annotations: {kinterpret/placement: Single}}, spec: {replicas: 10}}\n"
		all       = "ConfigMap=0 CronJob=0 StatefulSet=3 Job=0 Gizmo=10"
	)
	input := clitest.Settings + webCronJob + webQuorum + clitest.Job("ranks", "completions: 4, completionMode: Indexed", "") + annotated
	assert.Equal(t, lists{"a": "ConfigMap=0", "b": all}, overview(t, input, "a=1,b=2,idle=0"))
	assert.Equal(t, lists{"a": "ConfigMap=0", "b": all, "c": "ConfigMap=0"}, overview(t, input, "c=2,b=2,a=1"))
	assert.NotContains(t, clitest.RunWithStdin(t, input, "divide", "-", "--weights", "a=1,b=2", "--cluster", "a").Succeeded(t), "CronJob")
}

func TestBudgetsAndAutoscalersFollowAWholeWorkload(t *testing.T) {
	for input, want := range map[string]lists{
		webBudget + webAutoscaler("StatefulSet", 3) + webQuorum:                {"a": "PodDisruptionBudget=2 StatefulSet=3 HorizontalPodAutoscaler=3", "b": ""},
		webBudget + webDaemonSet:                                               {"a": "PodDisruptionBudget=2 DaemonSet=0", "b": "PodDisruptionBudget=2 DaemonSet=0"},
		webBudget + webCronJob + clitest.Deployment("web", 4, clitest.OneCore): {"a": "PodDisruptionBudget=1 CronJob=0 Deployment=2", "b": "PodDisruptionBudget=1 Deployment=2"},
		webBudget + clitest.Deployment("web", 4, clitest.OneCore) + webQuorum:  {"a": "PodDisruptionBudget=2 Deployment=2 StatefulSet=3", "b": "Deployment=2"},
	} {
		assert.Equal(t, want, overview(t, input, "a=1,b=1"), input)
	}
}

func TestAnAutoscaledWorkloadHasItsMinimumInEachCluster(t *testing.T) {
	const scaledObject = "---\n{apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: s}, spec: {minReplicaCount: 5, scaleTargetRef: {name: web}}}\n"
	one := clitest.Deployment("web", 1, clitest.OneCore)
	for input, want := range map[string]lists{
		one + webAutoscaler("Deployment", 5): {"a": "Deployment=3 HorizontalPodAutoscaler=3", "b": "Deployment=2 HorizontalPodAutoscaler=2"},
		one + webAutoscaler("Deployment", 0): {"a": "Deployment=1 HorizontalPodAutoscaler=0", "b": "Deployment=1 HorizontalPodAutoscaler=0"},
		one + scaledObject:                   {"a": "Deployment=3 ScaledObject=3", "b": "Deployment=2 ScaledObject=2"},
		one + webAutoscaler("Rollout", 5):    {"a": "Deployment=1 HorizontalPodAutoscaler=3", "b": "HorizontalPodAutoscaler=2"},
		clitest.Deployment("web", 10, clitest.OneCore) + webAutoscaler("Deployment", 5): {"a": "Deployment=6 HorizontalPodAutoscaler=3", "b": "Deployment=4 HorizontalPodAutoscaler=2"},
	} {
		assert.Equal(t, want, overview(t, input, "a=3,b=2"), input)
	}

	uncounted := strings.Replace(one, "replicas: 1, ", "", 1)
	result := clitest.RunWithStdin(t, uncounted+webAutoscaler("Deployment", 5), "divide", "-", "--weights", "a=3,b=2")
	assert.NotContains(t, result.Succeeded(t), " replicas:")
	assert.Empty(t, result.Stderr)
}

func TestDividedYAMLCannotReorderATerminal(t *testing.T) {
	const input = `{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {"k\u2066": "one\n\\\u202Etwo\n"}}`
	output := clitest.RunWithStdin(t, input, "divide", "-", "--weights", "a=1").Succeeded(t)
	assert.Contains(t, output, `"k\u2066": "one\n\\\u202Etwo\n"`)
}

func TestDivideWarnsOfAnObjectThatNoClusterGets(t *testing.T) {
	result := clitest.RunWithStdin(t, clitest.Job("idle", "completions: 0", ""), "divide", "-", "--weights", "a=1,b=1")
	assert.Empty(t, result.Succeeded(t))
	assert.Contains(t, result.Stderr, "warning: <stdin>:2: Job idle goes to no cluster")
}

func TestThePlanGoesByThePartsThatFitASchema(t *testing.T) {
	const crd = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: pools.demo.io},
  spec: {group: demo.io, scope: Namespaced, names: {kind: Pool, plural: pools}, versions: [{name: v1, served: true, storage: true,
    subresources: {scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}},
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {replicas: {type: integer, minimum: 2, multipleOf: 2}}}}}}}]}}`
	const pool = "{apiVersion: demo.io/v1, kind: Pool, metadata: {name: web}, spec: {replicas: 6}}\n"
	const scaler = `---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web},
  spec: {minReplicas: 4, maxReplicas: 12, scaleTargetRef: {apiVersion: demo.io/v1, kind: Pool, name: web}}}`
	clitest.InFolder(t, map[string]string{"crd.yaml": crd})
	args := []string{"--crd", "crd.yaml", "--weights", "a=5,b=3,c=1,d=1"}
	table := clitest.RunWithStdin(t, pool, append([]string{"divide", "-", "-o", "table"}, args...)...).Succeeded(t)
	assert.Regexp(t, `web +4 +2 +- +- `, table)
	assert.Empty(t, divided(t, pool+scaler, args...)["d"], "it would get all 6 replicas")
}
