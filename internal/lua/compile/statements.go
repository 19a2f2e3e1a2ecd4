package compile

import (
	"slices"
	"strconv"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

func (r *rewriter) block(block *[]ast.Stmt) {
	defer r.undeclare(len(r.declared))
	r.openBlock(block)
}

// openBlock rewrites a block and leaves its locals in scope.
func (r *rewriter) openBlock(block *[]ast.Stmt) {
	r.depth++
	rewritten := make([]ast.Stmt, 0, len(*block))
	for _, statement := range *block {
		if _, isLabel := statement.(*ast.LabelStmt); r.Cover != nil && !isLabel {
			rewritten = append(rewritten, r.lineHelper(statement.Line(), "cover", r.Cover))
		}
		rewritten = r.appendStatement(rewritten, Plain(statement))
	}
	*block = rewritten
	r.depth--
}

func (r *rewriter) appendStatement(block []ast.Stmt, statement ast.Stmt) []ast.Stmt {
	line, scope := statement.Line(), r.scope
	switch s := statement.(type) {
	case *ast.AssignStmt:
		return append(block, r.assignment(s))
	case *ast.LocalAssignStmt:
		if function, ok := onlyFunction(s.Exprs); ok && len(s.Names) == 1 {
			// The function sees its own name only while it is assigned directly.
			r.declare(s.Names...)
			r.function(function, false)
			if !scope.repeats {
				return append(block, s)
			}
			return append(block, s, statementOf(r.helper(line, "closure", r.Runtime.Closure, name(line, s.Names[0]))))
		}
		r.children(s)
		r.declare(s.Names...)
	case *ast.ReturnStmt:
		r.children(s)
		if scope.isEntry {
			block = append(block, r.lineHelper(line, "return", r.Runtime.Returning))
		}
	case *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
		r.loop(s)
	case *ast.LabelStmt, *ast.GotoStmt:
		scope.repeats = true
		scope.jumps++
		r.spend(line, scope.jumps*foldWork)
	default:
		r.children(s)
	}
	return append(block, statement)
}

func (r *rewriter) loop(loop ast.Stmt) {
	scope, repeated := r.scope, r.scope.repeats
	scope.repeats = true
	defer r.undeclare(len(r.declared))
	var variables []string
	switch s := loop.(type) {
	case *ast.NumberForStmt:
		variables = []string{s.Name}
	case *ast.GenericForStmt:
		variables = s.Names
	}
	// The body's locals stay in scope for the condition of repeat.
	eachSlot(loop, r.expression, func(body *[]ast.Stmt) {
		r.declare(variables...)
		r.openBlock(body)
	})
	if s, ok := loop.(*ast.GenericForStmt); ok {
		// gopher-lua sets only as many of the three control values as there are
		// names, and loses a register if the first of them starts with a call.
		values := r.helper(s.Line(), "pass", func() glua.LGFunction { return (*glua.LState).GetTop }, s.Exprs...)
		values.AdjustRet = false
		s.Exprs = []ast.Expr{values}
	}
	scope.repeats = repeated || scope.jumps > 0
}

func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	for _, target := range s.Lhs {
		if variable, ok := target.(*ast.IdentExpr); ok {
			r.useName(variable)
		} else {
			r.children(target)
		}
	}
	variable, toVariable := s.Lhs[0].(*ast.IdentExpr)
	if function, ok := onlyFunction(s.Rhs); ok && toVariable && r.IsEntry != nil && r.IsEntry(variable.Value) {
		s.Rhs[0] = r.closure(function, true)
	} else {
		for i := range s.Rhs {
			r.expression(&s.Rhs[i])
		}
	}
	// gopher-lua assigns each local as soon as it has the value, so a, b = b, a
	// goes wrong; and it builds a call's frame over the last parameter.
	if len(s.Lhs) > 1 || len(s.Rhs) > 1 || toVariable && variable.Value == r.scope.lastParameter {
		return throughTemporaries(s)
	}
	if field, toField := s.Lhs[0].(*ast.AttrGetExpr); toField {
		return statementOf(r.helper(s.Line(), "assign", r.Runtime.Assign, single(field.Object), single(field.Key), single(s.Rhs[0])))
	}
	if r.locals[variable.Value] == 0 {
		build := func() glua.LGFunction { return r.Runtime.AssignGlobal(variable.Value) }
		return statementOf(r.helper(s.Line(), "assign "+variable.Value, build, single(s.Rhs[0])))
	}
	return s
}

// throughTemporaries evaluates every operand of an assignment before it assigns anything.
func throughTemporaries(s *ast.AssignStmt) ast.Stmt {
	line := s.Line()
	var names []string
	var operands []ast.Expr
	reserve := func() ast.Expr {
		names = append(names, temporary(len(names)))
		return name(line, names[len(names)-1])
	}
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			operands = append(operands, field.Object)
			field.Object = reserve()
			if _, isConstant := field.Key.(ast.ConstExpr); !isConstant {
				operands = append(operands, field.Key)
				field.Key = reserve()
			}
		}
	}
	var steps []ast.Stmt
	for _, target := range s.Lhs {
		steps = append(steps, at(line, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{reserve()}}))
	}
	steps = append(steps, local(line, names, append(operands, s.Rhs...)...))
	slices.Reverse(steps)
	return at(line, &ast.DoBlockStmt{Stmts: steps})
}

func onlyFunction(exprs []ast.Expr) (*ast.FunctionExpr, bool) {
	if len(exprs) != 1 {
		return nil, false
	}
	function, ok := exprs[0].(*ast.FunctionExpr)
	return function, ok
}

// temporary is a name that no script can write.
func temporary(n int) string { return "(temporary " + strconv.Itoa(n) + ")" }

func name(line int, text string) ast.Expr { return at(line, &ast.IdentExpr{Value: text}) }

func local(line int, names []string, values ...ast.Expr) ast.Stmt {
	return at(line, &ast.LocalAssignStmt{Names: names, Exprs: values})
}
