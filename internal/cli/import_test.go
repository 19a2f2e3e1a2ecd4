package cli

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/interpreter"
)

// importedHealth runs what an import printed on an object of a kind.
func importedHealth(t *testing.T, imported, apiVersion, kind, status string) interpreter.Health {
	require.NoError(t, os.WriteFile("imported.yaml", []byte(imported), 0o644))
	object := "{apiVersion: " + apiVersion + ", kind: " + kind + ", status: " + status + "}"
	return decodeJSON[interpreter.Health](t, runWithStdin(t, object,
		"interpret", "-f", "imported.yaml", "--operation", "InterpretHealth", "--observed-file", "-", "-o", "json").succeeded(t))
}

func TestImportArgoCDFolder(t *testing.T) {
	inFolder(t, map[string]string{
		"argo/demo.io/Widget/health.lua":        "\ufefftype, pairs, health = 1, 2, 3\r\nif obj.status then\r\n  return obj.status\r\nend -- no line break follows",
		"argo/demo.io/Widget/health_test.yaml":  "tests: []",
		"argo/demo.io/Widget/actions/other.lua": "(",
		"argo/_.cloud.io/_/health.lua":          `return { status = "Degraded", message = obj.kind }`,
		"argo/demo.io/Named/health.lua":         `health, scripts = health or { status = "Healthy" }, scripts or "" health.message = scripts return health`,
		"argo/Service/health.lua":               `return { status = "Progressing" }`,
	})
	for _, format := range []string{"yaml", "json"} {
		imported := run(t, "import", "argocd", "argo", "-o", format).succeeded(t)
		for status, want := range map[string]interpreter.Health{
			"{status: Healthy, message: fine}":  {Healthy: true, State: "Healthy", Message: "fine"},
			"{Status: Suspended}":               {Healthy: true, State: "Suspended"},
			"{status: Progressing}":             {State: "Progressing"},
			"{status: Missing, message: where}": {State: "Unknown", Message: "where"},
			"{status: Unhealthy}":               {State: "Unknown"},
			"{}":                                {State: "Unknown"},
			"null":                              {State: "Unknown"},
		} {
			require.Equal(t, want, importedHealth(t, imported, "demo.io/v7", "Widget", status), status)
		}
		require.Equal(t, interpreter.Health{State: "Degraded", Message: "Disk"}, importedHealth(t, imported, "a.b.cloud.io/v1", "Disk", "{}"))
		require.Equal(t, interpreter.Health{State: "Progressing"}, importedHealth(t, imported, "v1", "Service", "{}"))
		require.Equal(t, interpreter.Health{Healthy: true, State: "Healthy"}, importedHealth(t, imported, "demo.io/v1", "Named", "{}"))
		require.Empty(t, run(t, "check", "imported.yaml").succeeded(t))
	}
	require.Contains(t, run(t, "import", "argocd", "argo/demo.io").succeeded(t), "apiVersion: demo.io/*")
}

func TestImportArgoCDReportsAnEmptyScript(t *testing.T) {
	inFolder(t, map[string]string{"argo/demo.io/Widget/health.lua": "\n"})
	result := run(t, "import", "argocd", "argo")
	require.Contains(t, result.failed(t), "health.lua: the script is empty")
	require.NotContains(t, result.stdout, "Widget")
}

func TestImportArgoCDConfigMap(t *testing.T) {
	inFolder(t, map[string]string{"cm.yaml": `apiVersion: v1
kind: ConfigMap
metadata: {name: argocd-cm}
data:
  resource.customizations.health.demo.io_Widget: |
    return { status = "Healthy", message = "own key" }
  resource.customizations.health.demo.io_Escape: |
    x = 1
    end function InterpretHealth() return true
  resource.customizations.useOpenLibs.demo.io_Widget: "true"
  resource.customizations: |
    demo.io/Widget:
      health.lua: return { status = "Degraded" }
    "*.cloud.io/*":
      health.lua: return { status = "Suspended" }
    apps/Deployment:
      ignoreDifferences: "jsonPointers: []"
    demo.io/Broken:
      health.lua: |
        x = 1
        x = = 2
`})
	result := run(t, "import", "argocd", "cm.yaml")
	require.Regexp(t, `^error: cm.yaml:21: .*\nerror: cm.yaml:9: .*\n$`, result.failed(t))
	require.Equal(t, "own key", importedHealth(t, result.stdout, "demo.io/v1", "Widget", "{}").Message)
	require.Equal(t, interpreter.StateSuspended, importedHealth(t, result.stdout, "x.cloud.io/v1", "Disk", "{}").State)
	require.NotContains(t, result.stdout, "Deployment")
	require.Contains(t, run(t, "import", "argocd", t.TempDir()).failed(t), "has no health script")
}
