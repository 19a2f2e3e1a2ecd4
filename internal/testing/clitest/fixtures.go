package clitest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

// CheckedHead begins a customization for Widget.
const CheckedHead = `apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
metadata: {name: widget-rules}
spec:
  target: {apiVersion: demo.io/v1, kind: Widget}
  customizations:
`

// CheckedCRD defines Widget.
const CheckedCRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.demo.io}
spec:
  group: demo.io
  names: {kind: Widget}
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              size: {type: integer}
              free: {x-kubernetes-preserve-unknown-fields: true}
              roles: {additionalProperties: {properties: {count: {type: integer}}}}
              ports: {items: {properties: {port: {type: integer}}}}
          status: {properties: {ready: {type: integer}}}
`

// WorkingRetain is a hook for [CheckedHead].
const WorkingRetain = "    retention:\n      luaScript: function Retain(d) return d end\n"

// OneCore is a pod spec's containers.
const OneCore = `containers: [{name: c, image: i, resources: {requests: {cpu: "1", memory: 2G}}}]`

// ToEdit is a customization with comments.
const ToEdit = "# Ours.\n" + CheckedHead + `    retention:
      luaScript: function Retain(d) return d end
    healthInterpretation:
      luaScript: |
        -- Always.
        function InterpretHealth() return true end
`

// EditWith makes the editor pass the buffer through a shell pipeline.
func EditWith(t *testing.T, filter string, files map[string]string) {
	files["editor.sh"] = `cp "$1" seen.lua; { ` + filter + `; } < seen.lua > "$1"`
	InFolder(t, files)
	t.Setenv("TMPDIR", t.TempDir())
	t.Setenv("KUBE_EDITOR", "sh 'editor.sh'")
}

// Objects of kinds without hooks.
const (
	RedWidget   = "{apiVersion: demo.io/v1, kind: Widget, metadata: {name: a}, status: {health: red}}"
	SixRenderer = "{apiVersion: media.example.com/v1, kind: Renderer, metadata: {name: a}, spec: {workers: 6}}"
)

// An object, a customization for it, and the module that this requires.
const (
	PlainWidget = "{apiVersion: demo.io/v1, kind: Widget, metadata: {name: w}, spec: {size: 21}}\n"
	// SharingRules requires on line 9.
	SharingRules = CheckedHead + `    replicaResource:
      luaScript: |
        local sizes = require("sizes")
        function GetReplicas(obj) return sizes.twice(obj.spec.size) end
`
	SizesModule = `local sizes = {}
function sizes.twice(n)
  if n == 0 then
    error("no size")
  end
  return 2 * n
end
return sizes
`
)

// FlatKind has AggregateStatus, and a status subresource in only one version.
const FlatKind = `apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
metadata: {name: flat}
spec:
  target: {apiVersion: demo.io/v1, kind: Flat}
  customizations:
    statusAggregation: {luaScript: "function AggregateStatus(obj) return obj end"}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: flats.demo.io}
spec: {group: demo.io, names: {kind: Flat}, versions: [{name: v1}, {name: v2, subresources: {status: {}}}]}
`

// CommandsWithFilename end in -f. They are for a folder that has the object w.yaml, and need no hub.
func CommandsWithFilename(t *testing.T) (all [][]string) {
	testtls.NewIdentity(t).Save(t, ".")
	for _, command := range []string{
		"describe w.yaml", "deps w.yaml", "divide --weights a=1 w.yaml", "kinds", "test rules",
		"interpret --operation InterpretReplica --observed-file w.yaml", "interpret --check",
		"webhook-config --url https://127.0.0.1:9443",
		"karmada plan --kubeconfig absent", "karmada apply --kubeconfig absent", "karmada revert --kubeconfig absent",
		"serve --listen 127.0.0.1:0 --tls-cert-file tls.crt --tls-key-file tls.key",
	} {
		all = append(all, append(strings.Fields(command), "-f"))
	}
	return all
}

// Shop is the folder of the example application.
var Shop = localcluster.Repository("examples/shop")

// Gizmo is an object of a kind without hooks.
const Gizmo = `apiVersion: demo.io/v1
kind: Gizmo
metadata: {name: g, namespace: lab}
spec: {size: 4, serial: 9007199254740993}
`

// GizmoRules returns a customization for gizmo with one hook, whose script starts on line 9.
func GizmoRules(field string, script ...string) string {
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

// Stream joins YAML documents.
func Stream(documents ...string) string { return strings.Join(documents, "---\n") }

// ContentOf reads a file.
func ContentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// Described is an object in the JSON of "describe".
type Described struct {
	dependency.Ref
	application.Description
}

// Deployment is a document of that kind.
func Deployment(name string, replicas int, podSpec string) string {
	return fmt.Sprintf(`---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, uid: u1},
 spec: {replicas: %d, selector: {matchLabels: {app: %[1]s}}, template: {metadata: {labels: {app: %[1]s}}, spec: {%[3]s}}}}
`, name, replicas, podSpec)
}

// Job is a document of that kind.
func Job(name, spec, status string) string {
	return fmt.Sprintf("---\n{apiVersion: batch/v1, kind: Job, metadata: {name: %s}, spec: {%s, template: {spec: {%s}}}, status: {%s}}\n", name, spec, OneCore, status)
}

// Settings is a ConfigMap.
const Settings = "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}\n"
