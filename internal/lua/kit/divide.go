package kit

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
)

// Share is the third argument of a Divide script. It takes a total, and optionally the name of the workload whose ties it follows.
var Share = function(func(s scope) vm.Value {
	share := s.shareAs(2)
	return vm.Number(float64(share(s.total(1))))
})

// maxWorkloadName is the longest name of any object.
const maxWorkloadName = 253

// shareAs gives the call's share, with the ties of the workload that argument n may name.
func (s scope) shareAs(n int) apportion.Share {
	workload := s.thread.OptString(n, "")
	if len(workload) > maxWorkloadName {
		s.thread.ArgError(n, "it is too long for the name of a workload")
	}
	return s.share(workload)
}

func (s scope) share(workload string) apportion.Share {
	division := kube.RequestOf(s.Machine).Division
	if division == nil {
		s.thread.RaiseError("only Divide has a share")
	}
	return func(total int32) int32 {
		// The cost of a share depends on the number of clusters, which the script has not chosen.
		s.CheckTime()
		return division.ShareAs(workload, total)
	}
}

// total returns argument n, which is a count.
func (s scope) total(n int) int32 {
	total, err := apportion.Total(vm.CheckNumber(s.thread, n))
	if err != nil {
		s.thread.ArgError(n, err.Error())
	}
	return total
}

// dividing makes a function of part, whole and paths, which changes and returns part.
func dividing(rule func(apportion.Share) apportion.Share) *glua.LFunction {
	return function(func(s scope) vm.Value {
		part, whole, share := s.table(1), s.table(2), rule(s.share(""))
		for n := 3; n <= s.thread.GetTop(); n++ {
			path := s.thread.CheckString(n)
			s.writeCounts(part, whole, path, func(total vm.Value) vm.Value { return s.divided(total, share, path) })
		}
		return part
	})
}

// writeCounts gives part a new value for each one that whole has at a path.
func (s scope) writeCounts(part, whole *vm.Table, path string, change func(total vm.Value) vm.Value) {
	var buffer [usualSteps]fieldpath.Step
	s.write(part, whole, s.parse(buffer[:0], path), path, func(own, total vm.Value) vm.Value {
		if isAbsent(total) {
			return own
		}
		return change(total)
	})
}

func (s scope) divided(total vm.Value, share apportion.Share, path string) vm.Value {
	content, err := s.View(total)
	if err == nil {
		content, err = share.IntOrPercent(content)
	}
	if err != nil {
		s.thread.RaiseError("path %.200q: %v", path, err)
	}
	return s.Wrap(content)
}

// divideBounds takes an autoscaler's minimum and maximum, and optionally its target's name.
func divideBounds(m *vm.Machine, thread *glua.LState) int {
	s := scope{m, thread}
	minimum, maximum := s.shareAs(3).Bounds(s.total(1), s.total(2))
	if maximum == 0 {
		return vm.Return(thread, glua.LNil, glua.LNil)
	}
	return vm.Return(thread, vm.Number(float64(minimum)), vm.Number(float64(maximum)))
}
