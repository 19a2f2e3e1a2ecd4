package interpreter_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/testing/jsontest"
	"github.com/kinterpret/kinterpret/interpreter"
)

type (
	hooks   = interpreter.Hooks
	request = interpreter.Request
	object  = *unstructured.Unstructured
)

const healthOp = v1alpha1.InterpreterOperationInterpretHealth

var widgetKind = schema.GroupVersionKind{Group: "demo.io", Version: "v1", Kind: "Widget"}

func widget() object {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "demo.io/v1", "kind": "Widget", "metadata": map[string]any{"namespace": "shop", "name": "w"},
	}}
}

func only(h hooks) *interpreter.Interpreter {
	return interpreter.New(interpreter.ForKind("mine", widgetKind, h))
}

func returns[T any](value T, err error) func(context.Context, request) (T, error) {
	return func(context.Context, request) (T, error) { return value, err }
}

func fault[T any](_ T, err error) error { return err }

// signing is a source whose health hook answers with the source's name, or fails.
func signing(name string, err error) interpreter.Source {
	return interpreter.ForKind(name, widgetKind, hooks{InterpretHealth: returns(interpreter.Health{Message: name}, err)})
}

// sourceFunc offers nothing, or fails to say.
type sourceFunc func() error

func (sourceFunc) Name() string { return "live" }

func (f sourceFunc) Hooks(context.Context, schema.GroupVersionKind) (hooks, error) {
	return hooks{}, f()
}

// everyHook sets each hook to call act, and to return its object if it returns one.
func everyHook(act func(request)) hooks {
	edit := func(_ context.Context, r request) (object, error) { act(r); return r.Object, nil }
	return hooks{
		Retain: edit, ReviseReplica: edit, AggregateStatus: edit, Prune: edit, Suspend: edit, ReviseComponents: edit, Divide: edit,
		GetPodTemplates: acting[[]v1alpha1.PodTemplateReference](act),
		InterpretLifecycle: func(_ context.Context, r request) (interpreter.Lifecycle, error) {
			act(r)
			return interpreter.Lifecycle{Phase: interpreter.PhaseRunning}, nil
		},
		InterpretPlacement: func(_ context.Context, r request) (interpreter.Placement, error) {
			act(r)
			return interpreter.Placement{Mode: interpreter.PlacementSingle}, nil
		},
		GetReplicas:     func(_ context.Context, r request) (_ int32, _ *v1alpha1.ReplicaRequirements, _ error) { act(r); return },
		GetComponents:   acting[[]v1alpha1.Component](act),
		GetRelations:    acting[[]v1alpha1.Relation](act),
		ReflectStatus:   acting[*runtime.RawExtension](act),
		InterpretHealth: acting[interpreter.Health](act),
		GetDependencies: acting[[]v1alpha1.DependentObjectReference](act),
	}
}

func acting[T any](act func(request)) func(context.Context, request) (T, error) {
	return func(_ context.Context, r request) (_ T, _ error) { act(r); return }
}

func everyCall() (calls []operation.Call) {
	for _, op := range operation.All() {
		call := operation.Call{Operation: op, Desired: widget(), Suspended: new(true), Counts: map[string]int32{}, Weights: map[string]int64{"east": 1, "west": 1}}
		if operation.Named(op).Takes(operation.Observed) {
			call.Observed = widget()
		}
		if operation.Named(op).Takes(operation.StatusItems) {
			call.StatusItems = []v1alpha1.AggregatedStatusItem{{ClusterName: "east", Status: &runtime.RawExtension{Raw: []byte("{}")}}}
		}
		calls = append(calls, call)
	}
	return calls
}

func TestHooksCannotReachTheCallersInputs(t *testing.T) {
	in := only(everyHook(func(r request) {
		r.Object.SetName("changed")
		if r.Observed != nil {
			r.Observed.SetName("changed")
		}
		if r.Counts != nil {
			r.Counts["changed"] = 1
		}
		if r.Division != nil {
			r.Division.Whole.SetName("changed")
			clear(r.Division.Weights)
		}
		for i := range r.Items {
			r.Items[i].ClusterName, r.Items[i].Status.Raw[0] = "changed", '!'
		}
	}))
	calls := everyCall()
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for _, call := range calls {
				result, err := call.Execute(t.Context(), in)
				assert.NoError(t, err)
				assert.Empty(t, jsontest.Shared(call, result))
			}
		})
	}
	callers.Wait()
	assert.Equal(t, everyCall(), calls)
}

