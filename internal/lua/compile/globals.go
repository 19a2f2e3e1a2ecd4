package compile

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// AssignsGlobal reports whether a chunk assigns a global anywhere, by name or through _G.
func AssignsGlobal(chunk []ast.Stmt, name string) bool {
	found := false
	var visit func(ast.PositionHolder)
	visit = func(node ast.PositionHolder) {
		if statement, ok := node.(ast.Stmt); ok {
			if assignment, ok := Plain(statement).(*ast.AssignStmt); ok {
				found = found || slices.ContainsFunc(assignment.Lhs, func(target ast.Expr) bool { return isGlobal(target, name) })
			}
		}
		EachChild(node, visit)
	}
	for _, statement := range chunk {
		visit(statement)
	}
	return found
}

func isGlobal(target ast.Expr, name string) bool {
	switch typed := target.(type) {
	case *ast.IdentExpr:
		return typed.Value == name
	case *ast.AttrGetExpr:
		key, isConstant := typed.Key.(*ast.StringExpr)
		return isGlobal(typed.Object, "_G") && (!isConstant || key.Value == name)
	default:
		return false
	}
}
