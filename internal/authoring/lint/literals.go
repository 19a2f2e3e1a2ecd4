package lint

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// maxSteps bounds the search for literals in one script, where variables can multiply the ways to a value.
const maxSteps = 100_000

// literals are the strings and tables, written out in the script, that an expression may evaluate to.
type literals struct {
	texts  []*ast.StringExpr
	tables []table
}

// table is the fields of a constructor, and then those that are stored in it later. An item of a list has no key.
type table []*ast.Field

func (t table) items() (items []ast.Expr) {
	for _, field := range t {
		if field.Key == nil {
			items = append(items, field.Value)
		}
	}
	return items
}

// literalsOf follows an expression through variables, "and", "or" and calls of the script's own functions.
func (a *analysis) literalsOf(expr ast.Expr) literals {
	s := search{analysis: a, seen: map[*variable]bool{}, called: map[*ast.FunctionExpr]bool{}}
	s.expr(expr, nil)
	return s.found
}

// resultsOf is [analysis.literalsOf] for the value at a position among those that a variable's function returns.
func (a *analysis) resultsOf(function *variable, position int) literals {
	s := search{analysis: a, seen: map[*variable]bool{}, called: map[*ast.FunctionExpr]bool{}}
	s.results(function, position, nil)
	return s.found
}

type search struct {
	*analysis
	found  literals
	seen   map[*variable]bool
	called map[*ast.FunctionExpr]bool
}

// expr takes the fields that are stored later, through the variables on the way to it.
func (s *search) expr(expr ast.Expr, later table) {
	s.steps += 1 + len(later)
	if s.steps > maxSteps {
		return
	}
	switch e := expr.(type) {
	case *ast.StringExpr:
		s.found.texts = append(s.found.texts, e)
	case *ast.TableExpr:
		s.steps += len(e.Fields)
		s.found.tables = append(s.found.tables, slices.Concat(e.Fields, later))
	case *ast.LogicalOpExpr:
		if e.Operator == "or" {
			s.expr(e.Lhs, later)
		}
		s.expr(e.Rhs, later)
	case *ast.IdentExpr:
		s.variable(s.variables[e], later)
	case *ast.FuncCallExpr:
		s.call(e, 0, later)
	}
}

func (s *search) variable(v *variable, later table) {
	if s.seen[v] || v.isRewrapped {
		return
	}
	s.seen[v] = true
	later = slices.Concat(v.stored, later)
	for _, from := range v.values {
		if !from.each {
			s.expr(from.expr, later)
		}
	}
}

func (s *search) call(call *ast.FuncCallExpr, position int, later table) {
	name, isName := call.Func.(*ast.IdentExpr)
	if isName {
		s.results(s.variables[name], position, later)
	}
}

func (s *search) results(v *variable, position int, later table) {
	for _, returned := range s.returnsOf(v, s.called) {
		last := len(returned) - 1
		call, isCall := nth(returned, last).expr.(*ast.FuncCallExpr)
		if isCall && position > last {
			s.call(call, position-last, later)
		} else {
			s.expr(nth(returned, position).expr, later)
		}
	}
}

// returnsOf gives the values of each return statement of the functions that a variable
// holds. It passes over the functions in called, and adds the others to it.
func (a *analysis) returnsOf(v *variable, called map[*ast.FunctionExpr]bool) (returns [][]ast.Expr) {
	for _, from := range v.values {
		a.steps++
		function, isFunction := from.expr.(*ast.FunctionExpr)
		if isFunction && !called[function] && a.steps <= maxSteps {
			called[function] = true
			returns = append(returns, a.returns[function]...)
		}
	}
	return returns
}

// store notes target = value, where target is a field at any depth of a variable.
// v.a.b = 1 is kept as if v were given the field a = {b = 1}.
func (p *program) store(target *ast.AttrGetExpr, value ast.Expr) {
	field := &ast.Field{Key: target.Key, Value: value}
	switch target.Key.(type) {
	case *ast.NumberExpr, *ast.ArithmeticOpExpr:
		field.Key = nil
	}
	p.storeIn(target.Object, field)
}

func (p *program) storeIn(container ast.Expr, field *ast.Field) {
	switch typed := container.(type) {
	case *ast.IdentExpr:
		v := p.variables[typed]
		v.stored = append(v.stored, field)
	case *ast.AttrGetExpr:
		part := &ast.TableExpr{Fields: []*ast.Field{field}}
		p.partial[part] = true
		p.store(typed, part)
	}
}

// noteInsert treats table.insert as storing an item.
func (p *program) noteInsert(call *ast.FuncCallExpr) {
	member, isMember := call.Func.(*ast.AttrGetExpr)
	if !isMember || !p.isGlobal(member.Object, "table") || len(call.Args) < 2 {
		return
	}
	name, _ := literal(member.Key)
	if name == "insert" {
		p.storeIn(call.Args[0], &ast.Field{Value: call.Args[len(call.Args)-1]})
	}
}
