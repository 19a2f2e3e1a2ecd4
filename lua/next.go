package lua

import (
	"errors"
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/lua/results"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/operation"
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
		c.next = []vm.Value{c.withoutNext(m)}
	} else if err != nil {
		m.Abort(fmt.Errorf("kube.next: %w", err))
	}
	return c.next
}

// withoutNext is the answer if no later source has the hook. From Divide, nil would leave the cluster out.
func (c *call) withoutNext(m *vm.Machine) vm.Value {
	if c.script.op.Shape == operation.Parts {
		return m.Wrap(c.request.Object.Object)
	}
	return glua.LNil
}

func (c *call) askNext(m *vm.Machine) ([]vm.Value, error) {
	rest, opts := c.request.Next()
	answer, err := operation.CallOf(c.script.op, &c.request).Execute(c.ctx, rest, append(opts, interpreter.ShareUnchanged())...) // A script never writes to its inputs.
	if err != nil {
		return nil, err
	}
	return asReturned(m, c.script.op.Shape, answer)
}

// asReturned gives a result as a script would return it.
func asReturned(m *vm.Machine, shape operation.Shape, r operation.Result) (values []vm.Value, err error) {
	switch shape {
	case operation.Object, operation.Parts:
		values = []vm.Value{glua.LNil}
		if r.Object != nil {
			values[0] = m.Wrap(r.Object.Object)
		}
	case operation.Size:
		values = []vm.Value{vm.Number(float64(r.Replicas)), results.Requirements(m, r.Requires.DeepCopy())}
	case operation.Components:
		values = []vm.Value{results.Of(m, append([]v1alpha1.Component{}, r.Components...))}
	case operation.Status:
		values = []vm.Value{m.NewObject()}
		if r.Status != nil {
			values[0], err = statusOf(&vm.RawReader{Machine: m}, r.Status)
		}
	case operation.Health:
		values = []vm.Value{glua.LBool(r.Health.Healthy), glua.LString(r.Health.State), textOrNil(r.Health.Message)}
	case operation.Dependencies:
		list := results.Dependencies(m, nil)
		results.AppendDependencies(m, list, r.Dependencies...)
		values = []vm.Value{list}
	case operation.PodTemplates:
		values = []vm.Value{results.Of(m, append([]v1alpha1.PodTemplateReference{}, r.PodTemplates...))}
	case operation.Relations:
		values = []vm.Value{results.Of(m, append([]v1alpha1.Relation{}, r.Relations...))}
	case operation.Lifecycle:
		values = []vm.Value{glua.LString(r.Lifecycle.Phase), textOrNil(r.Lifecycle.Message)}
	case operation.Placement:
		values = []vm.Value{glua.LString(r.Placement.Mode), glua.LBool(r.Placement.HoldsData), textOrNil(r.Placement.Reason)}
	}
	return values, err
}
