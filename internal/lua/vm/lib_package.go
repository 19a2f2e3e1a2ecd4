package vm

import glua "github.com/yuin/gopher-lua"

func packageMembers() Module {
	return Module{
		"loaded":  libraryMember(loadedModules),
		"preload": perCall(preloadTable),
		"loaders": []any{Function(searchPreload)},
		"path":    "",
		"cpath":   "",
	}
}

// A Loader gives a call its own instance of a module.
type Loader = *glua.LFunction

// LoaderOf returns the loader of a module that is written in Go.
func LoaderOf(module Module) Loader {
	return Function(func(m *Machine, thread *glua.LState) int {
		m.Charge(tableCost + entryCost*len(module))
		return Return(thread, m.newLibrary(module))
	})
}

// Loader returns the loader of the module that the program's top level returns.
func (p *Program) Loader() Loader { return p.main }

func preloadTable(m *Machine) Value {
	loaders := make(Module, len(m.call.Modules))
	for name, loader := range m.call.Modules {
		loaders[name] = loader
	}
	return m.newLibrary(loaders)
}

func searchPreload(m *Machine, thread *glua.LState) int {
	if preload, ok := m.library(packageLibrary).Field("preload").(*Table); ok {
		return Return(thread, preload.Get(thread.Get(1)))
	}
	return 0
}

func baseRequire(m *Machine, thread *glua.LState) int {
	name := thread.CheckString(1)
	key, loaded := thread.Get(1), m.library(loadedModules)
	if module := loaded.Get(key); glua.LVAsBool(module) {
		return Return(thread, module)
	}
	loader := m.findLoader(thread, name, key)
	if loader == nil {
		thread.RaiseError("module %.64s not found", name)
	}
	if module := CallWith(thread, loader, key); module != glua.LNil {
		loaded.Set(key, module)
	} else if loaded.Get(key) == glua.LNil {
		loaded.Set(key, glua.LTrue)
	}
	return Return(thread, loaded.Get(key))
}

func (m *Machine) findLoader(thread *glua.LState, name string, key Value) Loader {
	// Until a script looks at package, the searchers are known to be the usual one.
	if m.libraries[packageLibrary] == nil {
		return m.call.Modules[name]
	}
	searchers, _ := m.library(packageLibrary).Field("loaders").(*Table)
	for i := 1; searchers != nil && i <= searchers.Len(); i++ {
		if loader, found := CallWith(thread, searchers.At(i), key).(Loader); found {
			return loader
		}
	}
	return nil
}

// CallWith calls a Lua function and returns its first result.
func CallWith(thread *glua.LState, function Value, arguments ...Value) Value {
	thread.Push(function)
	thread.Call(Return(thread, arguments...), 1)
	result := thread.Get(-1)
	thread.Pop(1)
	return result
}
