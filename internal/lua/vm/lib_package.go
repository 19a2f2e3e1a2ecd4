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

func preloadTable(m *Machine) Value {
	loaders := make(Module, len(m.call.Modules))
	for name, module := range m.call.Modules {
		loaders[name] = Function(func(m *Machine, thread *glua.LState) int {
			m.Charge(tableCost + entryCost*len(module))
			return Return(thread, m.newInput(module))
		})
	}
	return m.newInput(loaders)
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
	// Until a script looks at package, the loaders are known to be the usual ones.
	if members, ok := m.call.Modules[name]; ok && m.libraries[packageLibrary] == nil {
		module := m.newInput(members)
		loaded.Set(key, module)
		return Return(thread, module)
	}
	loaders, _ := m.library(packageLibrary).Field("loaders").(*Table)
	for i := 1; loaders != nil && i <= loaders.Len(); i++ {
		if loader, found := CallWith(thread, loaders.At(i), key).(*glua.LFunction); found {
			if module := CallWith(thread, loader, key); module != glua.LNil {
				loaded.Set(key, module)
			} else if loaded.Get(key) == glua.LNil {
				loaded.Set(key, glua.LTrue)
			}
			return Return(thread, loaded.Get(key))
		}
	}
	thread.RaiseError("module %.64s not found", name)
	return 0
}

// CallWith calls a Lua function and returns its first result.
func CallWith(thread *glua.LState, function Value, arguments ...Value) Value {
	thread.Push(function)
	thread.Call(Return(thread, arguments...), 1)
	result := thread.Get(-1)
	thread.Pop(1)
	return result
}
