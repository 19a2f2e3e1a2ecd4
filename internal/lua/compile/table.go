package compile

import (
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// A function has 200 registers, and each operand of a constructor waits in
// one. Batches keep nested constructors from using them up.
const (
	maxBatch   = 16
	maxPending = 32
	// Locals beyond manyLocals take from that allowance.
	manyLocals = 100
)

// FieldKind says how a field of a table constructor gets its key.
type FieldKind byte

// The kinds of field.
const (
	// Positional takes one operand, the next item of the list.
	Positional FieldKind = 'p'
	// Named takes one operand, the value under [Field.Name].
	Named FieldKind = 'n'
	// Computed takes two operands, a key and its value.
	Computed FieldKind = 'c'
	// Rest takes all the remaining operands as items of the list.
	Rest FieldKind = 'r'
)

// Field is one field of a table constructor.
type Field struct {
	Kind FieldKind
	Name glua.LValue
}

// table turns a constructor into make(first batch)(second batch)...
func (r *rewriter) table(constructor *ast.TableExpr) ast.Expr {
	line, scope, enclosing := constructor.Line(), r.scope, r.scope.pending
	batches, operands := [][]Field{nil}, [][]ast.Expr{nil}
	allowance := maxPending - max(0, len(r.declared)-scope.firstLocal-manyLocals)
	var id strings.Builder
	for i, source := range constructor.Fields {
		last := len(batches) - 1
		if held := len(operands[last]); held >= maxBatch || held > 0 && enclosing+held >= allowance {
			batches, operands, last = append(batches, nil), append(operands, nil), last+1
			id.WriteByte('|')
		}
		scope.pending = enclosing + len(operands[last]) + 1

		field := Field{Kind: Positional}
		switch key := source.Key.(type) {
		case nil:
			if i == len(constructor.Fields)-1 && isMultiple(source.Value) {
				field.Kind = Rest
			}
		case *ast.StringExpr:
			field = Field{Kind: Named, Name: glua.LString(key.Value)}
			r.countConstant(key.Line(), "s"+key.Value)
			id.WriteString(strconv.Quote(key.Value))
		default:
			field.Kind = Computed
			r.expression(&source.Key)
			operands[last] = append(operands[last], source.Key)
		}
		if field.Kind != Rest {
			single(source.Value)
		}
		r.expression(&source.Value)
		id.WriteByte(byte(field.Kind))
		batches[last], operands[last] = append(batches[last], field), append(operands[last], source.Value)
	}
	scope.pending = enclosing

	// Each batch is a level of recursion in the compiler.
	r.spend(line, len(batches)*500)
	chain := r.helper(line, "table"+id.String(), func() glua.LGFunction { return r.Runtime.Table(batches) }, operands[0]...)
	for _, batch := range operands[1:] {
		chain = call(line, chain, batch)
	}
	return chain
}
