package compile

import (
	"github.com/yuin/gopher-lua/ast"

	glua "github.com/yuin/gopher-lua"
)

// gopher-lua searches lists for constants, scopes and labels, and folds each
// level of an arithmetic chain anew. maxWork bounds the sum of those searches
// to a fraction of a second; foldWork is the price of a fold in search steps.
const (
	maxWork  = 60_000_000
	foldWork = 20
)

// rewriter changes one script's syntax tree in place. It panics with an [*Error] at a limit.
type rewriter struct {
	Options
	helpers map[string]*glua.LFunction

	scope *functionScope
	// locals counts the declarations of each name that are in scope; declared lists them in order.
	locals   map[string]int
	declared []string

	depth, arithmeticDepth, work int
}

type functionScope struct {
	isEntry       bool
	lastParameter string
	// constants gives each constant's position; written counts those that the script itself wrote.
	constants map[string]int
	written   map[string]bool
	// firstLocal is where the function's own start in declared.
	firstLocal int
	// pending counts the registers that enclosing table constructors hold.
	pending              int
	jumps                int
	usesArg, usesVarargs bool
	// repeats is whether the code at hand can run more than once in a call.
	repeats bool
}

func (r *rewriter) spend(line, work int) {
	if r.work += work; r.work > maxWork {
		panic(exceeded(line, "the script takes more than %d steps to compile", maxWork))
	}
}

func (r *rewriter) useConstant(line int, key string, written bool) {
	scope := r.scope
	position, known := scope.constants[key]
	if !known {
		position = len(scope.constants)
		scope.constants[key] = position
	}
	if written {
		r.countConstant(line, key)
	}
	r.spend(line, position)
}

func (r *rewriter) countConstant(line int, key string) {
	if r.scope.written[key] = true; len(r.scope.written) > r.Limits.Constants {
		panic(exceeded(line, "a function has more than %d constants", r.Limits.Constants))
	}
}

func (r *rewriter) declare(names ...string) {
	for _, name := range names {
		r.locals[name]++
	}
	r.declared = append(r.declared, names...)
}

// undeclare ends the scope of every local after the first keep.
func (r *rewriter) undeclare(keep int) {
	for _, name := range r.declared[keep:] {
		r.locals[name]--
	}
	r.declared = r.declared[:keep]
}

func (r *rewriter) function(function *ast.FunctionExpr, isEntry bool) {
	outer, outerDepth := r.scope, r.arithmeticDepth
	scope := &functionScope{isEntry: isEntry, firstLocal: len(r.declared), repeats: outer != nil, constants: map[string]int{}, written: map[string]bool{}}
	r.scope, r.arithmeticDepth = scope, 0
	defer r.undeclare(len(r.declared))
	r.declare(function.ParList.Names...)
	if names := function.ParList.Names; len(names) > 0 {
		scope.lastParameter = names[len(names)-1]
	}
	if function.ParList.HasVargs {
		r.declare("arg")
	}

	// The compiler allocates some 20 KiB for every function.
	r.spend(function.Line(), 10_000)
	r.block(&function.Stmts)

	if function.ParList.HasVargs && scope.usesArg && !scope.usesVarargs {
		line := function.Line()
		pack := r.helper(line, "arg", r.Runtime.Arg, at(line, &ast.Comma3Expr{}))
		function.Stmts = append([]ast.Stmt{local(line, []string{"arg"}, pack)}, function.Stmts...)
	}
	if outer != nil && !function.ParList.HasVargs {
		outer.usesArg = outer.usesArg || scope.usesArg
	}
	r.scope, r.arithmeticDepth = outer, outerDepth
}
