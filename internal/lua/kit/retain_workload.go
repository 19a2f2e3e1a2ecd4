package kit

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
)

func (s scope) membersScale() vm.Value { return glua.LBool(isScaledByMembers(s.argument(1))) }

func isScaledByMembers(template vm.Value) bool {
	return stamp.MembersScale(text(field(template, "metadata", "labels", stamp.RetainReplicasLabel)))
}

func (s scope) retainReplicas() vm.Value {
	desired := s.table(1)
	s.keepCount(desired, s.argument(2), s.thread.CheckString(3))
	return desired
}

func (s scope) keepCount(desired *vm.Table, observed vm.Value, path string) {
	if isScaledByMembers(desired) {
		s.keep(desired, observed, path, memberWins)
	}
}
