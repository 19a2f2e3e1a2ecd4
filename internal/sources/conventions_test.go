package sources_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

func TestDescribeSuggestsConventionsForEmptyRows(t *testing.T) {
	assert.Contains(t, clitest.RunWithStdin(t, clitest.RedWidget, "describe", "-").Succeeded(t), "--conventions")
	assert.NotContains(t, clitest.RunWithStdin(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}", "describe", "-").Succeeded(t), "--conventions")

	described := clitest.RunWithStdin(t, clitest.RedWidget, "describe", "-", "--conventions")
	assert.Regexp(t, `Degraded .* conventions`, described.Succeeded(t))
	assert.NotContains(t, described.Stdout, "--conventions")
}

func TestConventionsAreClaimedOnlyByName(t *testing.T) {
	configuration := func(more ...string) string {
		return clitest.Run(t, append([]string{"webhook-config", "--url", "https://hooks.example.com"}, more...)...).Succeeded(t)
	}
	assert.Equal(t, configuration(), configuration("--conventions"))
	assert.Contains(t, configuration("--conventions", "--kind", "demo.io/v1/Widget"), "InterpretHealth")
}

func TestCRDsMayLieAmongTheObjects(t *testing.T) {
	crd, err := os.ReadFile("../../examples/tutorial/crd.yaml")
	require.NoError(t, err)
	both := clitest.SixRenderer + "\n---\n" + string(crd)
	assert.Regexp(t, `Renderer +a +6 .* derive`, clitest.RunWithStdin(t, "---\n"+both, "describe", "-", "--crd", "-").Succeeded(t))
	assert.Contains(t, clitest.RunWithStdin(t, clitest.SixRenderer, "describe", "-", "--crd", "-").Failed(t), "no CustomResourceDefinition found")
}

func TestClusterCRDsNeedNoneOfKarmadas(t *testing.T) {
	server, err := localcluster.Start(localcluster.Repository("examples/tutorial/crd.yaml"))
	localclustertest.RequireStarted(t, err)
	localclustertest.StopAtEnd(t, server.Stop)

	arguments := []string{"describe", "-", "--kubeconfig", server.Kubeconfig, "--cluster-crds", "--conventions", "-o", "json"}
	described := clitest.DecodeJSON[[]clitest.Described](t, clitest.RunWithStdin(t, clitest.SixRenderer, arguments...).Succeeded(t))[0]
	assert.Equal(t, new(int32(6)), described.Replicas)
	assert.Equal(t, "derive", described.Sources["InterpretHealth"], "conventions come last")
	assert.Contains(t, clitest.RunWithStdin(t, clitest.SixRenderer, append(arguments, "--from-cluster")...).Failed(t), "is their CRD installed?")
}
