// Package admit holds the rules that admission applies to customizations
// and webhook configurations, for commands that apply them without a server.
package admit

import (
	"fmt"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/lua"
)

// Customization returns the first reason to refuse c beside others, and
// warnings about what is accepted but cannot work. No script is run.
func Customization(c *v1alpha1.ResourceInterpreterCustomization, others []*v1alpha1.ResourceInterpreterCustomization) (warnings []string, err error) {
	conflicts := Conflicts(c, others)
	if len(conflicts) > 0 {
		return nil, conflicts[0]
	}
	for _, op := range operation.All() {
		script := c.Spec.Customizations.Script(op)
		if script != "" {
			err := lua.Compiles(script)
			if err != nil {
				return nil, fmt.Errorf("InterpreterOperation(%s) Lua script error: %w", op, err)
			}
		}
	}
	return CustomizationWarnings(c), nil
}

// CustomizationWarnings says what cannot work in a customization whose scripts compile.
func CustomizationWarnings(c *v1alpha1.ResourceInterpreterCustomization) []string {
	var warnings []string
	for _, fault := range TargetFaults(c.Spec.Target) {
		warnings = append(warnings, fault.Message)
	}
	for _, op := range operation.All() {
		script := c.Spec.Customizations.Script(op)
		if script != "" && !lua.Defines(script, op) {
			warnings = append(warnings, fmt.Sprintf("spec.customizations.%s.luaScript does not define the function %s", op.Field(), op.Function()))
		}
	}
	return warnings
}
