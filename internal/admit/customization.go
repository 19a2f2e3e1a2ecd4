// Package admit holds the rules that admission applies to customizations
// and webhook configurations, for commands that apply them without a server.
package admit

import (
	"context"
	"fmt"

	"golang.org/x/sync/semaphore"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/lua"
)

// Customization returns the first reason to refuse c beside others, and
// warnings about what is accepted but cannot work. No script is run, and none is begun once ctx has ended.
func Customization(ctx context.Context, c *v1alpha1.ResourceInterpreterCustomization, others []*v1alpha1.ResourceInterpreterCustomization) (warnings []string, err error) {
	conflicts := Conflicts(c, others)
	if len(conflicts) > 0 {
		return nil, conflicts[0]
	}
	for _, op := range operation.All() {
		script := c.Spec.Customizations.Script(op)
		if script == "" {
			continue
		}
		var fault error
		err := inTurn(ctx, script, func() { fault = lua.Compiles(script) })
		if fault != nil {
			return nil, fmt.Errorf("InterpreterOperation(%s) Lua script error: %w", op, fault)
		}
		if err != nil {
			return nil, err
		}
	}
	return CustomizationWarnings(ctx, c), ctx.Err()
}

// scriptRoom bounds the Lua that is being compiled in the process, since its tree takes a hundred times its text.
const scriptRoom = 1 << 20

var compiling = semaphore.NewWeighted(scriptRoom)

// inTurn calls work once there is room for a script, unless ctx has ended.
func inTurn(ctx context.Context, script string, work func()) error {
	size := int64(min(len(script), scriptRoom))
	err := compiling.Acquire(ctx, size)
	if err != nil {
		return err
	}
	defer compiling.Release(size)
	work()
	return nil
}

// CustomizationWarnings says what cannot work in a customization whose scripts compile. It leaves some out if ctx ends.
func CustomizationWarnings(ctx context.Context, c *v1alpha1.ResourceInterpreterCustomization) []string {
	var warnings []string
	for _, fault := range TargetFaults(c.Spec.Target) {
		warnings = append(warnings, fault.Message)
	}
	for _, op := range operation.All() {
		script := c.Spec.Customizations.Script(op)
		isDefined := true
		if script != "" {
			_ = inTurn(ctx, script, func() { isDefined = lua.Defines(script, op) })
		}
		if !isDefined {
			warnings = append(warnings, fmt.Sprintf("spec.customizations.%s.luaScript does not define the function %s", op.Field(), op.Function()))
		}
	}
	return warnings
}
