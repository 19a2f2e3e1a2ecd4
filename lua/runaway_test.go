package lua_test

import (
	"context"
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/luatest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

const (
	long        = `local s = ("a"):rep(900000) `
	doubled     = `local t = { "x" } for i = 1, 60 do t = { t, t } end `
	manyMembers = `local function many(status) local t, item = {}, { status = status } for i = 1, 50000 do t[i] = item end return t end `
	emptied     = manyMembers + `local e = {} for i = 1, 50000 do e[-i] = 1 e[-i] = nil end `
)

// A limit is the message with which it ends a script.
type limit string

const (
	timeLimit        limit = "the script runs longer than 100ms"
	memoryLimit      limit = "the script allocates more than 16 MiB of memory"
	stackLimit       limit = "stack overflow: calls are nested too deeply, or pass too many values"
	resultDepthLimit limit = "the result is nested more than 500 levels deep"
	resultSizeLimit  limit = "the result is larger than 16 MiB"
	scriptSizeLimit  limit = "the script is longer than 1048576 bytes"
	scriptDepthLimit limit = "the script is nested more than 200 levels deep"
	chainLimit       limit = "an expression chains more than 2000 operators"
	constantsLimit   limit = "a function has more than 5000 constants"
	compileLimit     limit = "the script takes more than 60000000 steps to compile"
)

const (
	// memoryBudget is below the default so that it is soon spent, and above what any runaway needs to set itself up.
	memoryBudget = 16 << 20
	// allocationBound is what Go may really allocate, garbage included, while a script spends memoryBudget.
	// The most wasteful runaway takes about half of it.
	allocationBound = 6 * memoryBudget
)

// runaways are bodies of a function of obj, by the limit that must end them.
var runaways = map[limit]map[string]string{
	timeLimit: {
		"loop":                 `while true do end`,
		"goto":                 `::again:: goto again`,
		"loop under pcall":     `while true do pcall(function() while true do end end) end`,
		"loop in a handler":    `xpcall(error, function() while true do end end)`,
		"errors under pcall":   `while true do pcall(error, {}) end`,
		"tail calls":           `local function f() return f() end f()`,
		"front insert":         `local t = {} while true do table.insert(t, 1, 1) end`,
		"backtracking":         `return (("a"):rep(5000)):find("a*a*a*a*a*b")`,
		"lazy backtracking":    long + `while true do s:match("(.-)b") end`,
		"long capture":         long + `while true do s:match("(.*)") end`,
		"optional items":       `return (("a"):rep(200)):match(("a?"):rep(200) .. ("a"):rep(200) .. "b")`,
		"balance":              `return (("("):rep(900000)):find("%b()")`,
		"plain find":           long + `local p = ("a"):rep(400000) .. "b" while true do s:find(p, 1, true) end`,
		"sorting long strings": long + `local t = {} for i = 1, 50000 do t[i] = s end s = s .. "b" for i = 1, 50000, 2 do t[i] = s end while true do table.sort(t) end`,
		"comparing":            long + `local r = s:lower() while s == r do end`,
		"long keys":            long + `local t = {} for i = 1, 20 do t[i .. ""] = 1 end while true do t[s] = 1 end`,
		"tonumber":             `local s = ("1"):rep(900000) while true do tonumber(s) end`,
		"quantities":           `while true do kube.resourceAdd("1e400", "1e-9") end`,
		"scanning emptied":     emptied + `kit.aggregate(obj, many({ a = e }), { a = "first" })`,
		"picking emptied":      emptied + `kit.pick(e, ("* "):rep(400000))`,
	},
	memoryLimit: {
		"doubling string":      `local s = "x" while true do s = s .. s end`,
		"doubling under pcall": `local s = "x" while true do pcall(function() s = s .. s end) end`,
		"rep":                  `return ("x"):rep(1e12)`,
		"many strings":         long + `local t = {} while true do t[#t + 1] = s:upper() end`,
		"many slices":          `local t = {} while true do t[#t + 1] = ("a"):rep(900000):sub(1, 1) end`,
		"many numbers":         `local t = {} for i = 1, 1e9 do t[i] = i + 0.5 end`,
		"many number strings":  `local t = {} for i = 1, 1e9 do t[i] = tostring(i + 0.5) end`,
		"many keys":            `local t = {} for i = 1, 1e9 do t[-i] = true end`,
		"many globals":         `for i = 1, 1e9 do _G["g" .. i] = i end`,
		"keys in an input":     `for i = 1, 1e9 do obj["g" .. i] = i end`,
		"far keys":             `local t = {} for i = 1, 1e9 do t[i * 1000] = true end`,
		"keys with gaps":       `local t = {} for i = 1, 1e9 do t[i * 15] = true end`,
		"far inserts":          `local t = {} for i = 1, 1e9 do table.insert(t, i * 1000, 1) end`,
		"table chain":          `local t while true do local n = {} n.p = t t = n end`,
		"closure chain":        `local f while true do local g = f f = function() return g end end`,
		"arg chain":            `local function pack(...) return arg end local t while true do t = pack(t) end`,
		"iterator chain":       `local t = {} while true do t[#t + 1] = ("a"):gmatch(".") end`,
		"gsub growth":          long + `return (s:gsub(".", s))`,
		"format repeats":       long + `return string.format(("%[1]s"):rep(2000), s)`,
		"format widths":        `return string.format(("%999999[1]d"):rep(1000), 1)`,
		"concat":               long + `local t = {} for i = 1, 5000 do t[i] = s end return table.concat(t)`,
		"date":                 `while true do os.date(("%c"):rep(400000)) end`,
		"print":                long + `while true do print(s) end`,
		"doubling result":      doubled + `return t`,
		"repeated input":       `local t = {} for i = 1, 300000 do t[i] = obj.template end return t`,
		"doubling template":    doubled + `return kube.accuratePodRequirements({ spec = t })`,
		"requirements":         `local t = {} while true do t[#t + 1] = kube.accuratePodRequirements(obj.template) end`,
		"dependencies":         `local t = {} while true do t[#t + 1] = kube.getPodDependencies(obj.template, "n") end`,
		"paths":                doubled + `return kit.all(t, ("[]"):rep(60))`,
		"writing paths":        doubled + `kit.set(t, ("[]"):rep(60) .. ".a", nil)`,
		"making paths":         `kit.set({}, ("{a,b}."):rep(60) .. "c", 1)`,
		"cyclic rules":         `local r, s = {}, {} r.a, r.b, s.a, s.b = r, r, s, s while true do pcall(kit.aggregate, obj, { { status = s } }, r) end`,
		"merging":              doubled + `kit.aggregate(obj, { { status = { a = { t } } } }, { a = "union" })`,
		"long extremes":        long + manyMembers + `local items = many({ a = s }) while true do kit.aggregate(obj, items, { a = "max" }) end`,
		"long generations":     manyMembers + `local items = many({ resourceTemplateGeneration = ("0"):rep(900000) }) while true do kit.caughtUp(obj, items) end`,
		"extending":            `local s = "" while true do s = s .. ("x"):rep(2000) end`,
		"extending by format":  `local s = "" while true do s = ("%s%2000d"):format(s, 1) end`,
	},
	stackLimit: {
		"recursion":            `local function f() return 1 + f() end f()`,
		"recursion by pcall":   `local function f() pcall(f) pcall(f) end f()`,
		"recursion by gsub":    `local function f() return (("a"):gsub(".", f)) end f()`,
		"recursion by sort":    `local function f() table.sort({ 1, 2 }, f) end f()`,
		"recursion by require": `package.preload.m = function() return require("m") end require("m")`,
		"growing arguments":    `local function f(...) return f(1, ...) end f()`,
		"unpack":               `return unpack({}, 1, 1e9)`,
		"bytes":                long + `return s:byte(1, -1)`,
	},
	resultDepthLimit: {
		"deep result": `local t = { 1 } for i = 1, 1e4 do t = { t } end return t`,
	},
	resultSizeLimit: {
		"repeated string": long + `local t = {} for i = 1, 5000 do t[i] = s end return t`,
	},
	scriptSizeLimit: {
		"long source": strings.Repeat(" ", 1<<20),
	},
	scriptDepthLimit: {
		"nested source": "return " + strings.Repeat("{", 1<<20-1000),
		"nested blocks": strings.Repeat("do ", 300000),
	},
	chainLimit: {
		"long sum":   "return obj" + strings.Repeat("+1", 20000),
		"long path":  "return obj" + strings.Repeat(".a", 400000),
		"long calls": "return obj" + strings.Repeat("()", 400000),
		"negations":  "return " + strings.Repeat("not ", 200000) + "obj",
	},
	constantsLimit: {
		"constants": "return {" + numbered(30000, "%d.5,") + "}",
	},
	compileLimit: {
		"functions": strings.Repeat("f=function()end ", 60000) + "while true do end",
		"labels":    numbered(50000, "::l%d:: "),
	},
}

func runAway(ctx context.Context, tb testing.TB, body string, opts ...lua.Option) error {
	source, err := luatest.SourceOf(`local kube, kit = require("kube"), require("kit")
		function InterpretHealth() return true end
		local function body(obj) `+body+`
		end function Retain(obj) obj.result = body(obj) return obj end`, opts...)
	if err != nil {
		return err
	}
	in := interpreter.New(source)
	obj := luatest.Widget(tb, `{"template": {"spec": {"serviceAccountName": "robot", "nodeSelector": {"a": "b"}}}}`)
	_, err = in.Retain(ctx, obj, obj)
	return err
}

// watch calls look every millisecond until stop is called, and once more then.
func watch(look func()) (stop func()) {
	done := make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for {
			select {
			case <-done:
				look()
				return
			case <-time.After(time.Millisecond):
				look()
			}
		}
	})
	return func() {
		close(done)
		watcher.Wait()
	}
}

