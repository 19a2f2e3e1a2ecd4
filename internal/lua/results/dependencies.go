package results

import (
	"reflect"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// Dependencies takes over references, and returns them as a list.
func Dependencies(m *vm.Machine, references []v1alpha1.DependentObjectReference) *vm.Table {
	typed := new(dependencies(references))
	m.Charge(typedCost * typed.Size())
	return m.NewList().StandFor(typed)
}

// AppendDependencies adds references to any list.
func AppendDependencies(m *vm.Machine, list *vm.Table, references ...v1alpha1.DependentObjectReference) {
	added := dependencies(references)
	if untouched, ok := list.Typed().(*dependencies); ok {
		m.Charge(typedCost * added.Size())
		*untouched = append(*untouched, added...)
	} else {
		added.Fill(m, list)
	}
}

type dependencies []v1alpha1.DependentObjectReference

func (d *dependencies) Into(target reflect.Value) bool {
	typed, ok := target.Addr().Interface().(*[]v1alpha1.DependentObjectReference)
	if ok {
		*typed = *d
	}
	return ok
}

func (d *dependencies) Fill(m *vm.Machine, list *vm.Table) {
	for _, reference := range *d {
		entry := m.NewObject()
		// In sorted order, as pairs visits an input.
		setText(entry, "apiVersion", reference.APIVersion)
		setText(entry, "kind", reference.Kind)
		if reference.LabelSelector != nil {
			entry.SetField("labelSelector", Of(m, reference.LabelSelector))
		}
		setText(entry, "name", reference.Name)
		setText(entry, "namespace", reference.Namespace)
		list.Append(entry)
	}
}

func setText(t *vm.Table, name, text string) {
	if text != "" {
		t.SetField(name, glua.LString(text))
	}
}

func (d *dependencies) Size() (size int) {
	const keysSize = 50
	for _, reference := range *d {
		size += keysSize + len(reference.APIVersion) + len(reference.Kind) + len(reference.Namespace) + len(reference.Name)
	}
	return size
}
