package vm

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

// maxModules bounds a search of package.loaded, which a script can fill.
const maxModules = 32

// completed restores what gopher-lua cannot put into a message here: the name of
// a function that rewritten code has looked up, and a position on pcall's caller's thread.
func (m *Machine) completed(thread *glua.LState, message string, byScript bool) string {
	const unnamed = " to ? ("
	if before, after, found := strings.Cut(message, unnamed); found && !byScript {
		message = before + " to " + m.runningName(thread) + " (" + after
	}
	if m.level > 0 && strings.HasPrefix(message, " ") && luaPosition(thread) == "" {
		message = luaPosition(m.threads[m.level-1]) + message
	}
	return message
}

// luaPosition is that of the innermost Lua function, or "".
func luaPosition(thread *glua.LState) string {
	for level := 0; ; level++ {
		if position := thread.Where(level); position != "[G]:" {
			return position
		}
	}
}

// runningName finds the running Go function among the libraries and the loaded modules.
func (m *Machine) runningName(thread *glua.LState) string {
	frame, ok := thread.GetStack(0)
	if !ok {
		return "?"
	}
	function, _ := thread.GetInfo("f", frame, glua.LNil)
	modules := append([]Module{globals}, libraries[:]...)
	loaded := m.library(loadedModules).entries
	for _, one := range loaded[:min(len(loaded), maxModules)] {
		if module, isTable := one.value.(*Table); isTable && module.isLibrary {
			modules = append(modules, module.object)
		}
	}
	found := ""
	for _, module := range modules {
		// Of two names for one function, such as gfind and gmatch, the later is the current one.
		for _, name := range slices.Sorted(maps.Keys(module)) {
			if member, isFunction := module[name].(*glua.LFunction); isFunction && member == function {
				found = name
			}
		}
	}
	return cmp.Or(found, "?")
}
