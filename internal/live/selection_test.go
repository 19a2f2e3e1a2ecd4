package live_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"

	"github.com/kinterpret/kinterpret/internal/live"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
)

func TestPathsAreToldFromTypes(t *testing.T) {
	clitest.InFolder(t, map[string]string{"deploy/web.yaml": ""})
	wantPaths := []string{"deploy", "deploy/web.yaml", "absent.yaml", "./absent", "a/b/c", "*.yml", "-", "https://example.com/a"}
	paths, targets, err := live.SplitArguments(append([]string{"deploy/api", "cm/app.json", "sts,ds"}, wantPaths...))
	require.NoError(t, err)
	assert.Equal(t, wantPaths, paths)
	assert.Equal(t, []live.Target{{Types: []string{"deploy"}, Name: "api"}, {Types: []string{"cm"}, Name: "app.json"}, {Types: []string{"sts", "ds"}}}, targets)
}

func TestBadInputIsRefusedBeforeAnyClusterIsAsked(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"nameless.yaml": "{apiVersion: batch/v1, kind: Job, metadata: {generateName: a-}}",
		"number.yaml":   "{apiVersion: v1, kind: Secret, metadata: {name: a, namespace: 2024}}",
		"secret.yaml":   "{apiVersion: v1, kind: Secret, metadata: {name: a}}",
		"empty.yaml":    "",
	})
	require.NoError(t, localcluster.WriteKubeconfig("config", "a", map[string]*rest.Config{"a": {Host: "http://127.0.0.1:0"}}))
	for want, args := range map[string][]string{
		`"pods/" is not a file, TYPE or TYPE/NAME`:  {"pods/"},
		"a name cannot be combined with -l":         {"pods/a", "-l", "a=b"},
		"--selector: ":                              {"pods", "-l", "a=(b"},
		"absent.yaml: no such file":                 {"absent.yaml", "secret.yaml"},
		"no objects found in empty.yaml":            {"empty.yaml"},
		"nameless.yaml:1: the object has no name":   {"nameless.yaml"},
		"number.yaml:1: metadata.namespace":         {"number.yaml"},
		"no object in the files has the labels a=b": {"secret.yaml", "-l", "a=b"},
		"--for: use ready or delete":                {"pods", "--for", "condition=Ready"},
		"--timeout must not be negative":            {"pods", "--timeout", "-1s"},
		"without -f":                                {"-f", "secret.yaml"},
	} {
		assert.Contains(t, clitest.Run(t, append([]string{"wait", "--kubeconfig", "config"}, args...)...).Failed(t), want)
	}
}
