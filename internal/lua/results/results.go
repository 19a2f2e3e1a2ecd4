// Package results gives scripts the typed results of hooks, as the tables that a script would return.
package results

import (
	glua "github.com/yuin/gopher-lua"
	corev1 "k8s.io/api/core/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// Of returns any Go value as its JSON form would read.
func Of[T any](m *vm.Machine, value T) vm.Value {
	return m.Adopt(jsonOf(m, value))
}

func jsonOf[T any](m *vm.Machine, value T) any {
	normal, err := jsonvalue.Normalize(value)
	if err != nil {
		m.Abort(err)
	}
	return normal
}

// Requirements is [Of] without the detour through JSON text, and nil if needs says nothing.
func Requirements(m *vm.Machine, needs *v1alpha1.ReplicaRequirements) vm.Value {
	if needs == nil {
		return glua.LNil
	}
	fields := object{}
	fields.text("namespace", needs.Namespace)
	fields.text("priorityClassName", needs.PriorityClassName)
	requests := object{}
	for name, amount := range needs.ResourceRequest {
		requests[string(name)] = amount.String()
	}
	fields.nested("resourceRequest", requests)
	if needs.NodeClaim != nil {
		fields.nested("nodeClaim", nodeClaim(m, needs.NodeClaim))
	}
	if len(fields) == 0 {
		return glua.LNil
	}
	return m.Adopt(map[string]any(fields))
}

func nodeClaim(m *vm.Machine, claim *v1alpha1.NodeClaim) object {
	fields, selector := object{}, object{}
	for key, value := range claim.NodeSelector {
		selector[key] = value
	}
	fields.nested("nodeSelector", selector)
	if claim.HardNodeAffinity != nil {
		fields["hardNodeAffinity"] = jsonOf(m, claim.HardNodeAffinity)
	}
	if len(claim.Tolerations) > 0 {
		tolerations := make([]any, len(claim.Tolerations))
		for i := range tolerations {
			tolerations[i] = toleration(&claim.Tolerations[i])
		}
		fields["tolerations"] = tolerations
	}
	return fields
}

func toleration(from *corev1.Toleration) map[string]any {
	fields := object{}
	fields.text("key", from.Key)
	fields.text("operator", string(from.Operator))
	fields.text("value", from.Value)
	fields.text("effect", string(from.Effect))
	if from.TolerationSeconds != nil {
		fields["tolerationSeconds"] = *from.TolerationSeconds
	}
	return fields
}

// object is a JSON object that leaves out what is empty.
type object map[string]any

func (o object) text(name, value string) {
	if value != "" {
		o[name] = value
	}
}

func (o object) nested(name string, value object) {
	if len(value) > 0 {
		o[name] = map[string]any(value)
	}
}

// AppendDependencies adds references to a script's list.
func AppendDependencies(m *vm.Machine, list *vm.Table, references []v1alpha1.DependentObjectReference) {
	for _, reference := range references {
		entry := m.NewObject()
		// In sorted order, as pairs visits an input.
		setText(entry, apiVersionKey, reference.APIVersion)
		setText(entry, kindKey, reference.Kind)
		if reference.LabelSelector != nil {
			entry.SetField("labelSelector", Of(m, reference.LabelSelector))
		}
		setText(entry, nameKey, reference.Name)
		setText(entry, namespaceKey, reference.Namespace)
		list.Append(entry)
	}
}

var apiVersionKey, kindKey, nameKey, namespaceKey vm.Value = glua.LString("apiVersion"), glua.LString("kind"), glua.LString("name"), glua.LString("namespace")

func setText(t *vm.Table, key vm.Value, text string) {
	if text != "" {
		t.Set(key, glua.LString(text))
	}
}
