package lint

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/lua/compile"
	"github.com/kinterpret/kinterpret/internal/lua/kit"
	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
	"github.com/kinterpret/kinterpret/internal/spelling"
	"github.com/kinterpret/kinterpret/lua"
)

var builtIn = map[string]vm.Module{"kube": kube.Module, "kit": kit.Module}

// analysis checks one script.
type analysis struct {
	*program
	text  string
	notes []note
	// addedTo holds "library.name" for what the script adds to a library or a module; the name "*" is any.
	addedTo map[string]bool
	// setGlobals is sorted.
	setGlobals  []string
	firstValues map[*variable]bool
	modules     analyzedModules
	// steps counts the search for literals.
	steps        int
	checkedRules map[ast.Expr]bool
}

func analyze(chunk []ast.Stmt) *analysis {
	a := &analysis{program: resolve(chunk), addedTo: map[string]bool{}, firstValues: map[*variable]bool{}, checkedRules: map[ast.Expr]bool{}}
	a.collectAssignments()
	return a
}

// script checks the script of op, or with an empty op any Lua. Root may be nil.
func script(text string, op v1alpha1.InterpreterOperation, root *schemas, shared analyzedModules) []note {
	fault, ok := errors.AsType[*lua.Error](lua.Compiles(text))
	if ok {
		return []note{{fault.Line, RuleSyntax, fault.Err.Error()}}
	}
	chunk, _ := compile.Parse(text, compile.DefaultLimits) // It has compiled.
	a := analyze(chunk)
	a.text, a.modules = text, shared
	a.addModules(a, map[*analysis]bool{})
	for _, read := range a.reads {
		a.checkRead(read, op != "")
	}
	if op != "" {
		a.checkFunction(op.Function())
		a.checkResults(op)
	}
	if root != nil {
		a.checkFields(op, root)
	}
	return a.notes
}

func (a *analysis) report(line int, rule Rule, message string) {
	a.notes = append(a.notes, note{line, rule, message})
}

func (a *analysis) collectAssignments() {
	for _, v := range slices.Concat(a.locals, slices.Collect(maps.Values(a.globals))) {
		if v.isGlobal && len(v.values) > 0 {
			a.setGlobals = append(a.setGlobals, v.name)
		}
		library := a.libraryIn(v)
		if library != "" {
			for key := range v.fields {
				a.addedTo[library+"."+key] = true
			}
		}
	}
	slices.Sort(a.setGlobals)
}

func (a *analysis) adds(library, name string) bool {
	return a.addedTo[library+"."+name] || a.addedTo[library+".*"]
}

// libraryIn names the library or module that a variable always holds, or returns "".
func (a *analysis) libraryIn(v *variable) string {
	switch {
	case v.isGlobal && len(v.values) == 0 && (v.name == "_G" || vm.Library(v.name) != nil):
		return v.name
	case len(v.values) == 1 && !v.values[0].each:
		name, ok := v.values[0].expr.(*ast.IdentExpr)
		if ok && a.variables[name].isGlobal && len(a.variables[name].values) == 0 {
			return a.libraryIn(a.variables[name])
		}
		return a.required(v.values[0].expr)
	default:
		return ""
	}
}

func (a *analysis) libraryOf(expr ast.Expr) string {
	name, ok := expr.(*ast.IdentExpr)
	if ok {
		return a.libraryIn(a.variables[name])
	}
	return a.required(expr)
}

// required returns the name in require("name"), or "".
func (a *analysis) required(expr ast.Expr) (name string) {
	call, ok := expr.(*ast.FuncCallExpr)
	if ok && a.isGlobal(call.Func, "require") {
		name, _ = literal(nth(call.Args, 0).expr)
	}
	return name
}

func membersOf(library string) vm.Module {
	members := builtIn[library]
	if members != nil {
		return members
	}
	return vm.Library(library)
}

func (a *analysis) checkRead(read ast.Expr, inCustomization bool) {
	switch e := read.(type) {
	case *ast.IdentExpr:
		a.checkGlobal(e)
	case *ast.AttrGetExpr:
		library := a.libraryOf(e.Object)
		name, isConstant := literal(e.Key)
		switch members := membersOf(library); {
		case members == nil || !isConstant || a.adds(library, name):
		case vm.IsBlocked(library + "." + name):
			a.report(e.Line(), RuleBlocked, library+"."+name+" is blocked, and raises an error when called")
		case members[name] == nil && !a.alternatives[e]: // As in table.unpack or unpack.
			a.report(e.Line(), RuleMember, fmt.Sprintf("%s has no member %.64q%s", library, name, spelling.Hint(name, slices.Sorted(maps.Keys(members)))))
		}
	case *ast.FuncCallExpr:
		a.checkRuleArgument(e)
		if inCustomization {
			a.checkRequire(e)
		}
	}
}

