package kube

import (
	"maps"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/lua/results"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/podspec"
)

func accuratePodRequirements(m *vm.Machine, thread *glua.LState) vm.Value {
	return Requirements(m, thread, vm.CheckTable(thread, 1))
}

// Requirements returns what the pods of a template need, or nil.
func Requirements(m *vm.Machine, thread *glua.LState, template *vm.Table) vm.Value {
	needs, err := podspec.Requirements(withoutNullConstraints(specOf(m, thread, template)), RequestOf(m).Quota)
	checkSpec(m, thread, err)
	return results.Requirements(m, needs)
}

// withoutNullConstraints drops the nulls that a script cannot see, and that would read as empty selectors or tolerations.
func withoutNullConstraints(spec map[string]any) map[string]any {
	for _, name := range [...]string{"affinity", "nodeSelector", "tolerations"} {
		if constraint, changed := jsonvalue.WithoutNulls(spec[name]); changed {
			spec = maps.Clone(spec)
			spec[name] = constraint
		}
	}
	return spec
}

func getPodDependencies(m *vm.Machine, thread *glua.LState) vm.Value {
	template, namespace := vm.CheckTable(thread, 1), kinds.NamespaceOrDefault("")
	if thread.Get(2) != glua.LNil {
		namespace = thread.CheckString(2)
	}
	references := Dependencies(m, thread, template, namespace)
	if len(references) == 0 {
		return glua.LNil
	}
	return results.Dependencies(m, references)
}

// Dependencies returns what the pods of a template name.
func Dependencies(m *vm.Machine, thread *glua.LState, template *vm.Table, namespace string) []v1alpha1.DependentObjectReference {
	references, err := podspec.Dependencies(specOf(m, thread, template), namespace)
	checkSpec(m, thread, err)
	return references
}

func specOf(m *vm.Machine, thread *glua.LState, template *vm.Table) map[string]any {
	content, err := m.View(template)
	field := jsonvalue.Read(content)
	spec := field.Get("spec").Object()
	if err == nil {
		err = field.Err()
	}
	if err != nil {
		thread.RaiseError("pod template: %v", err)
	}
	return spec
}

func checkSpec(m *vm.Machine, thread *glua.LState, err error) {
	m.CheckTime()
	if err != nil {
		thread.RaiseError("pod template: %v", jsonvalue.At(err, "spec"))
	}
}
