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

// runaways are bodies of a function of obj. Each must end at some limit.
var runaways = map[string]string{
	"loop":                 `while true do end`,
	"goto":                 `::again:: goto again`,
	"loop under pcall":     `while true do pcall(function() while true do end end) end`,
	"loop in a handler":    `xpcall(error, function() while true do end end)`,
	"errors under pcall":   `while true do pcall(error, {}) end`,
	"recursion":            `local function f() return 1 + f() end f()`,
	"recursion by pcall":   `local function f() pcall(f) pcall(f) end f()`,
	"tail calls":           `local function f() return f() end f()`,
	"recursion by gsub":    `local function f() return (("a"):gsub(".", f)) end f()`,
	"recursion by sort":    `local function f() table.sort({ 1, 2 }, f) end f()`,
	"recursion by require": `package.preload.m = function() return require("m") end require("m")`,
	"growing arguments":    `local function f(...) return f(1, ...) end f()`,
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
	"far index":            `local t = {} t[6e7] = 1`,
	"far insert":           `table.insert({}, 6e7, 1)`,
	"far constructor":      `return { [6e7] = 1 }`,
	"front insert":         `local t = {} while true do table.insert(t, 1, 1) end`,
	"table chain":          `local t while true do local n = {} n.p = t t = n end`,
	"closure chain":        `local f while true do local g = f f = function() return g end end`,
	"arg chain":            `local function pack(...) return arg end local t while true do t = pack(t) end`,
	"iterator chain":       `local t = {} while true do t[#t + 1] = ("a"):gmatch(".") end`,
	"backtracking":         `return (("a"):rep(5000)):find("a*a*a*a*a*b")`,
	"lazy backtracking":    long + `while true do s:match("(.-)b") end`,
	"long capture":         long + `while true do s:match("(.*)") end`,
	"optional items":       `return (("a"):rep(200)):match(("a?"):rep(200) .. ("a"):rep(200) .. "b")`,
	"balance":              `return (("("):rep(900000)):find("%b()")`,
	"plain find":           long + `local p = ("a"):rep(400000) .. "b" while true do s:find(p, 1, true) end`,
	"gsub growth":          long + `return (s:gsub(".", s))`,
	"format repeats":       long + `return string.format(("%[1]s"):rep(2000), s)`,
	"format widths":        `return string.format(("%999999[1]d"):rep(1000), 1)`,
	"sorting long strings": long + `local t = {} for i = 1, 50000 do t[i] = s end s = s .. "b" for i = 1, 50000, 2 do t[i] = s end while true do table.sort(t) end`,
	"comparing":            long + `local r = s:lower() while s == r do end`,
	"long keys":            long + `local t = {} for i = 1, 20 do t[i .. ""] = 1 end while true do t[s] = 1 end`,
	"concat":               long + `local t = {} for i = 1, 5000 do t[i] = s end return table.concat(t)`,
	"tonumber":             `local s = ("1"):rep(900000) while true do tonumber(s) end`,
	"date":                 `while true do os.date(("%c"):rep(400000)) end`,
	"unpack":               `return unpack({}, 1, 1e9)`,
	"bytes":                long + `return s:byte(1, -1)`,
	"print":                long + `while true do print(s) end`,
	"deep result":          `local t = { 1 } for i = 1, 1e4 do t = { t } end return t`,
	"doubling result":      doubled + `return t`,
	"repeated input":       `local t = {} for i = 1, 300000 do t[i] = obj.template end return t`,
	"repeated string":      long + `local t = {} for i = 1, 5000 do t[i] = s end return t`,
	"doubling template":    doubled + `return kube.accuratePodRequirements({ spec = t })`,
	"requirements":         `local t = {} while true do t[#t + 1] = kube.accuratePodRequirements(obj.template) end`,
	"dependencies":         `local t = {} while true do t[#t + 1] = kube.getPodDependencies(obj.template, "n") end`,
	"quantities":           `while true do kube.resourceAdd("1e400", "1e-9") end`,
	"paths":                doubled + `return kit.all(t, ("[]"):rep(60))`,
	"writing paths":        doubled + `kit.set(t, ("[]"):rep(60) .. ".a", nil)`,
	"making paths":         `kit.set({}, ("{a,b}."):rep(60) .. "c", 1)`,
	"cyclic rules":         `local r, s = {}, {} r.a, r.b, s.a, s.b = r, r, s, s while true do pcall(kit.aggregate, obj, { { status = s } }, r) end`,
	"merging":              doubled + `kit.aggregate(obj, { { status = { a = { t } } } }, { a = "union" })`,
	"scanning emptied":     emptied + `kit.aggregate(obj, many({ a = e }), { a = "first" })`,
	"picking emptied":      emptied + `kit.pick(e, ("* "):rep(400000))`,
	"long extremes":        long + manyMembers + `local items = many({ a = s }) while true do kit.aggregate(obj, items, { a = "max" }) end`,
	"long generations":     manyMembers + `local items = many({ resourceTemplateGeneration = ("0"):rep(900000) }) while true do kit.caughtUp(obj, items) end`,
	"extending":            `local s = "" while true do s = s .. ("x"):rep(2000) end`,
	"extending by format":  `local s = "" while true do s = ("%s%2000d"):format(s, 1) end`,
	"nested source":        "return " + strings.Repeat("{", 1<<20-1000),
	"nested blocks":        strings.Repeat("do ", 300000),
	"long sum":             "return obj" + strings.Repeat("+1", 20000),
	"long path":            "return obj" + strings.Repeat(".a", 400000),
	"long calls":           "return obj" + strings.Repeat("()", 400000),
	"negations":            "return " + strings.Repeat("not ", 200000) + "obj",
	"constants":            "return {" + numbered(30000, "%d.5,") + "}",
	"functions":            strings.Repeat("f=function()end ", 60000) + "while true do end",
	"labels":               numbered(50000, "::l%d:: "),
	"long source":          strings.Repeat(" ", 1<<20),
}

