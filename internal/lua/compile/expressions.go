package compile

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strconv"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

func (r *rewriter) children(node ast.PositionHolder) { eachSlot(node, r.expression, r.block) }

func (r *rewriter) expression(slot *ast.Expr) {
	line := (*slot).Line()
	switch e := (*slot).(type) {
	case *ast.StringExpr:
		r.useConstant(line, "s"+e.Value, true)
	case *ast.NumberExpr:
		r.useConstant(line, "n"+e.Value, true)
	case *ast.Comma3Expr:
		r.scope.usesVarargs = true
	case *ast.IdentExpr, *ast.AttrGetExpr:
		*slot = r.read(e)
	case *ast.FunctionExpr:
		*slot = r.closure(e, false)
	case *ast.TableExpr:
		*slot = r.table(e)
	case *ast.StringConcatOpExpr:
		*slot = r.concatenation(e)
	case *ast.FuncCallExpr:
		if e.Receiver != nil {
			r.useConstant(line, "s"+e.Method, true)
		}
		r.children(e)
	case *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr:
		r.arithmeticDepth++
		r.spend(line, r.arithmeticDepth*foldWork)
		if key, folds := foldedConstant(e); folds {
			r.useConstant(line, "f"+strconv.FormatUint(key, 36), false)
		}
		r.children(e)
		r.arithmeticDepth--
	default:
		r.children(e)
	}
}

var foldSeed = maphash.MakeSeed()

// foldedConstant identifies the constant that arithmetic on literals is folded into.
func foldedConstant(expr ast.Expr) (key uint64, folds bool) {
	switch e := expr.(type) {
	case *ast.NumberExpr:
		return maphash.String(foldSeed, e.Value), true
	case *ast.UnaryMinusOpExpr:
		key, folds = foldedConstant(e.Expr)
		return ^key, folds
	case *ast.ArithmeticOpExpr:
		left, leftFolds := foldedConstant(e.Lhs)
		right, rightFolds := foldedConstant(e.Rhs)
		if leftFolds && rightFolds {
			return left*31 + right*131 + uint64(e.Operator[0]), true
		}
	}
	return 0, false
}

// useName accounts for a variable and reports whether it is a global.
func (r *rewriter) useName(variable *ast.IdentExpr) bool {
	r.scope.usesArg = r.scope.usesArg || variable.Value == "arg"
	r.spend(variable.Line(), r.depth+len(r.declared))
	if r.locals[variable.Value] > 0 {
		return false
	}
	r.useConstant(variable.Line(), "s"+variable.Value, true)
	return true
}

// read turns a run of constant keys, as in obj.spec.replicas, into one call.
// Even for one key, a call is quicker than gopher-lua's way to a metamethod.
func (r *rewriter) read(expr ast.Expr) ast.Expr {
	line := expr.Line()
	var keys []string
	for {
		field, isField := expr.(*ast.AttrGetExpr)
		if !isField {
			break
		}
		key, isConstant := field.Key.(*ast.StringExpr)
		if !isConstant {
			break
		}
		r.countConstant(line, "s"+key.Value)
		keys, expr = append(keys, key.Value), field.Object
	}
	slices.Reverse(keys)

	variable, isVariable := expr.(*ast.IdentExpr)
	switch {
	case isVariable && r.useName(variable):
		keys = slices.Insert(keys, 0, variable.Value)
		return r.helper(line, fmt.Sprintf("global%q", keys), func() glua.LGFunction { return r.Runtime.Global(keys) })
	case isVariable:
	case keys == nil:
		field := expr.(*ast.AttrGetExpr)
		r.children(field)
		return r.helper(line, "index", r.Runtime.Index, single(field.Object), single(field.Key))
	default:
		r.expression(&expr)
	}
	if keys == nil {
		return expr
	}
	return r.helper(line, fmt.Sprintf("path%q", keys), func() glua.LGFunction { return r.Runtime.Path(keys) }, single(expr))
}

func (r *rewriter) closure(function *ast.FunctionExpr, isEntry bool) ast.Expr {
	r.function(function, isEntry)
	if !r.scope.repeats {
		return function
	}
	return r.helper(function.Line(), "closure", r.Runtime.Closure, function)
}

func (r *rewriter) concatenation(chain *ast.StringConcatOpExpr) ast.Expr {
	line := chain.Line()
	var parts []ast.Expr
	for {
		parts = append(parts, single(chain.Lhs))
		rest, continues := chain.Rhs.(*ast.StringConcatOpExpr)
		if !continues {
			parts = append(parts, single(chain.Rhs))
			break
		}
		chain = rest
	}
	for i := range parts {
		r.expression(&parts[i])
	}
	return r.helper(line, "concat", r.Runtime.Concat, parts...)
}