func (a *analysis) checkRequire(call *ast.FuncCallExpr) {
	name := a.required(call)
	if name == "" || name == "_G" || membersOf(name) != nil || a.modules[name] != nil || a.globals["package"] != nil {
		return
	}
	known := slices.Concat(slices.Sorted(maps.Keys(builtIn)), slices.Sorted(maps.Keys(a.modules)))
	rule := RuleModule
	if modules.IsRequiredOnLoad(a.text, name) {
		rule = RuleRequire
	}
	a.report(call.Line(), rule, fmt.Sprintf("the module %.64q exists only if the embedding program or --module adds it%s", name, spelling.Hint(name, known)))
}

func (a *analysis) checkGlobal(read *ast.IdentExpr) {
	v, name := a.variables[read], read.Value
	switch {
	case !v.isGlobal || a.adds("_G", name):
	case len(v.values) > 0:
		if !vm.IsGlobal(name) && !a.hasFirstValue(v) {
			a.report(read.Line(), RuleGlobal, fmt.Sprintf("the global %.64s is only ever computed from itself, so it is nil", name))
		}
	case vm.IsBlocked(name):
		a.report(read.Line(), RuleBlocked, name+" is blocked, and raises an error when called")
	case vm.IsGlobal(name):
	case builtIn[name] != nil:
		a.report(read.Line(), RuleGlobal, fmt.Sprintf(`%s is not a global: add local %[1]s = require("%[1]s")`, name))
	case slices.Contains([]string{"io", "debug", "coroutine", "channel"}, name):
		a.report(read.Line(), RuleBlocked, "the library "+name+" is not available")
	default:
		known := slices.Clone(a.setGlobals[:min(len(a.setGlobals), spelling.MaxCompared/2)])
		for _, local := range a.locals[:min(len(a.locals), spelling.MaxCompared/2)] {
			known = append(known, local.name)
		}
		a.report(read.Line(), RuleGlobal, fmt.Sprintf("nothing sets the global %.64s, so it is nil%s", name, spelling.Hint(name, known)))
	}
}

// hasFirstValue is false for a variable whose every assignment is like total = total + 1.
func (a *analysis) hasFirstValue(v *variable) bool {
	found, known := a.firstValues[v]
	if !known {
		found = slices.ContainsFunc(v.values, func(from origin) bool { return !a.computesFrom(from.expr, v) })
		a.firstValues[v] = found
	}
	return found
}

func (a *analysis) computesFrom(expr ast.Expr, v *variable) bool {
	uses := func(operand ast.Expr) bool {
		name, isName := operand.(*ast.IdentExpr)
		return (isName && a.variables[name] == v) || a.computesFrom(operand, v)
	}
	switch e := expr.(type) {
	case *ast.ArithmeticOpExpr:
		return uses(e.Lhs) || uses(e.Rhs)
	case *ast.StringConcatOpExpr:
		return uses(e.Lhs) || uses(e.Rhs)
	default:
		return false
	}
}

func lineOf(v *variable) int {
	for _, from := range v.values {
		if from.expr != nil {
			return from.expr.Line()
		}
	}
	return 0
}

func (a *analysis) checkFunction(function string) {
	switch hook := a.global(function); {
	case a.adds("_G", function):
	case len(hook.values) == 0:
		a.missingFunction(function)
	case !hook.setAtTop && !a.topLevelCalls:
		a.report(lineOf(hook), RuleFunction, "the function "+function+" stands inside another, which never runs; is an end misplaced?")
	}
}

func (a *analysis) missingFunction(function string) {
	i := slices.IndexFunc(a.locals, func(local *variable) bool { return local.name == function })
	if i >= 0 {
		a.report(lineOf(a.locals[i]), RuleFunction, "the function "+function+" must be global, not local")
	} else if slip := spelling.Closest(function, a.setGlobals); slip != "" {
		a.report(lineOf(a.globals[slip]), RuleFunction, "the function must be named "+function+", not "+slip)
	} else {
		a.report(0, RuleFunction, "the script does not define the function "+function)
	}
}