func runAway(tb testing.TB, body string, opts ...lua.Option) error {
	source, err := sourceOf(`local kube, kit = require("kube"), require("kit")
		function InterpretHealth() return true end
		local function body(obj) `+body+`
		end function Retain(obj) obj.result = body(obj) return obj end`, opts...)
	if err != nil {
		return err
	}
	in := interpreter.New(source)
	obj := widget(tb, `{"template": {"spec": {"serviceAccountName": "robot", "nodeSelector": {"a": "b"}}}}`)
	_, err = in.Retain(context.Background(), obj, obj)
	return err
}

func TestRunawaysEndAtALimit(t *testing.T) {
	for name, body := range runaways {
		t.Run(name, func(t *testing.T) {
			err := runAway(t, body, lua.WithTimeLimit(100*time.Millisecond))
			require.ErrorIs(t, err, interpreter.ErrLimitExceeded)
			require.ErrorContains(t, err, `customization "widgets"`)
			require.Less(t, len(err.Error()), 5000)
			examples{`return 1`: `1`}.run(t, `{}`)
		})
	}
}

// BenchmarkRunaways shows how long each takes to stop under the default limits, and the most memory in use meanwhile.
func BenchmarkRunaways(b *testing.B) {
	for name, body := range runaways {
		b.Run(name, func(b *testing.B) {
			runtime.GC()
			done, peak := make(chan struct{}), uint64(0)
			var watcher sync.WaitGroup
			watcher.Go(func() {
				samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
				for {
					metrics.Read(samples)
					peak = max(peak, samples[0].Value.Uint64()+samples[1].Value.Uint64())
					select {
					case <-done:
						return
					case <-time.After(time.Millisecond):
					}
				}
			})
			for b.Loop() {
				require.ErrorIs(b, runAway(b, body), interpreter.ErrLimitExceeded)
			}
			close(done)
			watcher.Wait()
			b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
		})
	}
}

func TestCancellationIsNotALimit(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	in := running(t, `function InterpretHealth() require("test").cancel() while true do pcall(error) end end`, lua.WithFunction("test", "cancel", cancel))
	_, err := in.InterpretHealth(ctx, widget(t, `{}`))
	require.ErrorIs(t, err, context.Canceled)
	require.NotErrorIs(t, err, interpreter.ErrLimitExceeded)
}

func TestLimitsAreOptions(t *testing.T) {
	for body, option := range map[string]lua.Option{
		`return ("x"):rep(10000)`:                  lua.WithMemoryLimit(9000),
		`return ("y"):rep(10000)`:                  lua.WithResultSizeLimit(9000),
		`return { { { 1 } } }`:                     lua.WithResultDepthLimit(3),
		`return ((((((1))))))`:                     lua.WithScriptDepthLimit(5),
		`return 1`:                                 lua.WithScriptSizeLimit(50),
		`return { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 }`: lua.WithConstantsLimit(9),
	} {
		require.NoError(t, runAway(t, body, lua.WithTimeLimit(patience)), body)
		require.ErrorIs(t, runAway(t, body, option), interpreter.ErrLimitExceeded, body)
	}
	_, err := sourceOf("", lua.WithMemoryLimit(0))
	require.ErrorContains(t, err, "must be positive")
}
