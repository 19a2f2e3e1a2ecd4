package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/kinterpret/kinterpret/internal/lua/compile"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// variable is one local, or one global.
type variable struct {
	name     string
	isGlobal bool
	// values are all that is ever assigned to it.
	values []origin
	// fields are the constant keys that are assigned in it; "*" stands for a computed one.
	fields map[string]bool
	// setAtTop is whether it is assigned outside every function.
	setAtTop bool
	// stored are the fields that are assigned in it, with their values.
	stored table
	// isRewrapped is whether it is put into its own new value, as in v = {matchLabels = v}.
	// Its values then have different meanings.
	isRewrapped bool
}

// origin says where a value comes from. The zero value is unknown.
type origin struct {
	// expr is the value, or with each set, the table that it is an item of.
	expr ast.Expr
	each bool
	// function and position name a parameter.
	function *ast.FunctionExpr
	position int
}

// program is a script with each name resolved to its variable.
type program struct {
	variables map[*ast.IdentExpr]*variable
	globals   map[string]*variable
	locals    []*variable
	// reads and writes are the expressions whose value is used, and the fields that are assigned.
	reads  []ast.Expr
	writes []*ast.AttrGetExpr

	// returns holds the values of each function's return statements.
	returns map[*ast.FunctionExpr][][]ast.Expr

	// partial holds the tables that [program.store] has made up, which have only one of their fields.
	partial map[ast.Expr]bool
	// alternatives are the operands of "or".
	alternatives map[ast.Expr]bool
	// topLevelCalls is whether the top level calls anything but require.
	topLevelCalls bool

	// function is the one being read, or nil at the top level.
	function        *ast.FunctionExpr
	inScope         map[string][]*variable
	declared        []string
	assignedGlobals map[string]bool
}

// resolve reads the script twice, because what a local function's own name means
// depends on the globals that are assigned anywhere.
func resolve(chunk []ast.Stmt) *program {
	assigned := map[string]bool{}
	for name, global := range resolveWith(chunk, nil).globals {
		assigned[name] = len(global.values) > 0
	}
	return resolveWith(chunk, assigned)
}

func resolveWith(chunk []ast.Stmt, assignedGlobals map[string]bool) *program {
	p := &program{
		variables:       map[*ast.IdentExpr]*variable{},
		globals:         map[string]*variable{},
		returns:         map[*ast.FunctionExpr][][]ast.Expr{},
		alternatives:    map[ast.Expr]bool{},
		partial:         map[ast.Expr]bool{},
		inScope:         map[string][]*variable{},
		assignedGlobals: assignedGlobals,
	}
	p.block(chunk)
	return p
}

func (p *program) global(name string) *variable {
	if p.globals[name] == nil {
		p.globals[name] = &variable{name: name, isGlobal: true, fields: map[string]bool{}}
	}
	return p.globals[name]
}

func (p *program) use(name *ast.IdentExpr) *variable {
	visible := p.inScope[name.Value]
	if len(visible) > 0 {
		p.variables[name] = visible[len(visible)-1]
	} else {
		p.variables[name] = p.global(name.Value)
	}
	return p.variables[name]
}

func (p *program) declare(name string, from origin) {
	local := &variable{name: name, values: []origin{from}, fields: map[string]bool{}}
	p.inScope[name], p.declared, p.locals = append(p.inScope[name], local), append(p.declared, name), append(p.locals, local)
}

// within runs body in a scope of its own.
func (p *program) within(body func()) {
	outer := len(p.declared)
	body()
	for _, name := range p.declared[outer:] {
		p.inScope[name] = p.inScope[name][:len(p.inScope[name])-1]
	}
	p.declared = p.declared[:outer]
}

func (p *program) block(statements []ast.Stmt) { p.within(func() { p.statements(statements) }) }

func (p *program) statements(statements []ast.Stmt) {
	for _, statement := range statements {
		p.node(compile.Plain(statement))
	}
}

func (p *program) expressions(exprs ...ast.Expr) {
	for _, expr := range exprs {
		if expr != nil {
			p.node(expr)
		}
	}
}

func nth(exprs []ast.Expr, i int) origin {
	if i < len(exprs) {
		return origin{expr: exprs[i]}
	}
	return origin{}
}

