package interpret_test

import (
	"context"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/webhook/server"
)

func inInterpretFolder(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"g.yaml":      clitest.Gizmo,
		"two.yaml":    clitest.Stream(clitest.Gizmo, clitest.Gizmo),
		"empty.yaml":  "# nothing\n",
		"items.yaml":  "clusterName: west\n---\nclusterName: east\n",
		"job.json":    `{"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": "j", "uid": "1"}, "spec": {"ttlSecondsAfterFinished": 5}}`,
		"broken.yaml": clitest.GizmoRules("healthInterpretation", "function InterpretHealth(g)", "  return g.no.field", "end"),
		"syntax.yaml": clitest.GizmoRules("healthInterpretation", "function InterpretHealth(g)", "  return return", "end"),
		"rules/all.yaml": clitest.Stream(
			clitest.GizmoRules("replicaResource", `function GetReplicas(g) return g.spec.size, {resourceRequest = {cpu = "250m"}} end`),
			clitest.GizmoRules("replicaRevision", `function ReviseReplica(g, n, c) print("to\27[31m", n) g.spec.size, g.spec.at = n, c return g end`),
			clitest.GizmoRules("healthInterpretation", `function InterpretHealth(g) return false, "Degraded", "on fire" end`),
			clitest.GizmoRules("componentResource", `function GetComponents(g) end`),
			clitest.GizmoRules("statusAggregation", `function AggregateStatus(g, items)`,
				`  return {apiVersion = "v1", kind = items and "N" .. #items .. (items[1] and items[1].clusterName or "") or "Nil"}`, `end`),
		),
	})
}

func interpret(t *testing.T, args string) clitest.Outcome {
	t.Helper()
	return clitest.Run(t, append([]string{"interpret"}, strings.Fields(args)...)...)
}

func TestInterpretPrintsResults(t *testing.T) {
	inInterpretFolder(t)
	const aggregate, aggregated = "-f rules --operation AGGREGATESTATUS --desired-file g.yaml", "---\n# [1/1] aggregatedStatus:\napiVersion: v1\nkind: "
	const health = "-f rules --operation InterpretHealth --observed-file g.yaml"
	for args, want := range map[string]string{
		"-f rules --operation interpretReplica --observed-file g.yaml":          "---\n# [1/2] replica:\n4\n---\n# [2/2] requires:\nresourceRequest:\n  cpu: 250m\n",
		"-f rules/*.yaml --operation InterpretComponent --observed-file g.yaml": "---\n# [1/1] components:\nnull\n",
		"--operation InterpretDependency --observed-file job.json -o yaml":      "dependencies: null\n",
		"--operation Prune --observed-file job.json -o yaml --remove-job-ttl":   "pruned:\n  apiVersion: batch/v1\n  kind: Job\n  metadata:\n    name: j\n  spec: {}\n",
		health:                                  "---\n# [1/1] healthy:\nfalse\n",
		health + " -o json":                     "{\n  \"healthy\": false,\n  \"message\": \"on fire\",\n  \"state\": \"Degraded\"\n}\n",
		aggregate:                               aggregated + "Nil\n",
		aggregate + " --status-file empty.yaml": aggregated + "N0\n",
		aggregate + " --status-file items.yaml": aggregated + "N2west\n",
	} {
		got := interpret(t, args)
		require.Equal(t, want, got.Succeeded(t), args)
		require.Empty(t, got.Stderr, args)
	}
}

func TestInterpretKeepsIntegersAndPrintsAside(t *testing.T) {
	inInterpretFolder(t)
	for _, format := range []string{"text", "json", "yaml"} {
		got := interpret(t, "-f rules --operation ReviseReplica --desired-file g.yaml --desired-replica 2 --target-cluster east -o "+format)
		require.Regexp(t, `(?s)at"?: "?east.*serial"?: 9007199254740993.*size"?: 2\n`, got.Succeeded(t))
		require.Equal(t, "to\\x1b[31m\t2\n", got.Stderr)
	}
}

func TestInterpretFailures(t *testing.T) {
	inInterpretFolder(t)
	for args, want := range map[string]string{
		"":                       "error: operation is not set for executing\n",
		"--operation retention":  "error: operation retention is not supported. Use one of: Retain, InterpretReplica, ",
		"--operation prune":      "Execute Prune error: desired-file, observed-file options are not set\n",
		"--operation prune -o x": `error: unknown output format "x"`,
		"--operation prune --desired-file g.yaml --observed-file g.yaml":                 "Execute Prune error: you can not specify both desired-file and observed-file options\n",
		"--operation retain --desired-file g.yaml":                                       "Execute Retain error: observed, observed-file options are not set\n",
		"--operation retain --observed-file g.yaml":                                      "Execute Retain error: desired, desired-file options are not set\n",
		"--operation interprethealth --observed-file g.yaml":                             "Execute InterpretHealth error: rule is not enabled\n",
		"--operation prune --desired-file empty.yaml":                                    "error: fail to get desired object: no object in empty.yaml\n",
		"--operation prune --observed-file two.yaml":                                     "error: fail to get observed object: get 2 objects, expect one at most",
		"--operation prune --observed-file items.yaml --desired-file no.yaml":            "error: fail to get desired object: no.yaml: ",
		"--operation prune --observed-file g.yaml --status-file no.yaml":                 "error: fail to get status items: no.yaml: ",
		"--operation prune -f g.yaml":                                                    "error: fail to get customization object: g.yaml:1: not a ResourceInterpreterCustomization",
		"--operation prune -f syntax.yaml":                                               "error: fail to get customization object: syntax.yaml:10: ",
		"--operation interprethealth -f broken.yaml --observed-file g.yaml":              "Execute InterpretHealth error: broken.yaml:10: ",
		"--operation revisereplica -f rules --observed-file g.yaml --desired-replica -1": "Execute ReviseReplica error: ",
	} {
		got := interpret(t, args)
		require.Contains(t, got.Failed(t), want, args)
		require.Empty(t, got.Stdout, args)
	}
}

