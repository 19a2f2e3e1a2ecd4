package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestDescribeAsJSON(t *testing.T) {
	got := runWithStdin(t, contentOf(t, shop+"/orders.yaml"), "describe", "-", "-f", shop+"/customization.yaml", "-o", "json")
	require.JSONEq(t, `[{
		"apiVersion": "shop.example.com/v1", "kind": "WorkerPool", "namespace": "shop", "name": "orders", "file": "<stdin>", "line": 2,
		"replicas": 4, "requires": {"resourceRequest": {"cpu": "500m", "memory": "512Mi"}},
		"placement": {"mode": "Divided", "holdsData": false},
		"health": {"healthy": true, "state": "Healthy"},
		"dependencies": [{"apiVersion": "v1", "kind": "Secret", "namespace": "shop", "name": "queue-token"}],
		"sources": {"InterpretReplica": "customizations", "InterpretHealth": "customizations", "InterpretDependency": "customizations"}
	}]`, got.succeeded(t))
}

func TestDescribeGoesOnPastFailures(t *testing.T) {
	inFolder(t, map[string]string{
		"a.yaml":        "kind: [\n",
		"b.yaml":        stream("metadata: {name: kindless}\n", "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: bad}\nspec: {replicas: many}\n"),
		"deep/down.yml": gizmo,
	})
	got := run(t, "describe", ".", "gone.yaml")
	for _, want := range []string{"a.yaml:1: invalid YAML", "b.yaml:1: the object has no kind", "b.yaml:3: InterpretReplica of apps/v1 Deployment bad", "spec.replicas", "gone.yaml"} {
		require.Contains(t, got.failed(t), want)
	}
	require.Regexp(t, `Deployment +bad +error .*\nGizmo +lab/g `, got.stdout)
}

func TestDescribeShowsComponentsSelectorsAndVerdicts(t *testing.T) {
	input := stream(gizmo,
		gizmoRules("componentResource", `function GetComponents(g) return {`,
			`{name = "head", replicas = 1, replicaRequirements = {resourceRequest = {cpu = 2}}}, {name = "worker", replicas = 8}} end`),
		gizmoRules("healthInterpretation", `function InterpretHealth(g) return true, "Suspended", "paused\n\27[2J" end`),
		gizmoRules("dependencyInterpretation", `function GetDependencies(g) return {`,
			`{apiVersion = "v1", kind = "Secret", namespace = "vault", labelSelector = {matchLabels = {a = "b"}}}} end`),
	)
	lines := strings.Split(runWithStdin(t, input, "describe", "-").succeeded(t), "\n")
	require.Regexp(t, `^Gizmo +lab/g +1 head +cpu=2 +Suspended \(healthy\) +Secret vault/\[a=b\] +customizations$`, lines[1])
	require.Regexp(t, `^ +8 worker +-$`, lines[2])
	require.Equal(t, `Gizmo lab/g: paused\n\x1b[2J`, lines[4])
}

func TestDescribeNeedsObjectsAndWorkingRules(t *testing.T) {
	require.Contains(t, run(t, "describe").failed(t), "name at least one file")
	require.Equal(t, "error: no objects found in -\n", run(t, "describe", "-").failed(t))
	for _, rules := range []string{
		gizmoRules("healthInterpretation", "function ("),
		strings.Replace(gizmoRules("healthInterpretation", "x = 1"), "kind: Gizmo", "kind: [Gizmo]", 1),
	} {
		got := runWithStdin(t, stream(rules, gizmo), "describe", "-")
		require.Regexp(t, `^error: <stdin>:[59]: `, got.failed(t))
		require.Empty(t, got.stdout, "another source must not answer in its place")
	}
}

func TestKinds(t *testing.T) {
	table := run(t, "kinds", "-f", shop+"/customization.yaml", "WORKERPOOL", "apps/v1 Deployment").succeeded(t)
	require.Regexp(t, `^apps/v1 Deployment\n  builtin  Retain [\w\s]+ Divide InterpretPlacement\n`, table)
	require.Regexp(t, `\nshop.example.com/v1 WorkerPool\n  customizations  Retain [\w\s]+\n  builtin +InterpretStatus Prune\n$`, table)
	require.NotRegexp(t, `.{101}`, run(t, "kinds", "-f", shop+"/customization.yaml").succeeded(t))
	require.JSONEq(t, `[{"apiVersion": "v1", "kind": "ServiceAccount", "hooks": {"Retain": "builtin", "InterpretStatus": "builtin", "Prune": "builtin", "InterpretPlacement": "builtin"}}]`,
		run(t, "kinds", "v1 serviceaccount", "-o", "json").succeeded(t))
	require.Equal(t, "error: no kind matches nonesuch\n", run(t, "kinds", "nonesuch").failed(t))
}

func TestNearMissesAreWarnedOf(t *testing.T) {
	const lookalikes = "apiVersion: apps/v1\nkind: deployment\n---\napiVersion: batch/v1beta1\nkind: CronJob\n---\napiVersion: other.io/v1\nkind: Service\n"
	require.Equal(t, "warning: apps/v1 deployment has no hooks, but apps/v1 Deployment has\nwarning: batch/v1beta1 CronJob has no hooks, but batch/v1 CronJob has\n",
		runWithStdin(t, stream(lookalikes, lookalikes), "describe", "-").stderr)
	require.Contains(t, runWithStdin(t, "# None yet.", "kinds", "-f", "-").stderr, "warning: -f names no customization")
}