func readMetric(name string) uint64 {
	samples := []metrics.Sample{{Name: name}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

// runAwayWithinBound fails the test if Go allocates far more than the script is charged. The message alone
// does not show that: without one charge, a smaller one in the same loop would still reach the limit.
// The script is cancelled at the bound, so that an uncharged loop does not run on until its time is up.
func runAwayWithinBound(t *testing.T, body string, opts ...lua.Option) error {
	const allocations = "/gc/heap/allocs:bytes"
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	before := readMetric(allocations)
	var allocated uint64
	stop := watch(func() {
		allocated = readMetric(allocations) - before
		if allocated > allocationBound {
			cancel()
		}
	})
	err := runAway(ctx, t, body, opts...)
	stop()
	require.LessOrEqual(t, allocated, uint64(allocationBound), "memory was allocated without being charged")
	return err
}

// runAwayTowards gives a script so much time that only timeLimit's own runaways can run out of it.
func runAwayTowards(t *testing.T, want limit, body string) error {
	if want == timeLimit {
		return runAway(t.Context(), t, body, lua.WithTimeLimit(100*time.Millisecond))
	}
	if want == memoryLimit {
		return runAwayWithinBound(t, body, lua.WithTimeLimit(luatest.Patience), lua.WithMemoryLimit(memoryBudget))
	}
	return runAway(t.Context(), t, body, lua.WithTimeLimit(luatest.Patience))
}

func TestRunawaysEndAtTheirLimit(t *testing.T) {
	for want, bodies := range runaways {
		for name, body := range bodies {
			t.Run(name, func(t *testing.T) {
				err := runAwayTowards(t, want, body)
				require.ErrorIs(t, err, interpreter.ErrLimitExceeded)
				require.ErrorContains(t, err, string(want))
				require.ErrorContains(t, err, `customization "widgets"`)
				require.Less(t, len(err.Error()), 5000)
				luatest.Examples{`return 1`: `1`}.Run(t, `{}`)
			})
		}
	}
}

// BenchmarkRunaways shows how long each takes to stop under the default limits, and the most memory in use meanwhile.
func BenchmarkRunaways(b *testing.B) {
	for _, bodies := range runaways {
		for name, body := range bodies {
			b.Run(name, func(b *testing.B) {
				runtime.GC()
				var peak uint64
				stop := watch(func() {
					peak = max(peak, readMetric("/memory/classes/heap/objects:bytes")+readMetric("/memory/classes/heap/stacks:bytes"))
				})
				for b.Loop() {
					require.ErrorIs(b, runAway(b.Context(), b, body), interpreter.ErrLimitExceeded)
				}
				stop()
				b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
			})
		}
	}
}

func TestCancellationIsNotALimit(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	in := luatest.Running(t, `function InterpretHealth() require("test").cancel() while true do pcall(error) end end`, lua.WithFunction("test", "cancel", cancel))
	_, err := in.InterpretHealth(ctx, luatest.Widget(t, `{}`))
	require.ErrorIs(t, err, context.Canceled)
	require.NotErrorIs(t, err, interpreter.ErrLimitExceeded)
}

func TestLimitsAreOptions(t *testing.T) {
	for _, c := range []struct {
		body    string
		option  lua.Option
		message string
	}{
		{`return ("x"):rep(10000)`, lua.WithMemoryLimit(9000), "allocates more than 9000 bytes"},
		{`return ("y"):rep(10000)`, lua.WithResultSizeLimit(9000), "result is larger than 9000 bytes"},
		{`return { { { 1 } } }`, lua.WithResultDepthLimit(3), "result is nested more than 3 levels"},
		{`return ((((((1))))))`, lua.WithScriptDepthLimit(5), "script is nested more than 5 levels"},
		{`return 1`, lua.WithScriptSizeLimit(50), "script is longer than 50 bytes"},
		{`return { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 }`, lua.WithConstantsLimit(9), "more than 9 constants"},
	} {
		require.NoError(t, runAway(t.Context(), t, c.body, lua.WithTimeLimit(luatest.Patience)), c.body)
		err := runAway(t.Context(), t, c.body, lua.WithTimeLimit(luatest.Patience), c.option)
		require.ErrorIs(t, err, interpreter.ErrLimitExceeded, c.body)
		require.ErrorContains(t, err, c.message, c.body)
	}
	_, err := luatest.SourceOf("", lua.WithMemoryLimit(0))
	require.ErrorContains(t, err, "must be positive")
}
