package definitions

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/authoring/lint"
	kitmodule "github.com/kinterpret/kinterpret/internal/lua/kit"
	kubemodule "github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// captured returns the first group of each match.
func captured(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestEveryMemberIsDefined(t *testing.T) {
	for name, members := range map[string]vm.Module{"kit": kitmodule.Module, "kube": kubemodule.Module} {
		text, err := Of(name)
		require.NoError(t, err)
		assert.Equal(t, []string{name}, captured(`^---@meta (\w+)`, text))
		assert.ElementsMatch(t, slices.Collect(maps.Keys(members)), captured(`(?m)^(?:function )?`+name+`\.(\w+)`, text), "edit %s.lua", name)
		assert.Empty(t, lint.LuaFile(name, text))
	}
}

func TestEveryParameterAndResultHasAType(t *testing.T) {
	for _, function := range captured(`((?:---.*\n)*function .*)`, kit+kube) {
		parameters := captured(`([\w.]+)[,)]`, function[strings.LastIndex(function, "\n"):])
		assert.Equal(t, parameters, captured(`---@param ([\w.]+)`, function), function)
		assert.Contains(t, function, "---@return ")
	}
}

func TestRuleNamesAgreeWithTheManual(t *testing.T) {
	alias := func(name string) []string {
		return captured(`\| "(\w+)"`, captured(`---@alias `+name+`\r?\n((?:---\|.*\n)+)`, kit)[0])
	}
	assert.ElementsMatch(t, kitmodule.RuleNames, alias("kit.RuleName"))
	assert.ElementsMatch(t, kitmodule.PolicyNames, alias("kit.Policy"))

	page, err := os.ReadFile("../../../docs/kit.md")
	require.NoError(t, err)
	documented := func(heading, word string) []string {
		rows := captured(`\| `+heading+` \|.*\n((?:\|.*\n)+)`, string(page))[0]
		words := captured(word, strings.Join(captured(`(?m)^\| (.*?) \|`, rows), " "))
		return slices.Compact(words)
	}
	assert.ElementsMatch(t, kitmodule.RuleNames, documented("Rule", `"(\w+)"`))
	assert.ElementsMatch(t, kitmodule.PolicyNames, documented("Policy", `"(\w+)"`))
	assert.Subset(t, kitmodule.OptionNames, documented("Option", "`(\\w+) ="))
}
