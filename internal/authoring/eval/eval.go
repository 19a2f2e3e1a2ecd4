// Package eval gives the value of a Lua expression for an object. The expression
// runs inside a hook, so that it meets the values, libraries and limits that a script would.
package eval

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

// hook keeps the expression on its own lines. A status must be a table, and
// loses the empty tables in it, so the value is wrapped and its type told.
const hook = `local kit, kube = require("kit"), require("kube") local function evaluate(obj, ...) return %s
end
function ReflectStatus(obj)
  local value = evaluate(obj)
  return { value = value, type = type(value) }
end`

// Expression is a compiled expression.
type Expression struct {
	interpreter *interpreter.Interpreter
	modules     modules.Set
}

// Compile fails unless text is an expression.
func Compile(text string, shared modules.Set) (*Expression, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the expression is empty")
	}
	// By itself it cannot close the function that it is put into.
	err := lua.Compiles("return " + text)
	if err != nil {
		return nil, fmt.Errorf("expression: %w", err)
	}
	c := &v1alpha1.ResourceInterpreterCustomization{}
	c.Spec.Target = v1alpha1.CustomizationTarget{APIVersion: kinds.Any, Kind: kinds.Any}
	c.Spec.Customizations.SetScript(v1alpha1.InterpreterOperationInterpretStatus, fmt.Sprintf(hook, text))
	source, err := lua.NewSource([]*v1alpha1.ResourceInterpreterCustomization{c}, shared.Options()...)
	if err != nil {
		return nil, err
	}
	return &Expression{interpreter: interpreter.New(source), modules: shared}, nil
}

// Evaluate returns the expression's JSON value, and what it printed, also if it fails.
func (e *Expression) Evaluate(ctx context.Context, obj *unstructured.Unstructured) (value any, printed []string, err error) {
	var trace interpreter.Trace
	status, err := e.interpreter.ReflectStatus(ctx, obj, interpreter.WithTrace(&trace))
	if err != nil {
		return nil, trace.Output, e.withoutHook(err)
	}
	content, err := jsonvalue.Parse(status.Raw)
	wrapped, _ := content.(map[string]any)
	value = wrapped["value"]
	if value == nil && wrapped["type"] == "table" {
		value = map[string]any{}
	}
	return value, trace.Output, err
}

// withoutHook words an error without the hook and its status, which the user did not write.
func (e *Expression) withoutHook(err error) error {
	failure, ok := errors.AsType[*lua.Error](err)
	if !ok {
		return err
	}
	cause := failure.Err
	_, inValue := errors.AsType[*jsonvalue.FieldError](cause)
	if inValue {
		cause = errors.New(strings.TrimPrefix(cause.Error(), "status."))
	}
	return e.modules.Locate(&lua.Error{Err: cause})
}
