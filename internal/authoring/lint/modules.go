package lint

import (
	"github.com/yuin/gopher-lua/ast"

	"github.com/kinterpret/kinterpret/internal/lua/compile"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
)

// analyzedModules are the user's modules, by name.
type analyzedModules map[string]*analysis

func analyzeModules(set modules.Set) analyzedModules {
	all := analyzedModules{}
	for _, module := range set {
		chunk, _ := compile.Parse(module.Text, compile.DefaultLimits) // One that does not compile sets nothing.
		all[module.Name] = analyze(chunk)
	}
	return all
}

// addModules counts what the modules that from requires, at any remove, add to the globals and the libraries.
func (a *analysis) addModules(from *analysis, seen map[*analysis]bool) {
	for _, read := range from.reads {
		call, isCall := read.(*ast.FuncCallExpr)
		if !isCall {
			continue
		}
		module := a.modules[from.required(call)]
		if module == nil || seen[module] {
			continue
		}
		seen[module] = true
		for _, name := range module.setGlobals {
			a.addedTo["_G."+name] = true
		}
		for member := range module.addedTo {
			a.addedTo[member] = true
		}
		a.addModules(module, seen)
	}
}
