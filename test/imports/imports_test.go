package imports

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/kinterpret/kinterpret"

// layers go from the bottom up. A package belongs to the longest folder that holds it, and imports nothing from a later layer.
var layers = [][]string{
	{"api", "internal/kinds", "internal/limit", "internal/parallel", "internal/spelling", "internal/terminal", "internal/object"},
	{"internal/apportion", "internal/validate", "internal/manifest", "internal/karmada", "internal/lua"},
	{"interpreter"},
	{"internal/operation", "internal/convention", "internal/lua/kit", "internal/lua/kube", "internal/lua/results", "internal/karmada/atrisk"},
	{"builtin", "lua", "thirdparty", "webhook", "derive", "cluster", "internal/crd", "internal/scripterror", "internal/admit", "internal/testcase"},
	{"", "application", "dependency", "propagation", "karmada", "observe", "kinterprettest", "webhook/server", "webhook/admission"},
	{"internal/sources", "internal/input", "internal/live", "internal/authoring", "internal/serving",
		"internal/karmada/claims", "internal/karmada/hub", "internal/karmada/forecast", "internal/karmada/switchover"},
	{"internal/cli", "cmd"},
	{"internal/testing", "test", "examples", "hack", "deploy"},
}

// layerOf returns -1 for a package in none of the folders.
func layerOf(importPath string) int {
	folder := strings.TrimPrefix(strings.TrimPrefix(importPath, module), "/")
	for {
		layer := slices.IndexFunc(layers, func(folders []string) bool { return slices.Contains(folders, folder) })
		slash := strings.LastIndex(folder, "/")
		if layer >= 0 || slash < 0 {
			return layer
		}
		folder = folder[:slash]
	}
}

func TestNoImportRunsUpward(t *testing.T) {
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"/...").Output()
	require.NoError(t, err)
	require.NotEmpty(t, listed)
	for line := range strings.Lines(string(listed)) {
		paths := strings.Fields(line)
		own := layerOf(paths[0])
		assert.GreaterOrEqual(t, own, 0, "%s is in no layer", paths[0])
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, module) {
				assert.LessOrEqual(t, layerOf(imported), own, "%s imports %s", paths[0], imported)
			}
		}
	}
}
