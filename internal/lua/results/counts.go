package results

import (
	"reflect"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// Counts returns the list that ReviseComponents takes. It must be sorted by name.
func Counts(m *vm.Machine, sorted []v1alpha1.ComponentCount) *vm.Table {
	return m.NewList().StandFor(counts(sorted))
}

// CountIn returns a component's count, or nil, without going through the list.
// It can tell only for a list from [Counts] that no script has looked at.
func CountIn(list *vm.Table, name string) (count vm.Value, canTell bool) {
	sorted, canTell := list.Typed().(counts)
	at, isListed := slices.BinarySearchFunc(sorted, name, func(c v1alpha1.ComponentCount, name string) int { return strings.Compare(c.Name, name) })
	if !isListed {
		return glua.LNil, canTell
	}
	return vm.Number(float64(sorted[at].Replicas)), true
}

type counts []v1alpha1.ComponentCount

func (counts) Into(reflect.Value) bool { return false }

func (c counts) Fill(m *vm.Machine, list *vm.Table) {
	for _, count := range c {
		list.Append(m.Adopt(map[string]any{"name": count.Name, "replicas": int64(count.Replicas)}))
	}
}

func (c counts) Size() (size int) {
	const keysSize = 32
	for _, count := range c {
		size += keysSize + len(count.Name)
	}
	return size
}
