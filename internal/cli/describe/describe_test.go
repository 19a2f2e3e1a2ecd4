package describe_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestDescribeAsJSON(t *testing.T) {
	got := clitest.RunWithStdin(t, clitest.ContentOf(t, clitest.Shop+"/orders.yaml"), "describe", "-", "-f", clitest.Shop+"/customization.yaml", "-o", "json")
	require.JSONEq(t, `[{
		"apiVersion": "shop.example.com/v1", "kind": "WorkerPool", "namespace": "shop", "name": "orders", "file": "<stdin>", "line": 2,
		"replicas": 4, "requires": {"resourceRequest": {"cpu": "500m", "memory": "512Mi"}},
		"placement": {"mode": "Divided", "holdsData": false},
		"health": {"healthy": true, "state": "Healthy"},
		"readiness": {"state": "Ready"},
		"dependencies": [{"apiVersion": "v1", "kind": "Secret", "namespace": "shop", "name": "queue-token"}],
		"sources": {"InterpretReplica": "customizations", "InterpretHealth": "customizations", "InterpretDependency": "customizations"}
	}]`, got.Succeeded(t))
}

func TestDescribeGoesOnPastFailures(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"a.yaml":        "kind: [\n",
		"b.yaml":        clitest.Stream("metadata: {name: kindless}\n", "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: bad}\nspec: {replicas: many}\n"),
		"deep/down.yml": clitest.Gizmo,
	})
	got := clitest.Run(t, "describe", ".", "gone.yaml")
	for _, want := range []string{"a.yaml:1: invalid YAML", "b.yaml:1: the object has no kind", "b.yaml:3: InterpretReplica of apps/v1 Deployment bad", "spec.replicas", "gone.yaml"} {
		require.Contains(t, got.Failed(t), want)
	}
	require.Regexp(t, `Deployment +bad +error .*\nGizmo +lab/g `, got.Stdout)
}

func TestDescribeShowsComponentsSelectorsAndVerdicts(t *testing.T) {
	input := clitest.Stream(clitest.Gizmo,
		clitest.GizmoRules("componentResource", `function GetComponents(g) return {`,
			`{name = "head", replicas = 1, replicaRequirements = {resourceRequest = {cpu = 2}}}, {name = "worker", replicas = 8}} end`),
		clitest.GizmoRules("healthInterpretation", `function InterpretHealth(g) return true, "Suspended", "paused\n\27[2J" end`),
		clitest.GizmoRules("dependencyInterpretation", `function GetDependencies(g) return {`,
			`{apiVersion = "v1", kind = "Secret", namespace = "vault", labelSelector = {matchLabels = {a = "b"}}}} end`),
	)
	lines := strings.Split(clitest.RunWithStdin(t, input, "describe", "-").Succeeded(t), "\n")
	require.Regexp(t, `^Gizmo +lab/g +1 head +cpu=2 +Suspended \(healthy\) +Secret vault/\[a=b\] +customizations$`, lines[1])
	require.Regexp(t, `^ +8 worker +-$`, lines[2])
	require.Equal(t, `Gizmo lab/g: paused\n\x1b[2J`, lines[4])
}

func TestDescribeNeedsObjectsAndWorkingRules(t *testing.T) {
	require.Contains(t, clitest.Run(t, "describe").Failed(t), "name at least one file")
	require.Equal(t, "error: no objects found in -\n", clitest.Run(t, "describe", "-").Failed(t))
	for _, rules := range []string{
		clitest.GizmoRules("healthInterpretation", "function ("),
		strings.Replace(clitest.GizmoRules("healthInterpretation", "x = 1"), "kind: Gizmo", "kind: [Gizmo]", 1),
	} {
		got := clitest.RunWithStdin(t, clitest.Stream(rules, clitest.Gizmo), "describe", "-")
		require.Regexp(t, `^error: <stdin>:[59]: `, got.Failed(t))
		require.Empty(t, got.Stdout, "another source must not answer in its place")
	}
}

func TestNearMissesAreWarnedOf(t *testing.T) {
	const lookalikes = "apiVersion: apps/v1\nkind: deployment\n---\napiVersion: batch/v1beta1\nkind: CronJob\n---\napiVersion: other.io/v1\nkind: Service\n"
	require.Equal(t, "warning: apps/v1 deployment has no hooks, but apps/v1 Deployment has\nwarning: batch/v1beta1 CronJob has no hooks, but batch/v1 CronJob has\n",
		clitest.RunWithStdin(t, clitest.Stream(lookalikes, lookalikes), "describe", "-").Stderr)
	for _, typed := range []string{"Deployment.", "Ｄｅｐｌｏｙｍｅｎｔ"} {
		got := clitest.RunWithStdin(t, "apiVersion: apps/v1\nkind: "+typed, "describe", "-")
		require.Equal(t, "warning: apps/v1 "+typed+" has no hooks, but apps/v1 Deployment has\n", got.Stderr)
	}
	require.Contains(t, clitest.RunWithStdin(t, "# None yet.", "kinds", "-f", "-").Stderr, "warning: -f names no customization")
}

func TestARunningJobIsHealthyAndUnready(t *testing.T) {
	const job = "apiVersion: batch/v1\nkind: Job\nmetadata: {name: migrate}\nstatus: "
	running := clitest.Stream(job+"{active: 1}\n", clitest.Gizmo)
	complete := clitest.Stream(job+"{conditions: [{type: Complete, status: 'True'}]}\n", clitest.Gizmo)
	for _, command := range []string{"describe", "deps"} {
		clitest.RunWithStdin(t, running, command, "-", "--fail-on", "unhealthy").Succeeded(t)
		faults := clitest.RunWithStdin(t, running, command, "-", "--fail-on", "unready").Failed(t)
		require.Contains(t, faults, "<stdin>:1: Job migrate is not ready: InProgress: ")
		require.NotContains(t, faults, "Gizmo")
		clitest.RunWithStdin(t, complete, command, "-", "--fail-on", "unready").Succeeded(t)
	}
}

func TestALiveObjectLeadsToStatus(t *testing.T) {
	require.Contains(t, clitest.Run(t, "describe", "deploy/api").Failed(t), "\ndescribe reads files. For a cluster's objects, run: kinterpret status deploy/api\n")
	require.NotContains(t, clitest.Run(t, "describe", "deploy/api.yaml").Failed(t), "status")
}

func TestTheConventionsLeaveAConfigMapReady(t *testing.T) {
	clitest.RunWithStdin(t, clitest.Settings, "describe", "-", "--conventions", "--fail-on", "unready").Succeeded(t)
}

func TestAMessageCannotForgeALine(t *testing.T) {
	const pod = `{apiVersion: v1, kind: Pod, metadata: {name: a}, status: {phase: Failed, message: "x\n::error::forged\u202e"}}`
	got := clitest.RunWithStdin(t, pod, "describe", "-", "--fail-on", "unhealthy,unready").Failed(t)
	require.Regexp(t, `^(error: .*x\\n::error::forged\\u202e\n){2}$`, got)
}
