// Package lint finds mistakes in customizations without running them.
package lint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/admit"
	"github.com/kinterpret/kinterpret/internal/crd"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
	"github.com/kinterpret/kinterpret/internal/spelling"
)

// Rule names a kind of mistake.
type Rule string

// The rules.
const (
	RuleTarget   Rule = "target"
	RuleKey      Rule = "key"
	RuleConflict Rule = "conflict"
	RuleSyntax   Rule = "syntax"
	RuleFunction Rule = "function"
	RuleFolded   Rule = "folded-comment"
	RuleGlobal   Rule = "global"
	RuleBlocked  Rule = "blocked"
	RuleMember   Rule = "member"
	RuleModule   Rule = "module"
	RuleRequire  Rule = "require"
	RuleField    Rule = "field"
	RuleSelector Rule = "selector"
	RuleResult   Rule = "result"
	RuleState    Rule = "state"
	RulePhase    Rule = "phase"
	RuleMode     Rule = "mode"
	RuleRelation Rule = "relation"
	RuleMerge    Rule = "merge-rule"
)

// Severity is "warning" for the rules that cannot be sure or find what a call accepts, and "error" for the rest.
func (r Rule) Severity() string {
	if slices.Contains([]Rule{RuleModule, RuleField, RuleResult, RuleState}, r) {
		return "warning"
	}
	return "error"
}

// Finding is one mistake.
type Finding struct {
	File          string                        `json:"file"`
	Line          int                           `json:"line"`
	Severity      string                        `json:"severity"`
	Rule          Rule                          `json:"rule"`
	Customization string                        `json:"customization,omitempty"`
	Operation     v1alpha1.InterpreterOperation `json:"operation,omitempty"`
	Message       string                        `json:"message"`
}

// note is a mistake at a line of a script, or of a file.
type note struct {
	line    int
	rule    Rule
	message string
}

func (n note) in(file string, line int) Finding {
	return Finding{File: file, Line: line, Severity: n.rule.Severity(), Rule: n.rule, Message: n.message}
}

// LuaFile checks a script or a module that stands in a file of its own.
func LuaFile(name, text string, shared ...modules.Module) (findings []Finding) {
	for _, n := range script(text, "", nil, analyzeModules(shared)) {
		findings = append(findings, n.in(name, n.line))
	}
	return sorted(findings)
}

// Customizations returns the findings of each customization. Fields are checked for the kinds that crds define.
func Customizations(all []manifest.Customization, crds []crd.Definition, shared ...modules.Module) [][]Finding {
	byTarget := map[v1alpha1.CustomizationTarget][]*v1alpha1.ResourceInterpreterCustomization{}
	for _, c := range all {
		byTarget[c.Value.Spec.Target] = append(byTarget[c.Value.Spec.Target], c.Value)
	}
	analyzed := analyzeModules(shared)
	findings := make([][]Finding, len(all))
	for i, c := range all {
		one := customization{Customization: c}
		one.checkTarget()
		one.checkKeys()
		one.checkConflicts(byTarget[c.Value.Spec.Target])
		one.checkScripts(schemasFor(c.Value.Spec.Target, crds), analyzed)
		findings[i] = sorted(one.findings)
	}
	return findings
}

func sorted(findings []Finding) []Finding {
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message)) })
	return slices.Compact(findings)
}

type customization struct {
	manifest.Customization
	findings []Finding
}

func (c *customization) add(op v1alpha1.InterpreterOperation, n note) {
	finding := n.in(c.Document.File.Name, n.line)
	finding.Customization, finding.Operation = c.Value.Name, op
	c.findings = append(c.findings, finding)
}

func (c *customization) checkTarget() {
	for _, fault := range admit.TargetFaults(c.Value.Spec.Target) {
		c.add("", note{c.Document.LineOf("spec", "target", fault.Field), RuleTarget, fault.Message})
	}
}

// checkKeys finds the keys that an API server would drop without a word.
func (c *customization) checkKeys() {
	spec := jsonvalue.Read(c.Document.Content).Get("spec")
	unknown := func(object jsonvalue.Field, known []string, report func(key string)) {
		for _, key := range slices.Sorted(maps.Keys(object.Object())) {
			if !slices.Contains(known, key) {
				report(key)
			}
		}
	}
	specKeys := []string{"target", "customizations"}
	unknown(spec, specKeys, func(key string) {
		c.add("", note{c.Document.LineOf("spec", key), RuleKey, fmt.Sprintf("spec has the unknown key %.64q%s", key, spelling.Hint(key, specKeys))})
	})
	var hookKeys []string
	for _, op := range operation.All() {
		hookKeys = append(hookKeys, op.Field())
		unknown(spec.Get("customizations", op.Field()), []string{"luaScript"}, func(key string) {
			line := c.Document.LineOf("spec", "customizations", op.Field(), key)
			c.add(op, note{line, RuleKey, fmt.Sprintf("unknown key %.64q; did you mean luaScript?", key)})
		})
	}
	unknown(spec.Get("customizations"), hookKeys, func(key string) {
		op, hint := meantHook(key), ""
		if op != "" {
			hint = "; did you mean " + op.Field() + "?"
		}
		c.add(op, note{c.Document.LineOf("spec", "customizations", key), RuleKey, fmt.Sprintf("unknown hook key %.64q%s", key, hint)})
	})
}

// meantHook also recognizes an operation's or a function's name in place of the key.
func meantHook(key string) v1alpha1.InterpreterOperation {
	byName := map[string]v1alpha1.InterpreterOperation{}
	for _, op := range operation.All() {
		byName[op.Field()], byName[op.Function()], byName[string(op)] = op, op, op
	}
	return byName[spelling.Closest(key, slices.Sorted(maps.Keys(byName)))]
}

func (c *customization) checkConflicts(sameTarget []*v1alpha1.ResourceInterpreterCustomization) {
	reported := map[v1alpha1.InterpreterOperation]bool{}
	for _, conflict := range admit.Conflicts(c.Value, sameTarget) {
		op := conflict.Operation
		if !reported[op] {
			reported[op] = true
			c.add(op, note{c.Document.LineOf("spec", "customizations", op.Field()), RuleConflict, conflict.Error()})
		}
	}
}

func (c *customization) checkScripts(root *schemas, shared analyzedModules) {
	for _, op := range operation.All() {
		text := c.Value.Spec.Customizations.Script(op)
		if text == "" {
			continue
		}
		fileLine := c.Document.TextLines(manifest.ScriptPath(op)...)
		for _, n := range script(text, op, root, shared) {
			n.line = fileLine(n.line)
			c.add(op, n)
		}
		for _, n := range swallowedCode(c.Document, manifest.ScriptPath(op)) {
			c.add(op, n)
		}
	}
}