func (p *program) node(node ast.PositionHolder) {
	switch n := node.(type) {
	case *ast.IdentExpr:
		p.use(n)
		p.reads = append(p.reads, n)
	case *ast.AttrGetExpr:
		compile.EachChild(n, p.node)
		p.reads = append(p.reads, n)
	case *ast.FuncCallExpr:
		compile.EachChild(n, p.node)
		p.reads = append(p.reads, n)
		p.noteInsert(n)
		p.topLevelCalls = p.topLevelCalls || (p.function == nil && !p.isGlobal(n.Func, "require"))
	case *ast.ReturnStmt:
		p.expressions(n.Exprs...)
		if len(n.Exprs) > 0 {
			p.returns[p.function] = append(p.returns[p.function], n.Exprs)
		}
	case *ast.FunctionExpr:
		p.within(func() {
			for i, name := range n.ParList.Names {
				p.declare(name, origin{function: n, position: i})
			}
			if n.ParList.HasVargs {
				p.declare("arg", origin{})
			}
			outer := p.function
			p.function = n
			p.statements(n.Stmts)
			p.function = outer
		})
	case *ast.LogicalOpExpr:
		if n.Operator == "or" {
			p.alternatives[n.Lhs], p.alternatives[n.Rhs] = true, true
		}
		p.expressions(n.Lhs, n.Rhs)
	case *ast.LocalAssignStmt:
		p.local(n)
	case *ast.AssignStmt:
		p.assignment(n)
	case *ast.DoBlockStmt:
		p.block(n.Stmts)
	case *ast.WhileStmt:
		p.node(n.Condition)
		p.block(n.Stmts)
	case *ast.RepeatStmt:
		p.within(func() {
			p.statements(n.Stmts)
			p.node(n.Condition)
		})
	case *ast.IfStmt:
		p.node(n.Condition)
		p.block(n.Then)
		p.block(n.Else)
	case *ast.NumberForStmt:
		p.expressions(n.Init, n.Limit, n.Step)
		p.within(func() {
			p.declare(n.Name, origin{})
			p.statements(n.Stmts)
		})
	case *ast.GenericForStmt:
		p.genericFor(n)
	default:
		compile.EachChild(n, p.node)
	}
}

func (p *program) local(n *ast.LocalAssignStmt) {
	if p.seesItself(n) {
		p.declare(n.Names[0], nth(n.Exprs, 0))
		p.expressions(n.Exprs...)
		return
	}
	p.expressions(n.Exprs...)
	for i, name := range n.Names {
		p.declare(name, nth(n.Exprs, i))
	}
}

// seesItself reports whether a local is a function in which its name means that function.
// In local f = function() … end it does so only if there is no other f.
func (p *program) seesItself(n *ast.LocalAssignStmt) bool {
	_, isFunction := nth(n.Exprs, 0).expr.(*ast.FunctionExpr)
	if !isFunction || len(n.Names) != 1 || len(n.Exprs) != 1 {
		return false
	}
	name := n.Names[0]
	hasOuter := len(p.inScope[name]) > 0 || vm.IsGlobal(name) || p.assignedGlobals[name]
	return compile.IsLocalFunction(n) || !hasOuter
}

func (p *program) assignment(n *ast.AssignStmt) {
	firstRead := len(p.reads)
	p.expressions(n.Rhs...)
	reads := p.reads[firstRead:]
	for i, target := range n.Lhs {
		switch typed := target.(type) {
		case *ast.IdentExpr:
			assigned := p.use(typed)
			assigned.values = append(assigned.values, nth(n.Rhs, i))
			assigned.setAtTop = assigned.setAtTop || p.function == nil
			_, isTable := nth(n.Rhs, i).expr.(*ast.TableExpr)
			if isTable && p.mentions(reads, assigned) {
				assigned.isRewrapped = true
			}
		case *ast.AttrGetExpr:
			compile.EachChild(typed, p.node)
			p.store(typed, nth(n.Rhs, i).expr)
			p.writes = append(p.writes, typed)
			table, isVariable := typed.Object.(*ast.IdentExpr)
			if isVariable {
				key, isConstant := literal(typed.Key)
				if !isConstant {
					key = "*"
				}
				p.variables[table].fields[key] = true
			}
		}
	}
}

func (p *program) mentions(reads []ast.Expr, v *variable) bool {
	return slices.ContainsFunc(reads, func(read ast.Expr) bool {
		name, isName := read.(*ast.IdentExpr)
		return isName && p.variables[name] == v
	})
}

func (p *program) genericFor(n *ast.GenericForStmt) {
	p.expressions(n.Exprs...)
	p.within(func() {
		for i, name := range n.Names {
			from := origin{}
			call, ok := n.Exprs[0].(*ast.FuncCallExpr)
			if ok && i == 1 && (p.isGlobal(call.Func, "ipairs") || p.isGlobal(call.Func, "pairs")) {
				from = origin{expr: nth(call.Args, 0).expr, each: true}
			}
			p.declare(name, from)
		}
		p.statements(n.Stmts)
	})
}

func (p *program) isGlobal(expr ast.Expr, name string) bool {
	identifier, ok := expr.(*ast.IdentExpr)
	return ok && identifier.Value == name && p.variables[identifier].isGlobal
}

func literal(expr ast.Expr) (string, bool) {
	text, ok := expr.(*ast.StringExpr)
	if !ok {
		return "", false
	}
	return text.Value, true
}
