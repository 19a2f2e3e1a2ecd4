package operation_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/testcase"
	"github.com/kinterpret/kinterpret/internal/testing/testcasetest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
	"github.com/kinterpret/kinterpret/webhook"
	"github.com/kinterpret/kinterpret/webhook/server"
)

var widgetKind = schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Widget"}

func widget(role string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{"apiVersion": "example.com/v1", "kind": "Widget", "role": role}}
}

// answer is one result in three languages.
type answer struct {
	inGo  []any
	inLua string
	// outputs are JSON, one for each output key.
	outputs []string
}

// answers are by the type of a hook's first result.
var answers = map[reflect.Type]answer{
	reflect.TypeFor[*unstructured.Unstructured](): {
		[]any{widget("result")},
		`{ apiVersion = "example.com/v1", kind = "Widget", role = "result" }`,
		[]string{`{"apiVersion": "example.com/v1", "kind": "Widget", "role": "result"}`},
	},
	reflect.TypeFor[int32](): {
		[]any{int32(7), &v1alpha1.ReplicaRequirements{PriorityClassName: "high"}},
		`7, { priorityClassName = "high" }`,
		[]string{`7`, `{"priorityClassName": "high"}`},
	},
	reflect.TypeFor[[]v1alpha1.Component](): {
		[]any{[]v1alpha1.Component{{Name: "worker", Replicas: 2}}},
		`{ { name = "worker", replicas = 2 } }`,
		[]string{`[{"name": "worker", "replicas": 2}]`},
	},
	reflect.TypeFor[*runtime.RawExtension](): {
		[]any{&runtime.RawExtension{Raw: []byte(`{"ready":1}`)}},
		`{ ready = 1 }`,
		[]string{`{"ready": 1}`},
	},
	reflect.TypeFor[interpreter.Health](): {
		[]any{interpreter.Health{Healthy: true, State: interpreter.StateSuspended, Message: "on hold"}},
		`true, "Suspended", "on hold"`,
		[]string{`true`, `"Suspended"`, `"on hold"`},
	},
	reflect.TypeFor[[]v1alpha1.PodTemplateReference](): {
		[]any{[]v1alpha1.PodTemplateReference{{
			Component: "worker", Images: []string{"/role"}, UnnamedImages: new(false), Requires: map[string]string{"/name": "a"},
			Fields: map[string]v1alpha1.PodField{"labels": {Path: "/own", Inherits: []string{"/all"}, Merged: true, Reserved: []string{"app"}}},
		}}},
		`{ { component = "worker", images = { "/role" }, unnamedImages = false, requires = { ["/name"] = "a" },
			fields = { labels = { path = "/own", inherits = { "/all" }, merged = true, reserved = { "app" } } } } }`,
		[]string{`[{"component": "worker", "images": ["/role"], "unnamedImages": false, "requires": {"/name": "a"},
			"fields": {"labels": {"path": "/own", "inherits": ["/all"], "merged": true, "reserved": ["app"]}}}]`},
	},
	reflect.TypeFor[interpreter.Lifecycle](): {
		[]any{interpreter.Lifecycle{Phase: interpreter.PhaseFailed, Message: "out of tries"}},
		`"Failed", "out of tries"`,
		[]string{`"Failed"`, `"out of tries"`},
	},
	reflect.TypeFor[interpreter.Placement](): {
		[]any{interpreter.Placement{Mode: interpreter.PlacementSingle, HoldsData: true, Reason: "it is a quorum"}},
		`"Single", true, "it is a quorum"`,
		[]string{`"Single"`, `true`, `"it is a quorum"`},
	},
	reflect.TypeFor[[]v1alpha1.Relation](): {
		[]any{[]v1alpha1.Relation{{
			Type:                     v1alpha1.RelationSelects,
			DependentObjectReference: v1alpha1.DependentObjectReference{APIVersion: "v1", Kind: "Pod", LabelSelector: &metav1.LabelSelector{}},
		}}},
		`{ { type = "Selects", apiVersion = "v1", kind = "Pod", labelSelector = require("kube").emptyObject() } }`,
		[]string{`[{"type": "Selects", "apiVersion": "v1", "kind": "Pod", "labelSelector": {}}]`},
	},
	reflect.TypeFor[[]v1alpha1.DependentObjectReference](): {
		[]any{[]v1alpha1.DependentObjectReference{{APIVersion: "v1", Kind: "Secret", Name: "login"}}},
		`{ { apiVersion = "v1", kind = "Secret", name = "login" } }`,
		[]string{`[{"apiVersion": "v1", "kind": "Secret", "name": "login"}]`},
	},
}

