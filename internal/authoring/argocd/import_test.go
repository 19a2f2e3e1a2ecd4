package argocd_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/interpreter"
)

// importedHealth runs what an import printed on an object of a kind.
func importedHealth(t *testing.T, imported, apiVersion, kind, status string) interpreter.Health {
	require.NoError(t, os.WriteFile("imported.yaml", []byte(imported), 0o644))
	object := "{apiVersion: " + apiVersion + ", kind: " + kind + ", status: " + status + "}"
	return clitest.DecodeJSON[interpreter.Health](t, clitest.RunWithStdin(t, object,
		"interpret", "-f", "imported.yaml", "--operation", "InterpretHealth", "--observed-file", "-", "-o", "json").Succeeded(t))
}

func TestImportArgoCDFolder(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"argo/demo.io/Widget/health.lua":        "\ufefftype, pairs, health = 1, 2, 3\r\nif obj.status then\r\n  return obj.status\r\nend -- no line break follows",
		"argo/demo.io/Widget/health_test.yaml":  "tests: []",
		"argo/demo.io/Widget/actions/other.lua": "(",
		"argo/_.cloud.io/_/health.lua":          `return { status = "Degraded", message = obj.kind }`,
		"argo/demo.io/Named/health.lua":         `health, scripts = health or { status = "Healthy" }, scripts or "" health.message = scripts return health`,
		"argo/Service/health.lua":               `return { status = "Progressing" }`,
	})
	for _, format := range []string{"yaml", "json"} {
		imported := clitest.Run(t, "import", "argocd", "argo", "-o", format).Succeeded(t)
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
		require.Empty(t, clitest.Run(t, "check", "imported.yaml").Succeeded(t))
	}
	require.Contains(t, clitest.Run(t, "import", "argocd", "argo/demo.io").Succeeded(t), "apiVersion: demo.io/*")
}

func TestImportArgoCDReportsAnEmptyScript(t *testing.T) {
	clitest.InFolder(t, map[string]string{"argo/demo.io/Widget/health.lua": "\n"})
	result := clitest.Run(t, "import", "argocd", "argo")
	require.Contains(t, result.Failed(t), "health.lua: the script is empty")
	require.NotContains(t, result.Stdout, "Widget")
}

