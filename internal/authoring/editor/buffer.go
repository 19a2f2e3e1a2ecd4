// Package editor lets a person edit a customization as one Lua file.
package editor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
)

// The markers are karmadactl's, but for docMarker, whose lines are not saved.
const (
	nameMarker       = "---@name:"
	apiVersionMarker = "---@apiVersion:"
	kindMarker       = "---@kind:"
	ruleMarker       = "---@rule:"
	docMarker        = "---@doc:"
)

const header = `-- The lines after each rule marker are that hook's script; without any, the hook is removed.
-- Comments above the first rule are not saved. Save an empty file to cancel.
`

// render fails on a customization that would not read back as it is.
func render(c *v1alpha1.ResourceInterpreterCustomization, withDocs bool) (string, error) {
	var text strings.Builder
	fmt.Fprintf(&text, "%s%s %s\n%s %s\n%s %s\n", header, nameMarker, c.Name, apiVersionMarker, c.Spec.Target.APIVersion, kindMarker, c.Spec.Target.Kind)
	for _, op := range operation.All() {
		fmt.Fprintln(&text, ruleMarker, op)
		if withDocs {
			fmt.Fprintln(&text, docMarker, "function", op.Function()+operation.Named(op).Usage)
		}
		text.WriteString(asShown(c.Spec.Customizations.Script(op)))
	}
	again, err := parse(text.String(), c)
	if err != nil || !isSame(again, c) {
		return "", fmt.Errorf("customization %q holds a line that starts like a marker (---@), or a line break or outer spaces in its name or target: edit its YAML instead", c.Name)
	}
	return text.String(), nil
}

// asShown is a script with plain line endings, the last included.
func asShown(script string) string {
	script = strings.ReplaceAll(script, "\r\n", "\n")
	if strings.TrimSpace(script) == "" {
		return ""
	}
	return strings.TrimRight(script, "\n") + "\n"
}

func isSame(a, b *v1alpha1.ResourceInterpreterCustomization) bool {
	return a.Name == b.Name && a.Spec.Target == b.Spec.Target && !slices.ContainsFunc(operation.All(), func(op v1alpha1.InterpreterOperation) bool {
		return a.Spec.Customizations.Script(op) != b.Spec.Customizations.Script(op)
	})
}

// parse returns a copy of original as text describes it. A script that was not touched keeps its exact bytes.
func parse(text string, original *v1alpha1.ResourceInterpreterCustomization) (*v1alpha1.ResourceInterpreterCustomization, error) {
	c := original.DeepCopy()
	fields := map[string]*string{nameMarker: &c.Name, apiVersionMarker: &c.Spec.Target.APIVersion, kindMarker: &c.Spec.Target.Kind}
	scripts := map[v1alpha1.InterpreterOperation]*strings.Builder{}
	var script *strings.Builder
	for line := range strings.Lines(text) {
		trimmed := strings.TrimSpace(line)
		label, value, _ := strings.Cut(trimmed, ":")
		switch marker, value := label+":", strings.TrimSpace(value); {
		case marker == ruleMarker:
			op := v1alpha1.InterpreterOperation(value)
			if op.Field() == "" || scripts[op] != nil {
				return nil, fmt.Errorf("the rule %.64q is unknown or comes twice; the rules are %v", value, operation.All())
			}
			script = &strings.Builder{}
			scripts[op] = script
		case marker == docMarker:
		case script != nil:
			script.WriteString(line)
		case fields[marker] != nil:
			*fields[marker] = value
		case trimmed != "" && !strings.HasPrefix(trimmed, "--"):
			return nil, fmt.Errorf("%.64q stands before the first %s marker", trimmed, ruleMarker)
		}
	}
	for _, op := range operation.All() {
		edited := ""
		if scripts[op] != nil {
			edited = asShown(scripts[op].String())
		}
		if edited != asShown(c.Spec.Customizations.Script(op)) {
			c.Spec.Customizations.SetScript(op, edited)
		}
	}
	return c, nil
}

// isEmpty holds for a buffer with nothing but blank lines and plain comments.
func isEmpty(text string) bool {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" && (!strings.HasPrefix(line, "--") || strings.HasPrefix(line, "---@")) {
			return false
		}
	}
	return true
}