// inputs has one value of each input: as a case's field, as a Go hook gets it, and as a script does.
var inputs = map[operation.Input]struct {
	field string
	value any
	// arrived looks at a Go hook's request, and holds is a Lua condition on the argument x, and on y if there are two.
	arrived func(interpreter.Request) bool
	holds   string
}{
	operation.Observed: {"observedObj", widget("observed").Object,
		func(r interpreter.Request) bool { return reflect.DeepEqual(r.Observed, widget("observed")) }, `x.role == "observed"`},
	operation.Replicas: {"inputReplicas", 5, func(r interpreter.Request) bool { return r.Replicas == 5 }, `x == 5`},
	operation.Cluster:  {"cluster", "east", func(r interpreter.Request) bool { return r.Cluster == "east" }, `x == "east" or x == "west"`},
	operation.StatusItems: {"statusItems", []any{map[string]any{"clusterName": "west"}},
		func(r interpreter.Request) bool { return len(r.Items) == 1 && r.Items[0].ClusterName == "west" }, `x[1].clusterName == "west"`},
	operation.Suspended: {"suspend", true, func(r interpreter.Request) bool { return r.Suspended }, `x == true`},
	operation.Counts: {"inputComponents", []any{map[string]any{"name": "worker", "replicas": 3}},
		func(r interpreter.Request) bool { return r.Counts["worker"] == 3 }, `x[1].name == "worker" and x[1].replicas == 3`},
	operation.Weights: {"weights", map[string]any{"east": 1, "west": 3},
		func(r interpreter.Request) bool {
			return reflect.DeepEqual(r.Division.Whole, widget("input")) && r.Division.Share(8) == 2
		}, `x.role == "input" and y(8) == (select(4, ...) == "east" and 2 or 6)`},
}

// subject is one field of [interpreter.Hooks], with a Go hook in it and no other.
type subject struct {
	op     *operation.Operation
	answer answer
	hooks  interpreter.Hooks
	// requests are those that the Go hook has had.
	requests chan interpreter.Request
}

func newSubject(t *testing.T, field reflect.StructField) *subject {
	s := &subject{answer: answers[field.Type.Out(0)], requests: make(chan interpreter.Request, 16)}
	require.NotEmpty(t, s.answer.inGo, "add an answer of type %s", field.Type.Out(0))
	hook := reflect.MakeFunc(field.Type, func(arguments []reflect.Value) (results []reflect.Value) {
		s.requests <- arguments[1].Interface().(interpreter.Request)
		for _, result := range s.answer.inGo {
			results = append(results, reflect.ValueOf(result))
		}
		return append(results, reflect.Zero(reflect.TypeFor[error]()))
	})
	reflect.ValueOf(&s.hooks).Elem().FieldByIndex(field.Index).Set(hook)
	names := slices.DeleteFunc(operation.All(), func(name v1alpha1.InterpreterOperation) bool { return !s.hooks.Has(name) })
	require.Len(t, names, 1, "the hook needs one row in the table, and a case in Hooks.Has")
	s.op = operation.Named(names[0])
	if s.op.Shape == operation.Parts {
		s.answer.outputs = []string{fmt.Sprintf(`{"east": %[1]s, "west": %[1]s}`, s.answer.outputs[0])}
	}
	require.Len(t, s.op.OutputKeys, len(s.answer.outputs))
	return s
}

func (s *subject) goSource() interpreter.Source {
	return interpreter.ForKind("go", widgetKind, s.hooks)
}

func (s *subject) luaSource(t *testing.T, body string) interpreter.Source {
	c := &v1alpha1.ResourceInterpreterCustomization{}
	script := fmt.Sprintf("function %s(...) %s end", s.op.Name.Function(), body)
	text := fmt.Sprintf(`{"spec": {"target": {"apiVersion": "example.com/v1", "kind": "Widget"}, "customizations": {%q: {"luaScript": %q}}}}`, s.op.Name.Field(), script)
	require.NoError(t, json.Unmarshal([]byte(text), c))
	source, err := lua.NewSource([]*v1alpha1.ResourceInterpreterCustomization{c})
	require.NoError(t, err)
	return source
}

func (s *subject) webhookSource(t *testing.T, rule v1alpha1.InterpreterOperation) interpreter.Source {
	identity := testtls.NewIdentity(t)
	config := identity.Configuration(identity.Serve(t, server.NewHooksHandler(s.hooks)).URL)
	config.Webhooks[0].Rules[0].Operations = []v1alpha1.InterpreterOperation{rule}
	source, err := webhook.NewSource([]*v1alpha1.ResourceInterpreterWebhookConfiguration{config})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, source.Close()) })
	return source
}

// caseFile writes a case that has every input and expects outputs, and loads it.
func (s *subject) caseFile(t *testing.T, outputs []string) *testcase.Case {
	expected := map[string]json.RawMessage{}
	for i, output := range outputs {
		expected[s.op.OutputKeys[i]] = json.RawMessage(output)
	}
	content := map[string]any{"operation": s.op.Name, "desiredObj": widget("input").Object, "output": expected}
	for _, input := range s.op.Inputs {
		require.Contains(t, inputs, input, "add a value of the input")
		content[inputs[input].field] = inputs[input].value
	}
	text, err := json.Marshal(content)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "case.json")
	require.NoError(t, os.WriteFile(path, text, 0o600))
	return testcasetest.Load(t, path)[0].Cases[0]
}