func TestImportArgoCDConfigMap(t *testing.T) {
	clitest.InFolder(t, map[string]string{"cm.yaml": `apiVersion: v1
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
	result := clitest.Run(t, "import", "argocd", "cm.yaml")
	require.Regexp(t, `^error: cm.yaml:21: .*\nerror: cm.yaml:9: .*\n$`, result.Failed(t))
	require.Equal(t, "own key", importedHealth(t, result.Stdout, "demo.io/v1", "Widget", "{}").Message)
	require.Equal(t, interpreter.StateSuspended, importedHealth(t, result.Stdout, "x.cloud.io/v1", "Disk", "{}").State)
	require.NotContains(t, result.Stdout, "Deployment")
	require.Contains(t, clitest.Run(t, "import", "argocd", t.TempDir()).Failed(t), "has no health script")
}

func TestImportArgoCDFindsSettingsWhereverTheyStand(t *testing.T) {
	const key, script = "resource.customizations.health.demo.io_Widget", `'return {status = "Healthy", message = "wanted"}'`
	const other = `'return {status = "Degraded"}'`
	for name, text := range map[string]string{
		"Helm values":          "argo-cd:\n  configs:\n    cm:\n      " + key + ": " + script,
		"old Helm values":      "server:\n  config:\n    resource.customizations: |\n      demo.io/Widget:\n        health.lua: " + script,
		"values as a map":      "configs:\n  cm:\n    resource.customizations:\n      demo.io/Widget: {health.lua: " + script + "}",
		"an Application":       "kind: Application\nspec:\n  source:\n    helm:\n      values: |\n        configs:\n          cm:\n            " + key + ": " + script,
		"health checks":        "kind: ArgoCD\nspec:\n  resourceHealthChecks:\n  - {group: demo.io, kind: Widget, check: " + script + "}",
		"the operator's map":   "kind: ArgoCD\nspec:\n  resourceCustomizations: |\n    demo.io/Widget:\n      health.lua: " + script,
		"extraConfig wins":     "kind: ArgoCD\nspec:\n  extraConfig: {" + key + ": " + script + "}\n  resourceHealthChecks: [{group: demo.io, kind: Widget, check: " + other + "}]",
		"a merge patch":        "metadata: {name: argocd-cm}\ndata: {" + key + ": " + script + "}",
		"a JSON patch":         "- {op: test, path: /data/" + key + ", value: (}\n- {op: add, path: /data/" + key + ", value: " + script + "}",
		"a patch of all data":  `[{"op": "add", "path": "/data", "value": {"` + key + `": "return {status = 'Healthy', message = 'wanted'}"}}]`,
		"a patch of checks":    "- {op: add, path: /spec/resourceHealthChecks/-, value: {group: demo.io, kind: Widget, check: " + script + "}}",
		"an inline patch":      "patches:\n- target: {name: argocd-cm}\n  patch: |-\n    - op: replace\n      path: /data/" + key + "\n      value: " + script,
		"a generator's text":   "configMapGenerator:\n- literals:\n  - |\n    " + key + "=" + strings.Trim(script, "'"),
		"a generator's file":   "configMapGenerator:\n- files: [" + key + "=widget.lua]",
		"a repeated key":       "data:\n  " + key + ": " + other + "\n  " + key + ": " + script,
		"a repeated kind":      "data:\n  resource.customizations: |\n    demo.io/Widget: {health.lua: " + other + "}\n    demo.io/Widget: {health.lua: " + script + "}",
		"a repeated parent":    "configs: {}\nconfigs: {cm: {" + key + ": " + script + "}}",
		"what kubectl applied": "data: {" + key + ": " + script + "}\nmetadata:\n  annotations:\n    last-applied: '{\"data\": {\"" + key + "\": \"(\"}}'",
	} {
		t.Run(name, func(t *testing.T) {
			clitest.InFolder(t, map[string]string{"in/settings.yaml": text, "in/widget.lua": strings.Trim(script, "'")})
			imported := clitest.Run(t, "import", "argocd", "in/settings.yaml").Succeeded(t)
			require.Equal(t, "wanted", importedHealth(t, imported, "demo.io/v1", "Widget", "{}").Message)
		})
	}
}

func TestImportArgoCDLocatesFaultsInSettings(t *testing.T) {
	clitest.InFolder(t, map[string]string{"broken.lua": "\n\n(", "settings.yaml": `patches:
- patch: |-
    - op: add
      path: /data/resource.customizations.health.Pod
      value: |
        x = 1
        x = = 2
configMapGenerator:
- files:
  - resource.customizations.health.Secret=broken.lua
  - resource.customizations.health.Node=../outside.lua
cm:
  resource.customizations.health.Service: {a: b}
`})
	stderr := clitest.Run(t, "import", "argocd", "settings.yaml").Failed(t)
	for _, want := range []string{"settings.yaml:7: ", "broken.lua:3: ", `settings.yaml:11: "../outside.lua" is not read`, "settings.yaml:13: "} {
		require.Contains(t, stderr, want)
	}
}

func TestImportArgoCDWildcards(t *testing.T) {
	const all = "  resource.customizations.health.all: return {status = 'Degraded', message = 'all'}\n"
	const star = "  resource.customizations: |\n    '*': {health.lua: \"return {status = 'Degraded', message = 'star'}\"}\n"
	clitest.InFolder(t, map[string]string{"all.yaml": "data:\n" + all, "both.yaml": "data:\n" + all + star})
	onlyAll, both := clitest.Run(t, "import", "argocd", "all.yaml").Succeeded(t), clitest.Run(t, "import", "argocd", "both.yaml").Succeeded(t)
	require.Equal(t, "all", importedHealth(t, onlyAll, "apps/v1", "Deployment", "{}").Message)
	require.Empty(t, clitest.Run(t, "check", "imported.yaml").Succeeded(t))
	require.True(t, importedHealth(t, onlyAll, "v1", "Service", "{}").Healthy, "the built-in hook answers")
	require.Equal(t, "all", importedHealth(t, both, "demo.io/v1", "Widget", "{}").Message)
	require.Equal(t, "star", importedHealth(t, both, "v1", "Service", "{}").Message)
}

func TestImportArgoCDPrintsTrailingSpacesInABlock(t *testing.T) {
	clitest.InFolder(t, map[string]string{"demo.io/Widget/health.lua": "local text = [[a \n  \n\ue000]]  \nreturn { status = 'Healthy', message = text } \n"})
	imported := clitest.Run(t, "import", "argocd", "demo.io").Succeeded(t)
	require.Contains(t, imported, "luaScript: |")
	require.Equal(t, "a \n  \n\ue000", importedHealth(t, imported, "demo.io/v1", "Widget", "{}").Message)
}