func TestInterpretReadsStandardInputOnce(t *testing.T) {
	const list = `{"kind": "List", "items": [{"apiVersion": "v1", "kind": "Pod", "status": {"phase": "Succeeded"}}]}`
	got := clitest.RunWithStdin(t, list, "interpret", "--operation=InterpretHealth", "--observed-file=-")
	require.Equal(t, "---\n# [1/1] healthy:\ntrue\n", got.Succeeded(t))
	got = clitest.RunWithStdin(t, list, "interpret", "--operation=Retain", "--observed-file=-", "--desired-file=-")
	require.Contains(t, got.Failed(t), "standard input can be read only once")
}

func TestInterpretTakesKarmadactlFlags(t *testing.T) {
	inInterpretFolder(t)
	got := interpret(t, "--operation Prune --observed_file g.yaml -o jsonpath={.a} -v=0 --logtostderr --record --show-managed-fields --template x --log-file-max-size 1800")
	require.Contains(t, got.Succeeded(t), "# [1/1] pruned:")
	require.Equal(t, "warning: --observed_file is read as --observed-file\nwarning: -o jsonpath has no effect on a hook's result: use json or yaml\n", got.Stderr)
}

func TestExplain(t *testing.T) {
	inInterpretFolder(t)
	got := interpret(t, "-f rules --operation ReviseReplica --desired-file g.yaml --desired-replica 2 --explain -o json")
	require.Contains(t, clitest.DecodeJSON[map[string]any](t, got.Succeeded(t)), "revised")
	require.Regexp(t, `(?s)^passed over: +none\nanswered by: +customizations \(gizmo-replicarevision\)\ntook: .*s\nprinted: +to\\x1b\[31m 2\n.*\n-  size: 4\n\+  size: 2\n$`, got.Stderr)

	got = interpret(t, "-f rules --operation Prune --desired-file g.yaml --explain")
	require.Regexp(t, `(?s)^passed over: +customizations.*\nanswered by: +builtin\n.*changed: +nothing\n$`, got.Stderr)
	require.Contains(t, interpret(t, "-f rules --operation InterpretHealth --desired-file g.yaml --explain").Stderr, "Degraded: on fire\n")
	require.Regexp(t, `(?s)answered by: +none\n.*rule is not enabled`, interpret(t, "--operation InterpretHealth --desired-file g.yaml --explain").Failed(t))
}

// gizmoWebhook starts a server that finds every gizmo healthy, and returns its configuration.
func gizmoWebhook(t *testing.T) string {
	handler := server.NewHandler(interpreter.New(interpreter.ForKind("test", schema.FromAPIVersionAndKind("demo.io/v1", "Gizmo"), interpreter.Hooks{
		InterpretHealth: func(context.Context, interpreter.Request) (interpreter.Health, error) {
			return interpreter.Health{Healthy: true}, nil
		},
	})))
	remote := httptest.NewTLSServer(handler)
	t.Cleanup(remote.Close)
	bundle := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: remote.Certificate().Raw})
	return fmt.Sprintf(`apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterWebhookConfiguration
metadata: {name: remote}
webhooks:
- name: gizmo.demo.io
  clientConfig: {url: %q, caBundle: %q}
  interpreterContextVersions: [v1alpha1]
  rules:
  - {operations: [InterpretHealth], apiGroups: [demo.io], apiVersions: [v1], kinds: [Gizmo]}
`, remote.URL, base64.StdEncoding.EncodeToString(bundle))
}

func TestWebhooksAreCalledOnlyFromFilename(t *testing.T) {
	clitest.InFolder(t, map[string]string{"g.yaml": clitest.Gizmo, "hook.yaml": gizmoWebhook(t)})
	require.Equal(t, "---\n# [1/1] healthy:\ntrue\n", interpret(t, "-f hook.yaml --operation InterpretHealth --observed-file g.yaml").Succeeded(t))

	got := clitest.Run(t, "describe", ".")
	require.NotContains(t, got.Succeeded(t), "Healthy")
	require.Contains(t, got.Stderr, "hook.yaml:1: these webhooks are called only if -f names")
	got = clitest.Run(t, "describe", ".", "-f", "hook.yaml")
	require.Regexp(t, `Healthy +- +webhook\n`, got.Succeeded(t))
	require.Empty(t, got.Stderr)
}
