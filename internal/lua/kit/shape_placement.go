package kit

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/interpreter"
)

func (s scope) indivisibleHook() vm.Value {
	reason := s.thread.CheckString(1)
	return s.hook(func(s scope) int {
		kube.RefuseDivision(s.Machine, reason)
		return 0
	})
}

func (s scope) placementHook() vm.Value {
	mode, holdsData, reason := s.argument(1), s.argument(2), s.argument(3)
	return s.hook(func(s scope) int { return s.results(mode, holdsData, reason) })
}

var singleOptions = []string{"holdsData"}

// singleHooks makes Divide and InterpretPlacement.
func (s scope) singleHooks() int {
	refuse := s.indivisibleHook()
	reason, options := s.argument(1), s.optionsOrNone(2)
	place := s.hook(func(s scope) int {
		s.checkOptions(options, singleOptions)
		return s.results(glua.LString(interpreter.PlacementSingle), options.Field("holdsData"), reason)
	})
	return s.results(refuse, place)
}
