package kit

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// toggle is a kind's switch for suspension. It is neither on nor off for a kind that has none.
type toggle struct {
	scope
	path string
	// off is nil if removing the field resumes.
	on, off vm.Value
}

var switchOptions = []string{"on", "off"}

// readSwitch takes the path of a boolean, {path, on =, off =} or nil.
func (s scope) readSwitch(option vm.Value) toggle {
	values := asTable(option)
	if values == nil {
		return toggle{scope: s, path: text(option), on: glua.LTrue, off: glua.LFalse}
	}
	s.checkOptions(values, switchOptions)
	if text(values.At(1)) == "" || values.Field("on") == glua.LNil {
		s.thread.RaiseError("a switch is a path, or {path, on = value, off = value}")
	}
	return toggle{scope: s, path: text(values.At(1)), on: values.Field("on"), off: values.Field("off")}
}

func (t toggle) isOn(object *vm.Table) bool { return t.has(object, t.on) }

// isOff holds only where the spec says so outright.
func (t toggle) isOff(object *vm.Table) bool { return t.has(object, t.off) }

func (t toggle) has(object *vm.Table, value vm.Value) bool {
	return t.path != "" && value != glua.LNil && vm.Visible(t.first(object, t.path)) == value
}

// health judges an object whose status says "suspended". Unless the switch is off, the pause may be the controller's own.
func (t toggle) health(object *vm.Table, message vm.Value) int {
	if t.isOff(object) {
		return t.results(glua.LFalse, progressing, notResumedMessage)
	}
	return t.results(glua.LTrue, suspended, message)
}

func (s scope) suspendedHealth() int {
	return s.readSwitch(s.thread.CheckAny(2)).health(s.table(1), s.argument(3))
}

var suspendOptions = []string{"kueue"}

func (s scope) suspendHook() vm.Value {
	option, isKueues := s.thread.CheckAny(1), field(s.options(2, suspendOptions), "kueue") == glua.LTrue
	return s.hook(func(s scope) int {
		object, toggle := s.table(1), s.readSwitch(option)
		switch {
		case s.thread.CheckBool(2):
			if isKueues {
				s.refuseIfQueued(object)
			}
			s.put(object, toggle.path, toggle.on)
		case toggle.off != glua.LNil || toggle.isOn(object): // Another value, such as "Cancelled", is not ours to remove.
			s.put(object, toggle.path, toggle.off)
		}
		return s.results(object)
	})
}
