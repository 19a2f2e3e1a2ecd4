package kit

import (
	"fmt"
	"hash/crc32"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// maxComponentName is the longest that Karmada stores.
const maxComponentName = 32

func (s scope) requirements() vm.Value { return s.requirementsOf(s.optionalTable(1)) }

func (s scope) requirementsOf(template *vm.Table) vm.Value {
	if template == nil {
		return glua.LNil
	}
	return kube.Requirements(s.Machine, s.thread, template)
}

// component takes a name, a count and a pod template or nil. A name that is too long ends in a hash of itself.
func (s scope) component() vm.Value {
	name := s.thread.CheckString(1)
	if len(name) > maxComponentName {
		s.Spend(len(name) / 8)
		hash := fmt.Sprintf("-%08x", crc32.ChecksumIEEE([]byte(name)))
		name = strings.ToValidUTF8(name[:maxComponentName-len(hash)], "") + hash
	}
	component := s.NewObject()
	component.SetField("name", glua.LString(name))
	component.SetField("replicas", s.thread.CheckNumber(2))
	component.SetField("replicaRequirements", s.requirementsOf(s.optionalTable(3)))
	return component
}
