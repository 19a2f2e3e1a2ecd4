package kube

import (
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Host is the [vm.Host] that the modules kube and kit need: one that runs a hook.
type Host interface {
	vm.Host
	// Request is the hook's input.
	Request() *interpreter.Request
}

// RequestOf returns the input of the hook that a machine runs.
func RequestOf(m *vm.Machine) *interpreter.Request { return m.Host().(Host).Request() }
