package scaffold_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestInitWritesCasesThatPassAndOverwritesNothing(t *testing.T) {
	crd := clitest.ContentOf(t, "../../../examples/tutorial/crd.yaml")
	head, version, _ := strings.Cut(crd, "  - name: v1\n")
	clitest.InFolder(t, map[string]string{
		"same.yaml":      crd + "  - name: v2\n" + version,
		"different.yaml": crd + "  - name: v2\n" + strings.ReplaceAll(version, "workers", "size"),
		"bare.yaml":      head + "  - {name: v1, served: true}\n",
		"old.yaml":       strings.Replace(crd, "k8s.io/v1", "k8s.io/v1beta1", 1),
		"escape.yaml":    strings.Replace(crd, "kind: Renderer", "kind: ../Renderer", 1),
	})
	for name, target := range map[string]string{"same": "media.example.com/*", "different": "media.example.com/v2"} {
		written := clitest.DecodeJSON[[]string](t, clitest.Run(t, "init", "--crd", name+".yaml", name, "-o", "json").Succeeded(t))
		require.Contains(t, clitest.ContentOf(t, written[0]), "apiVersion: "+target+"\n")
		clitest.Run(t, "test", name).Succeeded(t)
		require.Empty(t, clitest.Run(t, "check", name, "--crd", name+".yaml", "--strict").Succeeded(t))

		require.NoError(t, os.WriteFile(written[1], []byte("mine"), 0o644))
		require.NoError(t, os.Remove(written[0]))
		require.Contains(t, clitest.Run(t, "init", "--crd", name+".yaml", name).Failed(t), "cases.yaml exists already")
		require.Equal(t, "mine", clitest.ContentOf(t, written[1]))
		require.NoFileExists(t, written[0])
	}
	require.Contains(t, clitest.Run(t, "init", "--crd", "bare.yaml").Failed(t), "bare.yaml:1: renderers.media.example.com: no hook can be derived")
	require.Contains(t, clitest.Run(t, "init", "--crd", "old.yaml").Failed(t), "only CRDs of apiextensions.k8s.io/v1 ")
	require.Contains(t, clitest.Run(t, "init", "--crd", "escape.yaml").Failed(t), "spec.names.kind")
}

func TestDerivingIsOptInAndComesLast(t *testing.T) {
	t.Chdir("../../../examples/tutorial")
	require.NotRegexp(t, `Renderer .*derive`, clitest.Run(t, "describe", ".").Succeeded(t))
	rules := strings.Replace(clitest.CheckedHead, "demo.io/v1, kind: Widget", "media.example.com/v1, kind: Renderer", 1) +
		"    replicaResource: {luaScript: function GetReplicas() return require('kube').next() * 2 end}\n"
	output := clitest.RunWithStdin(t, rules, "interpret", "-f", "-", "--crd", "crd.yaml", "--operation", "InterpretReplica", "--observed-file", "thumbnails.yaml", "-o", "json")
	require.EqualValues(t, 12, clitest.DecodeJSON[map[string]any](t, output.Succeeded(t))["replica"])
}
