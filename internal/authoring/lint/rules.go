package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/kinterpret/kinterpret/internal/lua/kit"
	"github.com/kinterpret/kinterpret/internal/spelling"
)

// rulePositions says which argument of a function of kit is a merge rule.
var rulePositions = map[string]int{"aggregate": 2, "merge": 3, "statusHooks": 0}

// checkRuleArgument checks the merge rules in a call of kit.
func (a *analysis) checkRuleArgument(call *ast.FuncCallExpr) {
	member, isMember := call.Func.(*ast.AttrGetExpr)
	if !isMember || a.libraryOf(member.Object) != "kit" {
		return
	}
	name, _ := literal(member.Key)
	position, takesRule := rulePositions[name]
	if takesRule {
		a.checkRule(nth(call.Args, position).expr)
	}
}

func (a *analysis) checkRule(rule ast.Expr) {
	if a.checkedRules[rule] {
		return
	}
	a.checkedRules[rule] = true
	found := a.literalsOf(rule)
	a.checkWords(found, "rule", kit.RuleNames)
	for _, fields := range found.tables {
		if len(fields.items()) > 0 {
			a.checkRuleWithOptions(fields)
			continue
		}
		for _, field := range fields {
			a.checkFieldRule(field)
		}
	}
}

// checkFieldRule passes over rules.phase.default = "x", which looks like a rule for the field "default".
func (a *analysis) checkFieldRule(field *ast.Field) {
	if !a.partial[field.Value] {
		a.checkRule(field.Value)
	}
}

// checkRuleWithOptions checks {rule, arguments..., option = value}.
func (a *analysis) checkRuleWithOptions(rule table) {
	items := rule.items()
	a.checkRule(items[0])
	name, _ := literal(items[0])
	switch name {
	case "byKey":
		a.checkRule(nth(items, 2).expr)
	case "conditions":
		for _, policies := range a.literalsOf(nth(items, 1).expr).tables {
			for _, policy := range policies {
				a.checkWords(a.literalsOf(policy.Value), "policy", kit.PolicyNames)
			}
		}
	}
	for _, field := range rule {
		option, isConstant := literal(field.Key)
		if isConstant {
			a.checkWord(lineOfField(field), "option", option, kit.OptionNames)
		}
	}
}

func (a *analysis) checkWords(found literals, what string, known []string) {
	for _, word := range found.texts {
		a.checkWord(word.Line(), what, word.Value, known)
	}
}

func (a *analysis) checkWord(line int, what, word string, known []string) {
	if !slices.Contains(known, word) {
		hint := cmp.Or(spelling.Hint(word, known), "; there are "+strings.Join(known, ", "))
		a.report(line, RuleMerge, fmt.Sprintf("kit has no %s %.64q%s", what, word, hint))
	}
}
