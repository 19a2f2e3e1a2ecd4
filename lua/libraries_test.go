package lua_test

import (
	"testing"

	"github.com/kinterpret/kinterpret/internal/testing/luatest"
)

func TestLua51(t *testing.T) {
	luatest.Examples{
		`local a, b = 1, 2 a, b = b, a return { a, b }`:                                                                `[2,1]`,
		`local n = 0 local function add() n = n + 1 end pcall(error, "x") add() return n`:                              `1`,
		`return { pcall(error, { code = 1 }) }`:                                                                        `[false,{"code":1}]`,
		`return { pcall(function() error("no") end) }`:                                                                 `[false,"\u003cstring\u003e:1: no"]`,
		`return { xpcall(function() error("no", 0) end, string.upper) }`:                                               `[false,"NO"]`,
		`local function f(...) return arg.n end return f(1, nil)`:                                                      `2`,
		`return { ("hello world"):gsub("o", "0") }`:                                                                    `["hell0 w0rld",2]`,
		`return (("a=1,b=2"):gsub("(%w)=(%w)", "%2=%1"))`:                                                              `"1=a,2=b"`,
		`return (("$a $b"):gsub("%$(%w)", { a = 1 }))`:                                                                 `"1 $b"`,
		`return (("abc"):gsub("", "-"))`:                                                                               `"-a-b-c-"`,
		`return (("abc"):gsub(".", function(c) return c:upper() end, 2))`:                                              `"ABc"`,
		`return { ("f(a(b))"):find("%b()") }`:                                                                          `[2,7]`,
		`return { ("THE (quick) fox"):match("%f[%a]%l+()") }`:                                                          `[11]`,
		`local t = {} for k, v in ("a=1 b=2"):gmatch("(%w)=(%w)") do t[k] = v end return t`:                            `{"a":"1","b":"2"}`,
		`return ("ab"):rep(3)`:                                                                                         `"ababab"`,
		`return { ("abc"):byte() }`:                                                                                    `[97]`,
		`return string.format("%d %5.1f %s %q %x", 3, 1.25, true, "a", 255)`:                                           `"3   1.2 true \"a\" ff"`,
		`return string.format("%s %s %d%%", 3, nil, 5)`:                                                                `"3 nil 5%"`,
		`return tostring(1e15) .. " " .. 2.5`:                                                                          `"1000000000000000 2.5"`,
		`return os.date("!%a %x %H:%M %Q", 86400 + 60)`:                                                                `"Fri 01/02/70 00:01 %Q"`,
		`return os.date("!*t", 86400).yday`:                                                                            `2`,
		`return os.time({ year = 2020, month = 1, day = 2 }) - os.time({ year = 2020, month = 1, day = 1, hour = 0 })`: `129600`,
		`return io or debug or coroutine or channel or "absent"`:                                                       `"absent"`,
		`return require("string") == string`:                                                                           `true`,
		`package.preload.mine = function() return 7 end return require("mine")`:                                        `7`,
		`return require("io")`:                                                                                         `error: module io not found`,
		`return setmetatable({}, {})`:                                                                                  `error: setmetatable is not available`,
		`return loadstring("return 1")`:                                                                                `error: loadstring is not available`,
		`return obj.missing.field`:                                                                                     `error: line 1: attempt to index`,
		`return ("x"):find("[")`:                                                                                       `error: malformed pattern`,
	}.Run(t, `{}`)
}

func TestErrorsNameTheirFunctionAndLine(t *testing.T) {
	luatest.Examples{
		`for _ in ipairs(obj.missing) do end`:                    `error: line 1: bad argument #1 to ipairs (table expected, got nil)`,
		`table.insert(obj.missing, 1)`:                           `error: bad argument #1 to insert (`,
		`string.gmatch(nil)`:                                     `error: bad argument #1 to gmatch (`,
		`kube.accuratePodRequirements(nil)`:                      `error: bad argument #1 to accuratePodRequirements (`,
		`error("#1 to ? (mine)")`:                                `error: #1 to ? (mine)`,
		`return select(2, pcall(error, "no")):sub(9)`:            `":1: no"`,
		`return select(2, pcall(kube.resourceAdd, {})):sub(9)`:   `":1: want a quantity, got a table"`,
		"local n = 1e9 \n pcall(string.rep, 'x', n) \n return 1": `error: line 2: limit exceeded`,
	}.Run(t, `{}`)
}

func TestWhatGopherLuaAccepts(t *testing.T) {
	luatest.Examples{
		`local function f(n, a, ...) local b if n == 0 then return { a, b, ... } end n, b, a = n - 1, ..., a + 1 return f(n, a, b, ...) end
		return f(2, 5, 4)[1]`: `7`,
		`return ("50%"):find("%") or ("a"):find("%b") or "no match"`:                           `"no match"`,
		numbered(185, "local v%d = 1 ") + `return ({ ` + numbered(40, "k%d = v1, ") + `}).k39`: `1`,
	}.Run(t, `{}`)
}

func TestKube(t *testing.T) {
	luatest.Examples{
		`return kube.resourceAdd("500m", "1")`:                                                  `"1500m"`,
		`return kube.resourceAdd("1Gi", "512Mi")`:                                               `"1536Mi"`,
		`return kube.resourceAdd("1G", "1Gi")`:                                                  `"2073741824"`,
		`return kube.resourceAdd(nil, 2, 0.5)`:                                                  `"2500m"`,
		`return kube.resourceAdd()`:                                                             `"0"`,
		`return kube.resourceAdd("")`:                                                           `error: not a quantity`,
		`return kube.resourceAdd("1e999999999")`:                                                `error: exponent`,
		`return kube.resourceAdd({})`:                                                           `error: want a quantity`,
		`return kube.getResourceQuantity("250m")`:                                               `0.25`,
		`return kube.getResourceQuantity("2Ki")`:                                                `2048`,
		`return kube.getResourceQuantity(nil)`:                                                  `0`,
		`return kube.getResourceQuantity()`:                                                     `error: wrong number of arguments`,
		`return kube.getResourceQuantity("-1")`:                                                 `error: negative`,
		`return kube.accuratePodRequirements(obj.template)`:                                     `{"nodeClaim":{"tolerations":[{"key":"k","tolerationSeconds":0}]},"resourceRequest":{"cpu":"2"}}`,
		`return kube.accuratePodRequirements({})`:                                               ``,
		`return kube.accuratePodRequirements({ spec = { nodeSelector = kube.emptyObject() } })`: ``,
		`return kube.accuratePodRequirements(nil)`:                                              `error: table expected`,
		`return kube.accuratePodRequirements({ spec = { containers = "x" } })`:                  `error: spec.containers: want a list`,
		`local t = {} for i = 1, 400 do t[i] = { restartPolicy = "Always", resources = { limits = { ["a.io/r" .. i] = 1 } } } end
		return kube.accuratePodRequirements({ spec = { initContainers = t } })`: `error: spec.initContainers: their number times`,
		`return kube.getPodDependencies(obj.template, nil)`:            `[{"apiVersion":"v1","kind":"ServiceAccount","name":"robot","namespace":"default"}]`,
		`return kube.getPodDependencies(obj.template, 7)[1].namespace`: `"7"`,
		`return kube.getPodDependencies({}, "shop")`:                   ``,
		`return kube.getPodDependencies(obj.template)`:                 `error: wrong number of arguments`,
		`return kube.next()`: ``,
	}.Run(t, `{"template": {"spec": {"serviceAccountName": "robot", "tolerations": [{"key": "k", "tolerationSeconds": 0}],
		"containers": [{"resources": {"limits": {"cpu": 2}}}]}}}`)
}
