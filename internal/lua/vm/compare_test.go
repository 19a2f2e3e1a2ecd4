package vm_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/compile"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/interpreter"
)

// show writes a value so that the two engines' can be compared.
const show = `
function show(value, depth)
  if type(value) == "function" then return "function" end
  if type(value) ~= "table" then return type(value) .. ":" .. tostring(value) end
  if depth > 3 then return "table" end
  local parts = {}
  for key, field in pairs(value) do
    parts[#parts + 1] = show(key, 4) .. "=" .. show(field, depth + 1)
  end
  table.sort(parts)
  return "{" .. table.concat(parts, ",") .. "}"
end
function main()
  local show = show
  return show({ body() }, 0)
end
`

type textExchange struct{ text string }

func (*textExchange) Arguments(*vm.Machine, []vm.Value) ([]vm.Value, error) { return nil, nil }
func (*textExchange) Request() *interpreter.Request                         { return nil }
func (*textExchange) Print(string)                                          {}
func (*textExchange) Next(*vm.Machine) []vm.Value                           { return nil }
func (e *textExchange) Results(_ *vm.Machine, results [3]vm.Value) error {
	e.text = results[0].String()
	return nil
}

func metered(source string) (string, error) {
	program, err := vm.Compile(source, compile.Options{Limits: compile.DefaultLimits})
	if err != nil {
		return "", err
	}
	exchange := &textExchange{}
	limits := vm.Limits{Time: 200 * time.Millisecond, Memory: 1 << 20, ResultBytes: 1 << 20, ResultDepth: 10}
	err = program.Run(context.Background(), vm.Call{Function: "main", Limits: &limits, Host: exchange}, exchange)
	return exchange.text, err
}

func plain(source string) (text string, err error) {
	state := glua.NewState(glua.Options{SkipOpenLibs: true})
	defer state.Close()
	for _, open := range []glua.LGFunction{glua.OpenBase, glua.OpenTable, glua.OpenString, glua.OpenMath} {
		state.Push(state.NewFunction(open))
		state.Call(0, 0)
	}
	for _, name := range []string{"dofile", "loadfile", "load", "loadstring", "print"} {
		state.SetGlobal(name, glua.LNil)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	state.SetContext(ctx)
	if err := state.DoString(source + "\nreturn main()"); err != nil {
		return "", err
	}
	return state.Get(-1).String(), nil
}

func requireSame(t *testing.T, body string) {
	source := "function body()\n" + body + "\nend" + show
	got, err := metered(source)
	if errors.Is(err, interpreter.ErrLimitExceeded) {
		return
	}
	want, plainErr := plain(source)
	require.Equal(t, plainErr != nil, err != nil, "%s\nplain: %v\nmetered: %v", body, plainErr, err)
	require.Equal(t, want, got, body)
}

// program writes random Lua that stays clear of where gopher-lua departs from Lua 5.1.
type program struct{ *rand.Rand }

func (p program) oneOf(choices ...string) string { return choices[p.IntN(len(choices))] }

var placeholder = regexp.MustCompile(`<[NSTBAZ]>`)

// expand fills in numbers, strings, tables, booleans, anything, and blocks of statements.
func (p program) expand(text string, depth int) string {
	return placeholder.ReplaceAllStringFunc(text, func(sort string) string {
		rules := grammar[sort]
		if depth > 0 && p.IntN(5) > 0 {
			return p.expand(p.oneOf(rules[1]...), depth-1)
		}
		return p.oneOf(rules[0]...)
	})
}

var grammar = map[string][2][]string{
	"<N>": {{"0", "1", "2", "3", "0.5", "n", "G.n", "#list", "t.inner.n"}, {
		"(<N> + <N>)", "(<N> * <N> - <N>)", "(<N> % 3)", "(- <N>)", "#<S>", "math.max(<N>, <N>)", "(<B> and <N> or <N>)",
		`select("#", <A>, many(<A>, <A>))`, "(many(<N>, <A>))", "t:add(<N>)", "count(<A>, <A>)", "#{ <N>, many(<S>, <N>) }", "bump()",
	}},
	"<S>": {{`""`, `"a"`, `"ab c1"`, "s", "G.s", "t.inner.s"}, {
		"(<S> .. <S>)", "(<S> .. <N> .. <S>)", "(<S>):upper()", "(<S>):sub(2, -1)", "type(<A>)", "tostring(<N>)", `string.format("%s-%s", <S>, <S>)`,
		`table.concat({ <S>, <N>, <S> }, <S>)`, `((<S>):match("%a+%s*(%w?)") or "none")`, `((<S>):gsub("%a", "<%0>"))`, "(<S>):rep(2)", "({ k = <S> }).k", "(<S>):reverse()",
	}},
	"<T>": {{"{}", "t", "G", "t.inner"}, {
		"{ <N>, <S>, k = <A> }", "{ [<S>] = <A>, [<B>] = <A> }", "{ many(<N>, <S>) }", "{ (many(<N>, <S>)), many(<S>, <N>), <N> }", "{ a = { b = <T> } }",
		"(function(...) return { ... } end)(<N>, <S>)", "{ unpack(list) }", "{" + strings.Repeat("1, <N>, ", 20) + "}",
	}},
	"<B>": {{"true", "false"}, {"(<N> < <N>)", "(<S> <= <S>)", "(<A> == <A>)", "(not <A>)", "(<B> and <B> or <B>)", "(<T> ~= t)"}},
	"<A>": {{"nil", "n", "s", "missing", "t.missing"}, {"<N>", "<S>", "<T>", "<B>", "(<A> or <A>)", "(<A> and <A>)", "(<T>)[<S>]", "(<T>).k", "list[<N>]"}},
	"<Z>": {{"n = n + 1", "log(n)"}, {
		"<Z> <Z>", "<Z> <Z> <Z>", "n = <N>", "s = <S>", "G.n = <N>", "global = <A> log(global)", "t[<S> .. 1] = <A>", "t.inner.s = <S>", "log(<A>)",
		"table.insert(list, <N>)", "table.insert(list, 1, <N>)", "log((table.remove(list)))", "table.sort(list)", "list[#list + 1] = <N>",
		"if <B> then <Z> elseif <A> then <Z> else <Z> end", "for i = 1, 2 do local n = <N> <Z> end", "for i, v in ipairs({ <N>, <S> }) do log(v) <Z> end",
		"for k, v in pairs({ k = <N> }) do log(k .. v) <Z> end", `for word in s:gmatch("%w+") do log(word) end`, "for k, v, w in next, { <S> }, nil do log(v) end",
		"do local i = 0 repeat local j = i i = i + 1 <Z> until j > 0 end", "while true do <Z> if <B> then break end break end",
		"do local n, s = <N>, <S> <Z> end", "do local function f(n, z) <Z> return n end log(f(<N>)) end",
		"do local fs = {} for i = 1, 2 do fs[i] = function() return i + n end end log(fs[1]() + fs[2]()) end",
	}},
}

const prelude = `local n, s, list, logged, bumps = 1, "text", { 3, 1, 2 }, {}, 0
local t = { inner = { n = 4, s = "inner" } }
G = { n = 5, s = "global" }
function t:add(x) return self.inner.n + x end
local function many(...) return ... end
local function count(...) return arg.n end
local function bump() bumps = bumps + 1 return bumps end
local function log(value) logged[#logged + 1] = show(value, 2) end
`

func FuzzGeneratedPrograms(f *testing.F) {
	for seed := range 300 {
		f.Add(uint64(seed))
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		p := program{rand.New(rand.NewPCG(seed, 0))}
		requireSame(t, prelude+p.expand("<Z>\n<Z>\n<Z>\nreturn logged, n, s, list, t, G", 4))
	})
}

