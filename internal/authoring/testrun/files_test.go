package testrun_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

const (
	namedDeployment = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 4}}\n"
	namingCases     = `operation: InterpretReplica
observedObj: objects/web.yaml # Shared.
output: {replica: 3}
---
operation: AggregateStatus
desiredObj: ../../hub.json
statusItems: members.yaml
`
)

func TestCasesNameTheirObjectsByFile(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"shop/testdata/cases.yaml":       namingCases,
		"shop/testdata/objects/web.yaml": namedDeployment,
		"shop/testdata/members.yaml":     "{clusterName: a, status: {replicas: 2}}\n---\n{clusterName: b, status: {replicas: 5}}\n",
		"hub.json":                       "\ufeff" + `{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}}`,
	})
	assert.Contains(t, clitest.Run(t, "test", "shop").Stdout, "1 passed, 1 failed\n")
	assert.Contains(t, clitest.Run(t, "test", "shop", "--update").Succeeded(t), "2 updated")

	updated := clitest.ContentOf(t, "shop/testdata/cases.yaml")
	for _, kept := range []string{"observedObj: objects/web.yaml # Shared.\n", "desiredObj: ../../hub.json\n", "statusItems: members.yaml\n", "replica: 4", "replicas: 7"} {
		assert.Contains(t, updated, kept)
	}
	require.Equal(t, namedDeployment, clitest.ContentOf(t, "shop/testdata/objects/web.yaml"))

	t.Chdir("shop/testdata")
	assert.Equal(t, "2 passed, 0 failed\n", clitest.Run(t, "test", ".").Succeeded(t))
	assert.Equal(t, "2 passed, 0 failed\n", clitest.RunWithStdin(t, updated, "test", "-").Succeeded(t))
}

func TestCaseNamesABadFile(t *testing.T) {
	clitest.InFolder(t, map[string]string{"two.yaml": namedDeployment + "---\n" + namedDeployment, "none.yaml": "# none\n", "broken.yaml": "a: 1\nb: *x\n"})
	for path, want := range map[string]string{
		"gone.yaml":            "gone.yaml: ",
		"two.yaml":             "two.yaml holds 2 objects, not one",
		"none.yaml":            "none.yaml holds 0 objects, not one",
		"broken.yaml":          "broken.yaml:",
		`"-"`:                  "want the name of a local file",
		"http://127.0.0.1:1/a": "want the name of a local file",
	} {
		result := clitest.RunWithStdin(t, "operation: Prune\nobservedObj: "+path+"\nexpectError: ''\n", "test", "-")
		result.Failed(t)
		assert.Contains(t, result.Stdout, "<stdin>:2: observedObj: "+want)
	}
}
