// Package compile turns Lua source into gopher-lua bytecode whose cost can be
// metered. It bounds the work of compiling, routes every operation that
// allocates to a function of the runtime, and steers around the constructs that
// gopher-lua compiles wrongly.
package compile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// Runtime supplies the functions that rewritten code calls. They end up among
// the bytecode's constants, where no script can name or replace them.
type Runtime interface {
	// Concat joins its arguments.
	Concat() glua.LGFunction
	// Closure charges for the function that it is given, and returns it.
	Closure() glua.LGFunction
	// Arg packs its arguments into the implicit arg table.
	Arg() glua.LGFunction
	// Table takes the operands of the first batch. It returns the table if that
	// is the only one, and otherwise a function that takes the next batch likewise.
	Table(batches [][]Field) glua.LGFunction
	// Path indexes its argument by each key in turn.
	Path(keys []string) glua.LGFunction
	// Index takes a value and a key, and Assign also what to store under it.
	Index() glua.LGFunction
	Assign() glua.LGFunction
	// AssignGlobal stores its argument in a global.
	AssignGlobal(name string) glua.LGFunction
	// Global reads a global, and indexes it by each further key in turn.
	Global(keys []string) glua.LGFunction
	// Returning notes that an entry function is about to return at line.
	Returning(line int) glua.LGFunction
}

// Options configure [Compile].
type Options struct {
	Limits  Limits
	Runtime Runtime
	// Module is the name of the module that the source is, or "" for a hook's script.
	Module string
	// IsEntry tells the global functions that the host calls.
	IsEntry func(name string) bool
	// Cover, if set, is asked for a function to run before each statement at line.
	Cover func(line int) glua.LGFunction
}

// Compile returns the bytecode of a script, or an [*Error].
func Compile(source string, options Options) (proto *glua.FunctionProto, err error) {
	chunk, err := Parse(source, options.Limits)
	if err != nil {
		return nil, err
	}
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *Error:
			proto, err = nil, fault
		default:
			proto, err = nil, &Error{Err: fmt.Errorf("the compiler failed: %v", fault)}
		}
	}()
	r := &rewriter{Options: options, helpers: map[string]*glua.LFunction{}, locals: map[string]int{}}
	main := &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: chunk}
	r.function(main, false)
	if proto, err = glua.Compile(main.Stmts, cmp.Or(options.Module, ChunkName)); err != nil {
		var fault *glua.CompileError
		if errors.As(err, &fault) {
			return nil, &Error{Line: fault.Line, Err: errors.New(fault.Message)}
		}
		return nil, &Error{Err: err}
	}
	r.link(proto)
	return proto, nil
}

// placeholderPrefix starts the string constants that stand for helpers. It is
// random so that no literal in a script is taken for one.
var placeholderPrefix = rand.Text()[:16]

// helper returns a call of a runtime function. Helpers with equal ids are made once.
func (r *rewriter) helper(line int, id string, build func() glua.LGFunction, args ...ast.Expr) *ast.FuncCallExpr {
	placeholder := placeholderPrefix + id
	if r.helpers[placeholder] == nil {
		r.helpers[placeholder] = &glua.LFunction{IsG: true, GFunction: build()}
	}
	r.useConstant(line, placeholder, false)
	return call(line, at(line, &ast.StringExpr{Value: placeholder}), args)
}

func (r *rewriter) lineHelper(line int, kind string, build func(int) glua.LGFunction) ast.Stmt {
	return statementOf(r.helper(line, kind+strconv.Itoa(line), func() glua.LGFunction { return build(line) }))
}

func call(line int, function ast.Expr, args []ast.Expr) *ast.FuncCallExpr {
	return at(line, &ast.FuncCallExpr{Func: function, Args: args, AdjustRet: true})
}

func statementOf(call *ast.FuncCallExpr) ast.Stmt {
	return at(call.Line(), &ast.FuncCallStmt{Expr: call})
}

// link replaces the placeholders with their helpers.
func (r *rewriter) link(proto *glua.FunctionProto) {
	// gopher-lua would build arg as a table of its own, unmetered.
	proto.IsVarArg &^= glua.VarArgNeedsArg
	// The compiler leaves room for a thousand instructions in every function.
	proto.Code, proto.DbgSourcePositions = trimmed(proto.Code), trimmed(proto.DbgSourcePositions)
	proto.Constants, proto.FunctionPrototypes = trimmed(proto.Constants), trimmed(proto.FunctionPrototypes)
	proto.DbgLocals, proto.DbgCalls = nil, trimmed(proto.DbgCalls)
	for i, constant := range proto.Constants {
		if text, ok := constant.(glua.LString); ok && r.helpers[string(text)] != nil {
			proto.Constants[i] = r.helpers[string(text)]
		}
	}
	for _, inner := range proto.FunctionPrototypes {
		r.link(inner)
	}
}

func trimmed[T any](items []T) []T { return append([]T(nil), items...) }
