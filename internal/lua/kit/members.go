package kit

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// member is one status item. Its status is nil if it is silent.
type member struct {
	cluster string
	status  *vm.Table
}

// What a member, or an item on its way into a list, takes; and what one value does.
const memberCost, valueCost = 48, 16

// readMembers reads argument n, the status items or nil.
func (s scope) readMembers(n int) []member {
	items := s.optionalTable(n)
	if items == nil {
		return nil
	}
	s.Charge(memberCost * items.Len())
	members := make([]member, 0, items.Len())
	for item := range s.itemsOf(items) {
		value := field(item, "status")
		one := member{cluster: text(field(item, "clusterName")), status: asTable(value)}
		if one.status == nil && !isAbsent(value) {
			s.thread.RaiseError("status from cluster %q: want a table, got a %s", one.cluster, value.Type())
		}
		if one.status != nil && one.status.IsEmpty() {
			one.status = nil
		}
		members = append(members, one)
	}
	return members
}

// members returns the items with a nil status for each that is silent, and never nil itself.
func (s scope) members() vm.Value {
	list := s.NewList()
	for _, one := range s.readMembers(1) {
		item := s.NewObject()
		item.SetField("clusterName", glua.LString(one.cluster))
		if one.status != nil {
			item.SetField("status", one.status)
		}
		list.Append(item)
	}
	return list
}
