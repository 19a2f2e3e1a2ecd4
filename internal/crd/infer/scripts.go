package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// sizing are the hooks that no version of a bundled kind gets. Where the catalog lacks one,
// that is on purpose: a MachineDeployment's count is one of machines, not of pods.
var sizing = []v1alpha1.InterpreterOperation{
	v1alpha1.InterpreterOperationInterpretReplica,
	v1alpha1.InterpreterOperationInterpretComponent,
	v1alpha1.InterpreterOperationReviseReplica,
	v1alpha1.InterpreterOperationReviseComponents,
	v1alpha1.InterpreterOperationDivide,
}

func (e *Evidence) isBundled() bool { return thirdparty.IsBundled(e.Kind.GroupKind()) }

// Customization returns the hooks for which there is evidence, or nil if there are none.
func (e *Evidence) Customization() *v1alpha1.ResourceInterpreterCustomization {
	c := &v1alpha1.ResourceInterpreterCustomization{}
	c.APIVersion, c.Kind = v1alpha1.GroupVersion.String(), v1alpha1.KindCustomization
	c.Name = strings.ToLower(e.Kind.Kind) + "." + e.Kind.Group
	c.Spec.Target.APIVersion, c.Spec.Target.Kind = e.Kind.ToAPIVersionAndKind()
	for op, body := range map[v1alpha1.InterpreterOperation]string{
		v1alpha1.InterpreterOperationInterpretReplica:     e.replicasScript(),
		v1alpha1.InterpreterOperationReviseReplica:        e.reviseScript(),
		v1alpha1.InterpreterOperationInterpretComponent:   e.componentsScript(),
		v1alpha1.InterpreterOperationInterpretDependency:  e.dependenciesScript(),
		v1alpha1.InterpreterOperationInterpretHealth:      e.healthScript(),
		v1alpha1.InterpreterOperationInterpretStatus:      e.reflectScript(),
		v1alpha1.InterpreterOperationAggregateStatus:      e.aggregateScript(),
		v1alpha1.InterpreterOperationInterpretPodTemplate: e.podTemplatesScript(),
		v1alpha1.InterpreterOperationSuspend:              e.suspendScript(),
		v1alpha1.InterpreterOperationDivide:               e.divideScript(),
		v1alpha1.InterpreterOperationInterpretPlacement:   e.placementScript(),
	} {
		isWithheld := e.isBundled() && slices.Contains(sizing, op)
		if body != "" && !isWithheld {
			c.Spec.Customizations.SetScript(op, "local kit = require(\"kit\")\n\n"+body)
		}
	}
	if c.Spec.Customizations == (v1alpha1.CustomizationRules{}) {
		return nil
	}
	return c
}

// get is Lua that reads a path under a variable.
func get(variable string, p path) string {
	if len(p) == 0 {
		return variable
	}
	return fmt.Sprintf("kit.get(%s, %s)", variable, quote(p.String()))
}

func getOr(variable string, p path, otherwise string) string {
	return fmt.Sprintf("kit.get(%s, %s, %s)", variable, quote(p.String()), otherwise)
}

func (e *Evidence) count(variable string, at, relative path) string {
	return getOr(variable, relative, fmt.Sprint(e.defaultCount(at)))
}

// template is Lua for the pods' template, given a variable that holds the first start steps of their path.
func (p pods) template(variable string, start int) string {
	value := get(variable, p.path[start:])
	switch {
	case p.isBare:
		return "podsOf(" + value + ")"
	case p.isSpec:
		return "{ spec = " + value + " }"
	default:
		return value
	}
}

const barePods = `local function podsOf(group)
  local spec = kit.pick(group, "nodeSelector affinity tolerations priorityClassName")
  spec.containers = { kit.pick(group, "resources") }
  return group and { spec = spec }
end

`

func (e *Evidence) barePodsFunction() string {
	if len(e.bare) == 0 {
		return ""
	}
	return barePods
}

func (e *Evidence) replicasScript() string {
	var results, functions string
	switch {
	case e.isScaleTheSize():
		results = e.count("obj", e.specReplicas, e.specReplicas)
		if scaled, clear := e.scaledPods(); clear {
			results += ", kit.requirements(" + scaled.template("obj", 0) + ")"
			functions = e.barePodsFunction()
		}
	case len(e.bare) == 1 && slices.Equal(e.bare[0].path, path{"spec"}) && !e.mayRunOnEachNode():
		results = e.countIn("obj", path{"spec"}, 0) + ", kit.requirements(" + e.bare[0].template("obj", 0) + ")"
		functions = barePods
	default:
		return ""
	}
	return functions + "function GetReplicas(obj)\n  return " + results + "\nend\n"
}

func (e *Evidence) reviseScript() string {
	if !e.isResizable() {
		return ""
	}
	return "function ReviseReplica(obj, replicas)\n  return kit.set(obj, " + quote(e.specReplicas.String()) + ", replicas)\nend\n"
}

// suspendScript knows only the switch that Kubernetes' own kinds have. A "paused" may merely hold a rollout.
func (e *Evidence) suspendScript() string {
	node := e.at(path{"spec", "suspend"})
	if node == nil || node.Type != "boolean" {
		return ""
	}
	return "function Suspend(obj, suspended)\n  return kit.set(obj, \"spec.suspend\", suspended)\nend\n"
}
