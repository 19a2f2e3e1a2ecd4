package lua

import (
	"errors"
	"fmt"
	"strings"

	glua "github.com/yuin/gopher-lua"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/lua/results"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/validate"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Results reads what the script returned. It checks what the interpreter will
// check again, so that the error names the script and its line.
func (c *call) Results(m *vm.Machine, returned [3]vm.Value) (err error) {
	r := &c.result
	switch c.script.op.Shape {
	case operation.Object:
		r.Object, err = c.readObject(m, returned[0])
	case operation.Size:
		r.Replicas, r.Requires, err = c.readSize(m, returned)
	case operation.Components:
		r.Components, err = validate.Components(decode[[]v1alpha1.Component](c, m, returned[0], "components"))
	case operation.Status:
		r.Status, err = readStatus(m, returned[0])
	case operation.Health:
		r.Health, err = c.readHealth(m, returned)
	case operation.Dependencies:
		r.Dependencies, err = validate.Dependencies(decode[[]v1alpha1.DependentObjectReference](c, m, returned[0], "dependencies"))
	case operation.PodTemplates:
		r.PodTemplates, err = c.readPodTemplates(m, returned[0])
	case operation.Lifecycle:
		r.Lifecycle, err = readLifecycle(returned)
	case operation.Placement:
		r.Placement, err = readPlacement(returned)
	case operation.Relations:
		r.Relations, err = validate.Relations(decode[[]v1alpha1.Relation](c, m, returned[0], "relations"))
	case operation.Parts:
		if returned[0] != glua.LNil {
			r.Object, err = c.readObject(m, returned[0])
		}
	}
	return err
}

func wrongType(want string, got vm.Value) error {
	return fmt.Errorf("the function must return %s, not %s", want, got.Type())
}

// decode reads a table, or nil for the zero value, into a typed result.
func decode[Typed any](c *call, m *vm.Machine, value vm.Value, name string) (typed Typed, err error) {
	if value == glua.LNil {
		return typed, nil
	}
	if value.Type() != glua.LTTable {
		return typed, wrongType("its "+name+" as a table or nil", value)
	}
	err = vm.Decode(m, value, &typed)
	if err == nil && c.request.IsTraced() {
		for _, unknown := range vm.UnknownFields[Typed](m, value) {
			c.warn(m, jsonvalue.At(unknown, name))
		}
	}
	return typed, jsonvalue.At(err, name)
}

// warn tells the trace of a typo in the result, if there is one.
func (c *call) warn(m *vm.Machine, typo error) {
	if typo != nil {
		c.request.Warn(&Error{Customization: c.script.customization, Operation: c.script.op.Name, Line: m.Line(), Err: typo})
	}
}

func (c *call) readSize(m *vm.Machine, returned [3]vm.Value) (int32, *v1alpha1.ReplicaRequirements, error) {
	count, isNumber := returned[0].(glua.LNumber)
	if !isNumber {
		return 0, nil, wrongType("a number of replicas", returned[0])
	}
	err := validate.Count(count)
	if err != nil {
		return 0, nil, err
	}
	needs, err := decode[*v1alpha1.ReplicaRequirements](c, m, returned[1], "requirements")
	return int32(count), needs, err
}

// modelsOfEmptyTables returns the inputs that tell whether a script's {} is an
// object or a list. As in Karmada, merging statuses has none, and drops every {}.
func (c *call) modelsOfEmptyTables() []map[string]any {
	switch op := c.script.op; {
	case op.Takes(operation.StatusItems):
		return nil
	case op.Takes(operation.Observed):
		return []map[string]any{c.request.Object.Object, c.request.Observed.Object}
	case op.Takes(operation.Weights):
		return []map[string]any{c.request.Object.Object, c.request.Division.Whole.Object}
	default:
		return []map[string]any{c.request.Object.Object}
	}
}

func (c *call) export(m *vm.Machine, returned vm.Value) (any, error) {
	if c.request.ShareUnchanged {
		return m.ExportShared(returned, c.modelsOfEmptyTables()...)
	}
	return m.Export(returned, c.modelsOfEmptyTables()...)
}

func (c *call) readObject(m *vm.Machine, returned vm.Value) (*unstructured.Unstructured, error) {
	if returned.Type() != glua.LTTable {
		return nil, wrongType("the object as a table", returned)
	}
	content, err := c.export(m, returned)
	if err != nil {
		return nil, fmt.Errorf("result: %w", err)
	}
	object, _ := content.(map[string]any)
	if kind, _ := object["kind"].(string); kind == "" {
		return nil, errors.New("the function must return the whole object, but its result has no kind")
	}
	return &unstructured.Unstructured{Object: object}, nil
}

func readStatus(m *vm.Machine, returned vm.Value) (*runtime.RawExtension, error) {
	if returned.Type() != glua.LTTable {
		return nil, wrongType("the status as a table", returned)
	}
	content, err := m.View(returned)
	if err != nil {
		return nil, jsonvalue.At(err, "status")
	}
	text, err := jsonvalue.Text(content)
	return &runtime.RawExtension{Raw: text}, err
}

// readHealth lets no second or third value fail the call, since Karmada ignores them.
// A second that is no state is taken for the message.
func (c *call) readHealth(m *vm.Machine, returned [3]vm.Value) (health interpreter.Health, err error) {
	healthy, isBoolean := returned[0].(glua.LBool)
	if !isBoolean {
		return health, wrongType("a boolean", returned[0])
	}
	state, _ := returned[1].(glua.LString)
	message, hasMessage := vm.Text(returned[2])
	health.Healthy = bool(healthy)
	if interpreter.HealthState(state).IsKnown() {
		health.State = interpreter.HealthState(state)
	} else if !hasMessage {
		message = string(state)
	}
	health.Message = shortened(message)
	if c.request.IsTraced() {
		c.warn(m, results.StateTypo(string(state), hasMessage))
	}
	return health, nil
}

func (c *call) readPodTemplates(m *vm.Machine, returned vm.Value) ([]v1alpha1.PodTemplateReference, error) {
	references, err := decode[[]v1alpha1.PodTemplateReference](c, m, returned, "podTemplates")
	if err != nil {
		return nil, err
	}
	return references, validate.PodTemplates(c.request.Object.Object, references)
}

func readLifecycle(returned [3]vm.Value) (interpreter.Lifecycle, error) {
	phase, isText := returned[0].(glua.LString)
	if !isText {
		return interpreter.Lifecycle{}, wrongType("a phase as a string", returned[0])
	}
	message, _ := vm.Text(returned[1])
	return interpreter.Lifecycle{Phase: interpreter.Phase(phase), Message: shortened(message)}, validate.Phase(string(phase))
}

// readPlacement refuses a reason in the place of the boolean, which would otherwise pass for "holds no data".
func readPlacement(returned [3]vm.Value) (interpreter.Placement, error) {
	mode, isText := returned[0].(glua.LString)
	if !isText {
		return interpreter.Placement{}, wrongType("a mode as a string", returned[0])
	}
	holdsData, isBoolean := returned[1].(glua.LBool)
	if !isBoolean && returned[1] != glua.LNil {
		return interpreter.Placement{}, wrongType("whether it holds data as a boolean", returned[1])
	}
	reason, _ := vm.Text(returned[2])
	placement := interpreter.Placement{Mode: interpreter.PlacementMode(mode), HoldsData: bool(holdsData), Reason: shortened(reason)}
	return placement, validate.Mode(string(mode))
}

// maxMessageBytes is what a Kubernetes condition's message holds.
const maxMessageBytes = 32 << 10

func shortened(message string) string {
	if len(message) > maxMessageBytes {
		message = message[:maxMessageBytes-len("...")] + "..."
	}
	return strings.ToValidUTF8(message, "")
}
