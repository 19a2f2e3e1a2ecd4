package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const shop = "../../examples/shop"

const gizmo = `apiVersion: demo.io/v1
kind: Gizmo
metadata: {name: g, namespace: lab}
spec: {size: 4, serial: 9007199254740993}
`

// gizmoRules returns a customization for gizmo with one hook, whose script starts on line 9.
func gizmoRules(field string, script ...string) string {
	return `apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
metadata: {name: gizmo-` + strings.ToLower(field) + `}
spec:
  target: {apiVersion: demo.io/v1, kind: Gizmo}
  customizations:
    ` + field + `:
      luaScript: |
        ` + strings.Join(script, "\n        ") + "\n"
}

func stream(documents ...string) string { return strings.Join(documents, "---\n") }

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}