func TestNothingIsLost(t *testing.T) {
	in, random := only(everyHook(func(request) {})), jsontest.NewGenerator(1)
	for range 200 {
		obj := widget()
		obj.Object["spec"] = random.Value(5)
		pruned, err := in.Prune(t.Context(), obj)
		require.NoError(t, err)
		require.Equal(t, obj, pruned)
	}
}

func TestPanicsBecomeErrors(t *testing.T) {
	for _, call := range everyCall() {
		_, err := call.Execute(t.Context(), only(everyHook(func(request) { panic("boom") })))
		// ReviseComponents asks for the components first.
		assert.Regexp(t, "^"+string(call.Operation)+"( of demo.io/v1 Widget shop/w: source mine: (InterpretComponent)?)+panic: boom$", err)
	}
	in := interpreter.New(sourceFunc(func() error { panic("boom") }))
	assert.ErrorContains(t, fault(in.HookEnabled(t.Context(), widgetKind, healthOp)), "source live: panic: boom")
}

func TestFirstSourceWithTheHookAnswers(t *testing.T) {
	in := interpreter.New(
		interpreter.ForKind("other kind", widgetKind.GroupVersion().WithKind("Gadget"), everyHook(func(request) {})),
		interpreter.ForKind("other hook", widgetKind, hooks{Prune: returns(widget(), nil)}),
		signing("first", nil), signing("second", nil))
	var trace interpreter.Trace
	health, err := in.InterpretHealth(t.Context(), widget(), interpreter.WithTrace(&trace))
	require.NoError(t, err)
	assert.Equal(t, "first", health.Message)
	assert.Equal(t, "first", trace.Source)
	assert.Equal(t, []string{"other kind", "other hook"}, trace.Skipped)

	source, err := in.SourceFor(t.Context(), widgetKind, healthOp)
	require.NoError(t, err)
	assert.Equal(t, "first", source)
	kinds, err := in.Kinds(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []schema.GroupVersionKind{widgetKind.GroupVersion().WithKind("Gadget"), widgetKind}, kinds)
}

func TestFailuresNeverFallThrough(t *testing.T) {
	for _, cause := range []error{interpreter.ErrNotReady, interpreter.ErrLimitExceeded, interpreter.ErrNoHook} {
		for _, failing := range []interpreter.Source{signing("live", cause), sourceFunc(func() error { return cause })} {
			health, err := interpreter.New(failing, signing("later", nil)).InterpretHealth(t.Context(), widget())
			assert.Zero(t, health)
			assert.Equal(t, "live", err.(*interpreter.Error).Source) //nolint:errorlint // The type is promised.
			// A caller applies its default on ErrNoHook, so no failure may pass for it.
			assert.NotErrorIs(t, err, interpreter.ErrNoHook)
			assert.True(t, errors.Is(err, cause) || errors.Is(cause, interpreter.ErrNoHook))
		}
		in := interpreter.New(sourceFunc(func() error { return cause }), signing("later", nil))
		assert.Error(t, fault(in.HookEnabled(t.Context(), widgetKind, healthOp)))
	}
}

func TestNoHookAndCancellation(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, call := range everyCall() {
		// Placement is inferred without a hook.
		if call.Operation != v1alpha1.InterpreterOperationInterpretPlacement {
			assert.ErrorIs(t, fault(call.Execute(t.Context(), only(hooks{}))), interpreter.ErrNoHook)
		}
		assert.ErrorIs(t, fault(call.Execute(cancelled, only(everyHook(func(request) { t.Error("the hook ran") })))), context.Canceled)
		enabled, err := only(hooks{}).HookEnabled(t.Context(), widgetKind, call.Operation)
		assert.NoError(t, err)
		assert.False(t, enabled)
	}
}