func (s *subject) requireOutputs(t *testing.T, outputs []string, sources ...interpreter.Source) {
	require.NoError(t, s.caseFile(t, outputs).Run(t.Context(), interpreter.New(sources...), testcase.Options{}))
}

func (s *subject) requireGoHookRan(t *testing.T, lost ...operation.Input) {
	require.NotEmpty(t, s.requests)
	request := <-s.requests
	if s.op.Shape == operation.Parts {
		require.Equal(t, "west", (<-s.requests).Cluster)
		lost = nil // A division carries its cluster.
	}
	require.Empty(t, s.requests)
	assert.Equal(t, widget("input"), request.Object)
	for _, input := range s.op.Inputs {
		assert.Equal(t, !slices.Contains(lost, input), inputs[input].arrived(request), inputs[input].field)
	}
}

func TestEveryHookWorksEverywhere(t *testing.T) {
	var tested []v1alpha1.InterpreterOperation
	for field := range reflect.TypeFor[interpreter.Hooks]().Fields() {
		if field.Type.Kind() != reflect.Func {
			continue
		}
		t.Run(field.Name, func(t *testing.T) {
			s := newSubject(t, field)
			tested = append(tested, s.op.Name)
			t.Run("Go", func(t *testing.T) { s.testGo(t, field.Name) })
			t.Run("case file", newSubject(t, field).testWrongCase)
			assert.NotEmpty(t, s.op.Usage)
			t.Run("Lua", s.testLua)
			t.Run("kube.next", newSubject(t, field).testNext)
			t.Run("webhook", newSubject(t, field).testWebhook)
		})
	}
	assert.ElementsMatch(t, operation.All(), tested)
}

func (s *subject) testGo(t *testing.T, name string) {
	s.requireOutputs(t, s.answer.outputs, s.goSource())
	s.requireGoHookRan(t)

	method, exists := reflect.TypeFor[*interpreter.Interpreter]().MethodByName(name)
	require.True(t, exists, "the interpreter has no such method")
	const alwaysThere = 4 // The receiver, the context, the object and the options, among which is the cluster.
	required := slices.DeleteFunc(slices.Clone(s.op.Inputs), func(input operation.Input) bool { return input == operation.Cluster })
	assert.Len(t, required, method.Type.NumIn()-alwaysThere, "the table's inputs are not the method's")
}

// testWrongCase shows that each output key is compared, so that the other tests can fail.
func (s *subject) testWrongCase(t *testing.T) {
	for i, key := range s.op.OutputKeys {
		outputs := slices.Clone(s.answer.outputs)
		outputs[i] = "null"
		var mismatch *testcase.Mismatch
		require.ErrorAs(t, s.caseFile(t, outputs).Run(t.Context(), interpreter.New(s.goSource()), testcase.Options{}), &mismatch)
		assert.Equal(t, []string{key}, mismatch.Keys)
	}
}

func (s *subject) testLua(t *testing.T) {
	var body strings.Builder
	body.WriteString(`assert((...).role == "input") `)
	position := 2
	for _, input := range s.op.Inputs {
		fmt.Fprintf(&body, "do local x, y = select(%d, ...) assert(%s) end ", position, inputs[input].holds)
		position++
		if input == operation.Weights {
			position++
		}
	}
	s.requireOutputs(t, s.answer.outputs, s.luaSource(t, body.String()+"return "+s.answer.inLua))
}

func (s *subject) testNext(t *testing.T) {
	s.requireOutputs(t, s.answer.outputs, s.luaSource(t, `return require("kube").next()`), s.goSource())
	s.requireGoHookRan(t)
}

func (s *subject) testWebhook(t *testing.T) {
	// The protocol has no room for the cluster's name, or for a health's state and message.
	outputs := s.answer.outputs
	if s.op.Shape == operation.Health {
		outputs = outputs[:1]
	}
	s.requireOutputs(t, outputs, s.webhookSource(t, s.op.Name))
	s.requireGoHookRan(t, operation.Cluster)

	claimed, err := interpreter.New(s.webhookSource(t, v1alpha1.InterpreterOperationAll)).HookEnabled(t.Context(), widgetKind, s.op.Name)
	require.NoError(t, err)
	assert.Equal(t, slices.Contains(v1alpha1.Operations(), s.op.Name), claimed, `"*" stands for Karmada's operations alone`)
}

func TestKarmadaKnowsEightOperations(t *testing.T) {
	assert.Len(t, v1alpha1.Operations(), 8)
	assert.Equal(t, v1alpha1.Operations(), operation.OfKarmada())
}
