package sources_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

const scaledCRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.demo.io}
spec:
  group: demo.io
  names: {kind: Widget}
  versions:
  - {name: v1, served: true, subresources: {scale: {specReplicasPath: .spec.size}}}
`

func TestCRDsAmongTheRulesGiveNoHooks(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"rules/crd.yaml":    scaledCRD,
		"rules/widget.yaml": clitest.CheckedHead + `    healthInterpretation: {luaScript: "function InterpretHealth() return true end"}`,
		"object.yaml":       "{apiVersion: demo.io/v1, kind: Widget, metadata: {name: w}, spec: {size: 7}}",
	})
	without := clitest.Run(t, "describe", "object.yaml", "-f", "rules/widget.yaml")
	require.NotContains(t, without.Succeeded(t), "7")
	require.Equal(t, without, clitest.Run(t, "describe", "object.yaml", "-f", "rules"))
	require.Contains(t, clitest.Run(t, "describe", "object.yaml", "--crd", "rules").Succeeded(t), "7")

	alone := clitest.Run(t, "describe", "object.yaml", "-f", "rules/crd.yaml")
	require.Contains(t, alone.Stderr, "hooks are derived only from the CRDs of --crd")
}

func TestLatin1IsRefusedByName(t *testing.T) {
	for _, mark := range []string{"", "\ufeff"} {
		clitest.InFolder(t, map[string]string{
			"w.yaml":                    mark + "kind: Widget\nnote: caf\xe9\n",
			"demo.io/Widget/health.lua": mark + "local status = 'Healthy'\nreturn {status = status, message = 'caf\xe9'}\n",
		})
		for args, want := range map[string]string{"describe w.yaml": "w.yaml", "check demo.io": "health.lua", "import argocd demo.io": "health.lua"} {
			require.Contains(t, clitest.Run(t, strings.Fields(args)...).Failed(t), want+":2: not text in UTF-8", args)
		}
	}
}