// FuzzSource takes any text. Where both engines give a result and the text uses nothing in which they are meant to differ, it is the same.
func FuzzSource(f *testing.F) {
	for _, body := range []string{
		`return 1 + 2 .. "x", not nil, #"abc", 2 ^ 3`,
		`local t = { 1, [2] = "b", c = { d = true } } t.c.e = t[1] return t`,
		`local r = "" for i = 10, 1, -3 do r = r .. i end return r`,
		`local function f(a, ...) if a then return ... end end return f(1, 2, 3)`,
		`goto on do return 1 end ::on:: return [[long]] --[==[ comment ]==]`,
		`return ("a,b"):find(",", 1, true), string.len("é"), math.floor(1.5)`,
		`for k in ({ a = 1 }).b or next, { 1 } do return k end`,
	} {
		f.Add(body)
	}
	differs := regexp.MustCompile(`pcall|next|pairs|random|tostring|byte|format|find|match|sub|rep|_G|_print|__index|main|show|body|string[^.]|math[^.]|table[^.]|,[^()]*[^=~<>]=[^=]|nil|function\b[^)]*\w\s*\)|\bin\b|arg|package|os`)
	f.Fuzz(func(t *testing.T, body string) {
		source := "function body()\n" + body + "\nend" + show
		got, err := metered(source)
		if err != nil {
			require.NotContains(t, err.Error(), "runtime error")
			return
		}
		if want, err := plain(source); err == nil && !differs.MatchString(body) {
			require.Equal(t, want, got)
		}
	})
}

func FuzzPatterns(f *testing.F) {
	for _, pattern := range []string{"a+", "^(%w-)%s", "[^a-c]*$", "(a(b)?)", "%d+%.?%d*", "(.)%1", "%b()", "()b"} {
		f.Add("abc (a) 12.5 aab", pattern)
	}
	f.Fuzz(func(t *testing.T, subject, pattern string) {
		quote := func(text string) (quoted string) {
			for _, c := range []byte(text) {
				quoted += fmt.Sprintf(`\%03d`, c)
			}
			return `"` + quoted + `"`
		}
		if len(subject) > 100 || len(pattern) > 30 {
			return
		}
		// Whatever the pattern: no crash, and the functions agree with each other.
		got, err := metered(fmt.Sprintf(`function main() local s, p = %s, %s
			local first, last = s:find("" .. p)
			if p:find("[%%^$*+?.(%%[%%%%-]") then
			  assert((first == nil) == (s:match(p) == nil), "disagree")
			  assert((first == nil) == (select(2, s:gsub(p, "")) == 0), "disagree")
			end
			assert(s:gsub(p, "%%0") == s, "disagree")
			for _ in s:gmatch(p) do end
			return not first or first >= 1 and last <= #s end`, quote(subject), quote(pattern)))
		if err != nil {
			require.NotRegexp(t, "runtime error|disagree", err.Error())
			return
		}
		require.Equal(t, "true", got)
	})
}
