package deps_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

const shopTree = `StatefulSet shop/db
└── Secret shop/db-login (shared by 2)
WorkerPool shop/orders
└── Secret shop/queue-token (missing)
Service shop/web
└── selects Deployment shop/web
    ├── ConfigMap shop/web-settings
    └── Secret shop/db-login (shared by 2)
`

func TestDepsOfTheShop(t *testing.T) {
	require.Equal(t, shopTree, clitest.Run(t, "deps", clitest.Shop).Succeeded(t))
	require.Contains(t, clitest.Run(t, "deps", clitest.Shop, "-o", "dot").Succeeded(t), "digraph")
	require.Contains(t, clitest.Run(t, "deps", clitest.Shop, "-o", "mermaid").Succeeded(t), "flowchart")
	graph := clitest.DecodeJSON[application.Graph](t, clitest.Run(t, "deps", clitest.Shop, "-o", "json").Succeeded(t))
	require.Len(t, graph.Edges, 5)
	require.Equal(t, []string{"apps/v1 Deployment shop/web", "apps/v1 StatefulSet shop/db"}, graph.Nodes[1].Owners)
}

func TestDepsExclusive(t *testing.T) {
	got := clitest.Run(t, "deps", clitest.Shop, "--exclusive")
	require.Equal(t, "error: v1 Secret shop/db-login is shared by apps/v1 Deployment shop/web and apps/v1 StatefulSet shop/db\n", got.Failed(t))
	require.Equal(t, shopTree, got.Stdout)
	require.Contains(t, clitest.Run(t, "deps", clitest.Shop+"/web.yaml", "--exclusive").Succeeded(t), "db-login (missing)")
}

func TestDepsGoesOnPastFailures(t *testing.T) {
	const pod = "apiVersion: v1\nkind: Pod\nmetadata: {generateName: run-}\nspec: {imagePullSecrets: [{name: pull}]}\n"
	got := clitest.RunWithStdin(t, clitest.Stream(pod, pod, clitest.Gizmo, clitest.GizmoRules("dependencyInterpretation", `function GetDependencies() error("no") end`)), "deps", "-")
	require.Contains(t, got.Failed(t), "<stdin>:11: <stdin>:24: InterpretDependency of demo.io/v1 Gizmo lab/g")
	require.Regexp(t, `(?s)^Pod run-<<stdin>:1>\n└── Secret \S*pull \(missing, shared by 2\)\nPod run-<<stdin>:6>`, got.Stdout)
}

func TestDepsWithoutAny(t *testing.T) {
	require.Equal(t, clitest.Outcome{Stderr: "No object has dependencies.\n"}, clitest.RunWithStdin(t, clitest.Gizmo, "deps", "-"))
	require.JSONEq(t, `{"nodes": [], "edges": []}`, clitest.RunWithStdin(t, clitest.Gizmo, "deps", "-", "-o", "json").Succeeded(t))
}

func TestWhatIsProducedOrProvidedIsNotMissing(t *testing.T) {
	const input = `{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: ns}, spec: {imagePullSecrets: [{name: tls}, {name: pull}]}}
---
{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: c, namespace: ns}, spec: {secretName: tls}}
`
	got := clitest.RunWithStdin(t, input, "deps", "-", "--fail-on", "missing")
	require.Regexp(t, `^error: [^\n]*Secret ns/pull, which is missing\n$`, got.Failed(t))
	tree := clitest.RunWithStdin(t, input, "deps", "-", "--fail-on", "missing", "--provided", "secret/ns/pu*").Succeeded(t)
	require.Contains(t, tree, "Secret ns/tls (produced)")
	require.Contains(t, tree, "Secret ns/pull (provided)")
}
