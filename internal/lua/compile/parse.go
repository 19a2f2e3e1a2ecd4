package compile

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"github.com/kinterpret/kinterpret/internal/limit"
)

// ChunkName starts the position in a Lua error message. Scripts can see it, so it is Karmada's.
const ChunkName = "<string>"

// maxChain bounds what nests without brackets: a+b+c, a.b.c, elseif after elseif.
const maxChain = 2000

// Limits bound a script's source.
type Limits struct {
	Bytes, Depth, Constants int
}

// DefaultLimits are the documented ones.
var DefaultLimits = Limits{Bytes: 1 << 20, Depth: 200, Constants: 5000}

// Error is a fault at a line of a script. The line is 0 if there is none.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Err.Error()
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

func exceeded(line int, format string, most int) *Error {
	return &Error{Line: line, Err: fmt.Errorf("%w: %s", limit.ErrExceeded, fmt.Sprintf(format, most))}
}

// Parse returns the syntax tree of a script, or an [*Error]. The tree is shallow enough to walk by recursion.
func Parse(source string, limits Limits) (chunk []ast.Stmt, err error) {
	if len(source) > limits.Bytes {
		return nil, exceeded(0, "the script is longer than %d bytes", limits.Bytes)
	}
	source = strings.TrimPrefix(source, "\ufeff")
	if err := checkTokens(source, limits.Depth); err != nil {
		return nil, err
	}
	defer catch(&err, "parser")
	chunk, err = parse.Parse(strings.NewReader(source), ChunkName)
	if err != nil {
		return nil, syntaxError(source, err)
	}
	return chunk, checkChains(chunk, limits.Depth+maxChain)
}

func syntaxError(source string, err error) *Error {
	var fault *parse.Error
	if !errors.As(err, &fault) {
		return &Error{Err: err}
	}
	if fault.Pos.Line == parse.EOF {
		lastLine := strings.Count(strings.TrimRight(source, " \t\r\n"), "\n") + 1
		return &Error{Line: lastLine, Err: fmt.Errorf("%s at the end of the script", fault.Message)}
	}
	return &Error{Line: fault.Pos.Line, Err: fmt.Errorf("%s near %.40q", fault.Message, wholeToken(source, fault))}
}

// wholeToken completes a character of which the lexer read one byte, so that a
// pasted curly quote or no-break space can be recognized.
func wholeToken(source string, fault *parse.Error) string {
	lines := strings.SplitN(source, "\n", fault.Pos.Line+1)
	if len(fault.Token) != 1 || fault.Pos.Line < 1 || fault.Pos.Line > len(lines) {
		return fault.Token
	}
	line := lines[fault.Pos.Line-1]
	rest := line[min(max(fault.Pos.Column-1, 0), len(line)):]
	if !strings.HasPrefix(rest, fault.Token) {
		return fault.Token
	}
	_, size := utf8.DecodeRuneInString(rest)
	return rest[:size]
}

func checkChains(chunk []ast.Stmt, maxDepth int) (err error) {
	depth := 0
	var visit func(ast.PositionHolder)
	visit = func(node ast.PositionHolder) {
		if depth >= maxDepth && err == nil {
			err = exceeded(node.Line(), "more than %d operations or branches are chained", maxChain)
		}
		if err == nil {
			depth++
			EachChild(node, visit)
			depth--
		}
	}
	for _, statement := range chunk {
		visit(statement)
	}
	return err
}
