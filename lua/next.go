package lua

import (
	"errors"
	"fmt"

	glua "github.com/yuin/gopher-lua"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/lua/results"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Next asks the later sources once in a call, on their own time. Their failure
// ends the call: a script that caught it would answer without them.
func (c *call) Next(m *vm.Machine) []vm.Value {
	if c.next != nil {
		return c.next
	}
	var err error
	m.Untimed(func() { c.next, err = c.askNext(m) })
	if errors.Is(err, interpreter.ErrNoHook) {
		c.next = []vm.Value{glua.LNil}
	} else if err != nil {
		m.Abort(fmt.Errorf("kube.next: %w", err))
	}
	return c.next
}

func (c *call) askNext(m *vm.Machine) ([]vm.Value, error) {
	rest, opts := c.request.Next()
	ctx, obj := c.ctx, c.request.Object
	object := func(answer *unstructured.Unstructured, err error) ([]vm.Value, error) {
		if err != nil {
			return nil, err
		}
		return []vm.Value{m.Wrap(answer.Object)}, nil
	}
	switch c.script.op {
	case v1alpha1.InterpreterOperationRetain:
		return object(rest.Retain(ctx, obj, c.request.Observed, opts...))
	case v1alpha1.InterpreterOperationReviseReplica:
		return object(rest.ReviseReplica(ctx, obj, int64(c.request.Replicas), opts...))
	case v1alpha1.InterpreterOperationAggregateStatus:
		return object(rest.AggregateStatus(ctx, obj, c.request.Items, opts...))
	case v1alpha1.InterpreterOperationInterpretReplica:
		count, needs, err := rest.GetReplicas(ctx, obj, opts...)
		return []vm.Value{vm.Number(float64(count)), results.Requirements(m, needs.DeepCopy())}, err
	case v1alpha1.InterpreterOperationInterpretComponent:
		components, err := rest.GetComponents(ctx, obj, opts...)
		return []vm.Value{results.Of(m, append([]v1alpha1.Component{}, components...))}, err
	case v1alpha1.InterpreterOperationInterpretDependency:
		references, err := rest.GetDependencies(ctx, obj, opts...)
		list := results.NewDependencies(m)
		results.AppendDependencies(m, list, references...)
		return []vm.Value{list}, err
	case v1alpha1.InterpreterOperationInterpretHealth:
		health, err := rest.InterpretHealth(ctx, obj, opts...)
		return []vm.Value{glua.LBool(health.Healthy), glua.LString(health.State), textOrNil(health.Message)}, err
	default:
		status, err := rest.ReflectStatus(ctx, obj, opts...)
		if err != nil || status == nil {
			return []vm.Value{m.NewObject()}, err
		}
		value, err := statusOf(&vm.RawReader{Machine: m}, status)
		return []vm.Value{value}, err
	}
}
