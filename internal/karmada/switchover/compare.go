package switchover

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
)

// callsOf asks about a template and about its members' copies, with inputs on which two different hooks are likely to disagree.
func callsOf(op v1alpha1.InterpreterOperation, sample forecast.Sample) (calls []*operation.Call) {
	for _, obj := range append([]*unstructured.Unstructured{sample.Template}, sample.Members...) {
		call := &operation.Call{Operation: op, Desired: obj, Replicas: 2, StatusItems: sample.Reports}
		if operation.Named(op).Takes(operation.Observed) {
			call.Desired, call.Observed = sample.Template, drifted(obj)
		}
		calls = append(calls, call)
	}
	return calls
}

// drifted returns obj with another value in each field of its spec, so that whatever Retain takes from a member shows.
func drifted(obj *unstructured.Unstructured) *unstructured.Unstructured {
	content := maps.Clone(obj.Object)
	content["spec"] = changed(content["spec"])
	return &unstructured.Unstructured{Object: content}
}

// changed leaves the names by which the items of two lists are paired.
func changed(value any) any {
	switch typed := value.(type) {
	case map[string]any:
		fields := maps.Clone(typed)
		for name, field := range typed {
			if name != "name" {
				fields[name] = changed(field)
			}
		}
		return fields
	case []any:
		items := make([]any, len(typed))
		for i, item := range typed {
			items[i] = changed(item)
		}
		return items
	case string:
		return typed + "0"
	case int64:
		return typed + 1
	case bool:
		return !typed
	default:
		return value
	}
}

var errDiffers = errors.New("its answer differs")

// compare demands the planned answer, or a failure where that is one.
func compare(ctx context.Context, call *operation.Call, planned, server *interpreter.Interpreter) error {
	before, plannedErr := answerTo(ctx, call, planned)
	answered, err := answerTo(ctx, call, server)
	switch {
	case plannedErr != nil && err == nil:
		return fmt.Errorf("it answers where the plan has an error: %w", plannedErr)
	case plannedErr != nil:
		return ctx.Err()
	case err != nil || jsonvalue.Equal(before, answered):
		return err
	}
	// A script may read the clock.
	after, err := answerTo(ctx, call, planned)
	if err == nil && !jsonvalue.Equal(after, answered) {
		return errDiffers
	}
	return err
}

// answerTo returns as much of an answer as the protocol carries: no state or message of health, and nothing for what is empty.
func answerTo(ctx context.Context, call *operation.Call, in *interpreter.Interpreter) (operation.Output, error) {
	result, err := call.Execute(ctx, in)
	if err != nil {
		return nil, err
	}
	result.Health = interpreter.Health{Healthy: result.Health.Healthy}
	output, err := call.Output(result)
	maps.DeleteFunc(output, func(_ string, value any) bool { return jsonvalue.IsEmpty(value) })
	return output, err
}