func TestBadInputsAreNamed(t *testing.T) {
	in := only(everyHook(func(request) { t.Error("the hook ran") }))
	cyclic := widget().Object
	cyclic["spec"] = cyclic
	for want, content := range map[string]map[string]any{
		"has no kind":                    nil,
		"has no apiVersion":              {"kind": "Widget"},
		"kind: want a string":            {"kind": int64(1)},
		"apiVersion: unexpected":         {"kind": "Widget", "apiVersion": "a/b/c"},
		"spec: not a JSON value":         {"kind": "Widget", "apiVersion": "demo.io/v1", "spec": func() {}},
		"too deeply, or contains itself": cyclic,
	} {
		assert.ErrorContains(t, fault(in.Prune(t.Context(), &unstructured.Unstructured{Object: content})), want)
	}
	assert.EqualError(t, fault(in.Prune(t.Context(), nil)), "Prune: the object is nil")
	assert.ErrorContains(t, fault(in.Retain(t.Context(), widget(), nil)), "observed: the object is nil")
	for _, count := range []int64{-1, math.MaxInt32 + 1, 1 << 32} {
		assert.ErrorContains(t, fault(in.ReviseReplica(t.Context(), widget(), count)), fmt.Sprintf("replicas: %d is outside", count))
	}
}

func TestBadResultsAreRefused(t *testing.T) {
	in := only(hooks{
		GetReplicas:     func(context.Context, request) (int32, *v1alpha1.ReplicaRequirements, error) { return -1, nil, nil },
		GetComponents:   returns([]v1alpha1.Component{{}, {Replicas: -2}}, nil),
		ReviseReplica:   returns[object](nil, nil),
		Retain:          returns(&unstructured.Unstructured{}, nil),
		InterpretHealth: returns(interpreter.Health{State: "Fine"}, nil),
		GetDependencies: returns([]v1alpha1.DependentObjectReference{
			{APIVersion: "v1", Kind: "Secret", Name: "a", LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"a b": ""}}},
		}, nil),
	})
	want := map[v1alpha1.InterpreterOperation]string{
		"InterpretReplica": "replicas: -1 is outside", "InterpretComponent": "components[1].replicas: -2",
		"ReviseReplica": "returned no object", "Retain": "result: the object has no kind",
		"InterpretHealth": `state: "Fine" is none of`, "InterpretDependency": "dependencies[0]: labelSelector",
	}
	for _, call := range everyCall() {
		result, err := call.Execute(t.Context(), in)
		assert.ErrorContains(t, err, want[call.Operation])
		assert.Zero(t, result)
	}
}

func TestStateFollowsTheVerdict(t *testing.T) {
	for healthy, state := range map[bool]interpreter.HealthState{true: interpreter.StateHealthy, false: interpreter.StateUnhealthy} {
		health, err := only(hooks{InterpretHealth: returns(interpreter.Health{Healthy: healthy}, nil)}).InterpretHealth(t.Context(), widget())
		require.NoError(t, err)
		assert.Equal(t, state, health.State)
	}
}

func TestOptionsAndTraceReachTheHook(t *testing.T) {
	var seen request
	in := only(everyHook(func(r request) { seen = r; r.Attribute("rule"); r.Print("line") }))
	var trace interpreter.Trace
	for range 2 {
		_, err := in.ReviseReplica(t.Context(), widget(), math.MaxInt32, nil, interpreter.ForCluster("east"), interpreter.WithTrace(&trace))
		require.NoError(t, err)
	}
	assert.Equal(t, "east", seen.Cluster)
	assert.EqualValues(t, math.MaxInt32, seen.Replicas)
	trace.Duration = 0
	assert.Equal(t, interpreter.Trace{Source: "mine", Rules: []string{"rule"}, Output: []string{"line"}}, trace)
}

func TestObserversHearEveryCall(t *testing.T) {
	var heard []string
	plain := interpreter.New(signing("mine", nil))
	observed := plain.WithObservers(func(_ context.Context, e interpreter.Event) {
		heard = append(heard, fmt.Sprintf("%s %s by %q, failed: %t", e.Operation, e.Kind.Kind, e.Source, e.Err != nil))
	})
	for _, in := range []*interpreter.Interpreter{plain, observed} {
		assert.NoError(t, fault(in.InterpretHealth(t.Context(), widget())))
		assert.Error(t, fault(in.Prune(t.Context(), widget())))
	}
	assert.Equal(t, []string{`InterpretHealth Widget by "mine", failed: false`, `Prune Widget by "", failed: true`}, heard)
}
