package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/spelling"
)

// maxAliases bounds a chain of variables that stand for one another.
const maxAliases = 100

// places works out which place in the object an expression stands for. It follows
// the hook's parameters through fields, loops and variables that have one meaning.
type places struct {
	*analysis
	root *schemas
	// objects is how many of hook's parameters are objects.
	hook    ast.Expr
	objects int

	ofExpr     map[ast.Expr]*schemas
	ofVariable map[*variable]*schemas
	depth      int
}

func (a *analysis) checkFields(op v1alpha1.InterpreterOperation, root *schemas) {
	p := &places{analysis: a, root: root, objects: 1, ofExpr: map[ast.Expr]*schemas{}, ofVariable: map[*variable]*schemas{}}
	hook := a.global(op.Function())
	if len(hook.values) == 1 {
		p.hook = hook.values[0].expr
	}
	row := operation.Named(op)
	if row.Takes(operation.Observed) || row.Takes(operation.Weights) {
		p.objects = 2
	}
	for _, read := range a.reads {
		p.of(read)
	}
	for _, write := range a.writes {
		p.of(write)
	}
}

// of reports a missing field the first time that it meets the expression.
func (p *places) of(expr ast.Expr) *schemas {
	place, known := p.ofExpr[expr]
	if !known && expr != nil {
		place = p.compute(expr)
		p.ofExpr[expr] = place
	}
	return place
}

func (p *places) compute(expr ast.Expr) *schemas {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		return p.heldBy(p.variables[e])
	case *ast.AttrGetExpr:
		name, isConstant := literal(e.Key)
		if isConstant {
			return p.field(p.of(e.Object), name, e.Line())
		}
		return p.of(e.Object).each()
	case *ast.LogicalOpExpr:
		if e.Operator == "and" {
			return p.of(e.Rhs)
		}
		if isEmptyTable(e.Rhs) {
			return p.of(e.Lhs)
		}
	case *ast.FuncCallExpr:
		return p.kitCall(e)
	}
	return nil
}

func isEmptyTable(expr ast.Expr) bool {
	table, ok := expr.(*ast.TableExpr)
	return ok && len(table.Fields) == 0
}

func (p *places) field(parent *schemas, name string, line int) *schemas {
	below, missing := parent.field(name)
	if missing {
		p.report(line, RuleField, fmt.Sprintf("the CRD's schema has no field %.200s%s", parent.pathTo(name), spelling.Hint(name, parent.names())))
	}
	return below
}

func (p *places) heldBy(v *variable) *schemas {
	place, known := p.ofVariable[v]
	if known || p.depth == maxAliases {
		return place
	}
	p.ofVariable[v] = nil
	values := slices.DeleteFunc(slices.Clone(v.values), func(from origin) bool { return isEmptyTable(from.expr) })
	if len(values) != 1 {
		return nil
	}
	p.depth++
	switch from := values[0]; {
	case from.function != nil && ast.Expr(from.function) == p.hook && from.position < p.objects:
		p.ofVariable[v] = p.root
	case from.each:
		p.ofVariable[v] = p.of(from.expr).each()
	default:
		p.ofVariable[v] = p.of(from.expr)
	}
	p.depth--
	return p.ofVariable[v]
}

// kitCall checks the paths that are written out in a call of kit.
func (p *places) kitCall(call *ast.FuncCallExpr) *schemas {
	member, ok := call.Func.(*ast.AttrGetExpr)
	if !ok || p.libraryOf(member.Object) != "kit" || len(call.Args) < 2 {
		return nil
	}
	root, paths := p.of(call.Args[0]), call.Args[1:]
	switch name, _ := literal(member.Key); name {
	case "get":
		return p.follow(root, paths[0])
	case "set":
		paths = paths[:1]
	case "all":
	case "retain", "retainUnset", "retainLocal", "retainExactly":
		paths = paths[1:]
	case "references":
		paths = nil
		for _, rule := range positional(call.Args[1]) {
			paths = append(paths, positional(rule)[min(1, len(positional(rule))):]...)
		}
	case "reflect", "aggregate":
		p.statusFields(root, paths)
		return nil
	default:
		return nil
	}
	for _, path := range paths {
		p.follow(root, path)
	}
	return nil
}

func positional(expr ast.Expr) []ast.Expr {
	constructor, ok := expr.(*ast.TableExpr)
	if !ok {
		return nil
	}
	return table(constructor.Fields).items()
}

// statusFields checks names that are given as strings, or as the keys of merge rules.
func (p *places) statusFields(root *schemas, arguments []ast.Expr) {
	status, _ := root.field("status")
	check := func(expr ast.Expr) {
		names, _ := literal(expr)
		for name := range strings.FieldsSeq(names) {
			if name != "*" {
				p.field(status, name, expr.Line())
			}
		}
	}
	for _, argument := range arguments {
		if name, ok := argument.(*ast.IdentExpr); ok && len(p.variables[name].values) == 1 {
			argument = p.variables[name].values[0].expr
		}
		check(argument)
		rules, ok := argument.(*ast.TableExpr)
		if ok {
			for _, rule := range rules.Fields {
				check(rule.Key)
			}
		}
	}
}

func (p *places) follow(place *schemas, expr ast.Expr) *schemas {
	path, isConstant := literal(expr)
	steps, err := fieldpath.Append(nil, path)
	if !isConstant || err != nil {
		return nil
	}
	for _, step := range steps {
		switch step.Kind {
		case fieldpath.Field:
			place = p.field(place, step.Name, expr.Line())
		case fieldpath.Fields:
			for name := range strings.SplitSeq(step.Name, ",") {
				p.field(place, name, expr.Line())
			}
			return nil
		case fieldpath.EachField, fieldpath.EachItem, fieldpath.Position, fieldpath.Match:
			place = place.each()
		}
	}
	return place
}
