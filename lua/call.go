package lua

import (
	"context"
	"fmt"
	"sync"

	glua "github.com/yuin/gopher-lua"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/lua/kit"
	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/results"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
)

// call is one run of a script. It is the machine's [kube.Host] and [vm.Exchange].
type call struct {
	ctx     context.Context
	script  *script
	request interpreter.Request
	result  operation.Result
	// next is the later sources' answer, once the script has asked for it.
	next []vm.Value
	// loading counts the modules in Lua whose top level is running.
	loading int
}

// calls are reused, since one is most of what a short hook would allocate.
var calls = sync.Pool{New: func() any { return new(call) }}

func (c *call) release() {
	*c = call{}
	calls.Put(c)
}

// run is the script's [operation.Handler].
func (s *script) run(ctx context.Context, request interpreter.Request) (operation.Result, error) {
	request.Attribute(s.customization)
	if s.broken != nil {
		return operation.Result{}, s.broken
	}
	program, err := s.program()
	if err != nil {
		return operation.Result{}, newError(s.customization, s.op.Name, err)
	}
	c := calls.Get().(*call)
	defer c.release()
	c.ctx, c.script, c.request = ctx, s, request
	err = program.Run(ctx, vm.Call{Function: s.function, Limits: &s.callLimits, Modules: s.modules(), Host: c}, c)
	if err != nil {
		return operation.Result{}, newError(s.customization, s.op.Name, err)
	}
	return c.result, nil
}

var _ kube.Host = (*call)(nil)

func (c *call) Request() *interpreter.Request { return &c.request }

func (c *call) IsListening() bool { return c.request.IsTraced() || c.script.logger != nil }

func (c *call) Print(line string) {
	if logger := c.script.logger; !c.request.Print(line) && logger != nil {
		logger.InfoContext(c.ctx, "script printed", "customization", c.script.customization, "operation", string(c.script.op.Name), "text", line)
	}
}

func (c *call) Arguments(m *vm.Machine, arguments []vm.Value) ([]vm.Value, error) {
	arguments = append(arguments, m.Wrap(c.request.Object.Object))
	for _, input := range c.script.op.Inputs {
		switch input {
		case operation.Observed:
			arguments = append(arguments, m.Wrap(c.request.Observed.Object))
		case operation.Replicas:
			arguments = append(arguments, vm.Number(float64(c.request.Replicas)))
		case operation.Cluster:
			if c.request.Cluster != "" {
				arguments = append(arguments, glua.LString(c.request.Cluster))
			}
		case operation.StatusItems:
			items, err := statusItems(m, c.request.Items)
			if err != nil {
				return nil, err
			}
			arguments = append(arguments, items)
		case operation.Suspended:
			arguments = append(arguments, glua.LBool(c.request.Suspended))
		case operation.Counts:
			arguments = append(arguments, results.Counts(m, operation.ListCounts(c.request.Counts)))
		case operation.Weights:
			arguments = append(arguments, m.Wrap(c.request.Division.Whole.Object), kit.Share)
		}
	}
	return arguments, nil
}

var itemKeys = []vm.Value{
	glua.LString("applied"), glua.LString("appliedMessage"), glua.LString("clusterName"), glua.LString("health"),
	glua.LString("healthMessage"), glua.LString("healthState"), glua.LString("status"),
}

func statusItems(m *vm.Machine, items []v1alpha1.AggregatedStatusItem) (vm.Value, error) {
	if items == nil {
		return glua.LNil, nil
	}
	tables, raw := make([]vm.Value, len(items)), vm.RawReader{Machine: m}
	for i, item := range items {
		status, err := statusOf(&raw, item.Status)
		if err != nil {
			return nil, fmt.Errorf("statusItems[%d].status, from cluster %q: %w", i, item.ClusterName, err)
		}
		applied := glua.LNil
		if item.Applied {
			applied = glua.LTrue
		}
		tables[i] = m.InputRecord(itemKeys, applied, textOrNil(item.AppliedMessage), glua.LString(item.ClusterName), textOrNil(string(item.Health)),
			textOrNil(item.HealthMessage), textOrNil(item.HealthState), status)
	}
	return m.InputList(tables), nil
}

func statusOf(reader *vm.RawReader, status *runtime.RawExtension) (vm.Value, error) {
	text, err := jsonvalue.RawText(status)
	if err != nil || len(text) == 0 {
		return glua.LNil, err
	}
	return reader.Read(text)
}

func textOrNil(text string) vm.Value {
	if text == "" {
		return glua.LNil
	}
	return glua.LString(text)
}
