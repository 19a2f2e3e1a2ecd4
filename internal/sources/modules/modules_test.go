package modules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func sharingFolder(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"rules/w.yaml":             clitest.SharingRules,
		"rules/sizes.lua":          "\ufeff" + strings.ReplaceAll(clitest.SizesModule, "\n", "\r\n"),
		"rules/testdata/case.yaml": "operation: InterpretReplica\nobservedObj: " + clitest.PlainWidget + "output: {replica: 42}\n",
		"w.yaml":                   clitest.PlainWidget,
		"zero.yaml":                strings.Replace(clitest.PlainWidget, "21", "0", 1),
	})
}

func TestEveryCommandTakesModules(t *testing.T) {
	sharingFolder(t)
	for command, want := range map[string]string{
		"describe -f rules w.yaml":     "42",
		"deps -f rules w.yaml -o json": "nodes",
		"kinds -f rules demo":          "customizations",
		"interpret -f rules --operation InterpretReplica --observed-file w.yaml": "42",
		"interpret -f rules --check":                           "PASS",
		"test rules --coverage":                                "rules/sizes.lua:4",
		"check --strict rules":                                 "",
		"eval require('sizes').twice(4) w.yaml":                "8",
		"webhook-config -f rules --url https://127.0.0.1:9443": "InterpretReplica",
	} {
		args := strings.Fields(command)
		assert.Contains(t, clitest.Run(t, append(args, "--module", "sizes=rules/sizes.lua")...).Succeeded(t), want, command)
		assert.Contains(t, clitest.Run(t, append(args, "--module", "sizes=gone.lua")...).Failed(t), "module sizes: gone.lua: ", command)
	}
	assert.Contains(t, clitest.Run(t, "check", "rules", "--module", "sizes=./rules/sizes.lua").Stderr, "checked: 2,")
}

func TestAMissingModuleRefusesTheSet(t *testing.T) {
	sharingFolder(t)
	for _, args := range slices.Concat(clitest.CommandsWithFilename(t), [][]string{{"test"}, {"check"}, {"describe"}}) {
		result := clitest.Run(t, append(args, "rules")...)
		assert.Regexp(t, `rules/w.yaml:9: .*the module "sizes"`, result.Failed(t)+result.Stdout, args)
	}
}

func TestModuleErrorsNameFileAndLine(t *testing.T) {
	sharingFolder(t)
	assert.Regexp(t, `rules/sizes.lua:4: .*w.yaml:10: .*no size`, clitest.Run(t, "describe", "-f", "rules", "zero.yaml", "--module", "sizes=rules/sizes.lua").Failed(t))
}

func TestModulesThatCannotLoad(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"w.yaml":     clitest.PlainWidget,
		"syntax.lua": "local a\nreturn )",
		"latin.lua":  "\n-- caf\xe9",
		"a.lua":      "\nreturn { require('a') }",
		"b.lua":      "\n\nlocal b = require 'b'",
		"lazy.lua":   "local ok = pcall(require, 'none')\nreturn { get = function() return require('a') end }",
		"late.lua":   "local function load(name)\nreturn (require(name))\nend\nreturn load(...)",
		"early.lua":  "package.loaded.a = {}\nreturn require('a')",
	})
	for modules, want := range map[string]string{
		"a=syntax.lua":          "syntax.lua:2: module a: ",
		"a=latin.lua":           "latin.lua:2: not text in UTF-8",
		"a=a.lua":               "a.lua:2: module a: it requires itself: a -> a",
		"a=b.lua,b=a.lua":       "a.lua:2: module b: it requires itself: b -> a -> b",
		"a=b.lua":               `b.lua:3: module a: the module "b" is missing`,
		"a.lua":                 "want NAME=FILE",
		"=a.lua":                "want NAME=FILE",
		"kit=lazy.lua":          "the name kit is reserved",
		"string=lazy.lua":       "the name string is reserved",
		"a=lazy.lua,a=lazy.lua": "given twice",
	} {
		assert.Contains(t, clitest.Run(t, "eval", "1", "w.yaml", "--module", modules).Failed(t), want, modules)
	}
	assert.Regexp(t, "late.lua:2: .*module a requires itself", clitest.Run(t, "eval", "require('a')", "w.yaml", "--module", "a=late.lua").Failed(t))
	for _, modules := range []string{"a=lazy.lua", "a=early.lua"} {
		assert.Equal(t, "\"table\"\n", clitest.Run(t, "eval", "type(require('a'))", "w.yaml", "--module", modules).Succeeded(t))
	}
}

func TestCheckKnowsWhatModulesDefine(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"w.yaml":    clitest.CheckedHead + "    retention:\n      luaScript: require('outer') print(limit)\n",
		"outer.lua": "require('inner')\nlimit = 3\nprint(typo)",
		"inner.lua": "function Retain(desired) return desired end",
	})
	result := clitest.Run(t, "check", "w.yaml", "--module", "outer=outer.lua", "--module", "inner=inner.lua")
	result.Failed(t)
	require.Equal(t, "outer.lua:3: error: nothing sets the global typo, so it is nil [global]\n", result.Stdout)
}
