package karmada_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	stock "github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
	"github.com/kinterpret/kinterpret/webhook"
	"github.com/kinterpret/kinterpret/webhook/server"
)

// These stand in for Karmada's types, with which ours share only the JSON.
type (
	operation    string
	requirements struct {
		ResourceRequest   map[string]string
		PriorityClassName string
	}
	component struct {
		Name     string
		Replicas int32
	}
	statusItem struct {
		ClusterName string                `json:"clusterName"`
		Applied     bool                  `json:"applied"`
		Status      *runtime.RawExtension `json:"status"`
	}
	dependency struct{ Kind, Namespace, Name string }

	embedded = karmada.Embedded[operation, requirements, component, statusItem, dependency]
)

func embed(t *testing.T, sources ...interpreter.Source) *embedded {
	in, err := kinterpret.New(kinterpret.WithSources(sources...))
	require.NoError(t, err)
	e := karmada.Embed[operation, requirements, component, statusItem, dependency](in)
	require.NoError(t, e.Start(t.Context()))
	return e
}

// callEach returns the error of each hook.
func callEach(e *embedded, obj *unstructured.Unstructured) map[operation]error {
	errs := map[operation]error{}
	_, _, errs["InterpretReplica"] = e.GetReplicas(obj)
	_, errs["InterpretComponent"] = e.GetComponents(obj)
	_, errs["ReviseReplica"] = e.ReviseReplica(obj, 1)
	_, errs["Retain"] = e.Retain(obj, obj)
	_, errs["AggregateStatus"] = e.AggregateStatus(obj, nil)
	_, errs["InterpretDependency"] = e.GetDependencies(obj)
	_, errs["InterpretStatus"] = e.ReflectStatus(obj)
	_, errs["InterpretHealth"] = e.InterpretHealth(obj)
	return errs
}

// loading has no hooks, and cannot tell so until it is ready.
type loading struct{ isReady bool }

func (*loading) Name() string { return "loading" }

func (l *loading) Hooks(context.Context, schema.GroupVersionKind) (interpreter.Hooks, error) {
	if !l.isReady {
		return interpreter.Hooks{}, interpreter.ErrNotReady
	}
	return interpreter.Hooks{}, nil
}

func TestKarmadaAppliesNoDefaultWhileASourceIsNotReady(t *testing.T) {
	source := &loading{}
	e, obj := embed(t, source), object(t, "demo.io/v1/Widget", "spec: {}")
	for op, err := range callEach(e, obj) {
		assert.True(t, e.HookEnabled(obj.GroupVersionKind(), op), op)
		assert.ErrorIs(t, err, interpreter.ErrNotReady, op)
	}

	// The source becomes ready between HookEnabled and the call.
	source.isReady = true
	for op, err := range callEach(e, obj) {
		hasHarmlessAnswer := op == "Retain" || op == "InterpretStatus" || op == "InterpretHealth"
		assert.Equal(t, hasHarmlessAnswer, err == nil, "%s: %v", op, err)
		assert.Equal(t, op == "Retain" || op == "InterpretStatus", e.HookEnabled(obj.GroupVersionKind(), op), op)
	}
	isHealthy, _ := e.InterpretHealth(obj)
	assert.True(t, isHealthy)
}

func TestEmbeddedAnswersInKarmadasTypes(t *testing.T) {
	e := embed(t)
	web := object(t, deployment, `spec: {replicas: 3, template: {spec: {priorityClassName: high, serviceAccountName: web,
		containers: [{name: app, resources: {requests: {cpu: 250m}}}]}}}`)

	replicas, needs, err := e.GetReplicas(web)
	require.NoError(t, err)
	assert.EqualValues(t, 3, replicas)
	assert.Equal(t, &requirements{ResourceRequest: map[string]string{"cpu": "250m"}, PriorityClassName: "high"}, needs)

	// Karmada takes 0 with requirements, even empty ones, for a workload that gets no member.
	_, needs, err = e.GetReplicas(object(t, rollout, "spec: {replicas: 0, "+pods+"}"))
	require.NoError(t, err)
	assert.Nil(t, needs)

	named, err := e.GetDependencies(web)
	require.NoError(t, err)
	assert.Equal(t, []dependency{{Kind: "ServiceAccount", Namespace: "shop", Name: "web"}}, named)

	components, err := e.GetComponents(object(t, "batch.volcano.sh/v1alpha1/Job", "spec: {tasks: [{name: worker, replicas: 4, "+pods+"}]}"))
	require.NoError(t, err)
	assert.Equal(t, []component{{Name: "worker", Replicas: 4}}, components)

	two := &runtime.RawExtension{Raw: []byte(`{"readyReplicas": 2}`)}
	merged, err := e.AggregateStatus(web, []statusItem{{"east", true, two}, {"west", true, two}, {"silent", true, nil}})
	require.NoError(t, err)
	ready, _, _ := unstructured.NestedInt64(merged.Object, "status", "readyReplicas")
	assert.EqualValues(t, 4, ready)
}

func TestEmbeddedRetainsAnnotatedFieldsOfAnyKind(t *testing.T) {
	const kind = "demo.io/v1/Widget"
	desired := object(t, kind, "metadata: {annotations: {kinterpret/member-owned: spec.size}}, spec: {size: 1}")
	retained, err := embed(t).Retain(desired, object(t, kind, "spec: {size: 7}"))
	require.NoError(t, err)
	assert.Equal(t, map[string]any{"size": int64(7)}, retained.Object["spec"])
}

// A hook that went away with Karmada's interpreter would change what its members have.
func TestEmbeddedHasEachHookOfKarmadasOwn(t *testing.T) {
	e := embed(t)
	for _, kind := range stock.Kinds() {
		for _, op := range v1alpha1.Operations() {
			if stock.Latest.MayAnswer(kind, op) {
				assert.True(t, e.HookEnabled(kind, operation(op)), "%s of %s", op, kind)
			}
		}
	}
}

func TestAConfigurationLeftFromServeDoesNotBypassTheGuards(t *testing.T) {
	identity := testtls.NewIdentity(t)
	address := identity.Serve(t, server.NewHandler(plain(t, "demo.io/v1/Widget", resizing))).URL
	source, err := webhook.NewSource([]*v1alpha1.ResourceInterpreterWebhookConfiguration{identity.Configuration(address)})
	require.NoError(t, err)
	defer source.Close()

	isHealthy, err := embed(t, source).InterpretHealth(object(t, postgres, "spec: {instances: 3}"))
	require.NoError(t, err)
	assert.True(t, isHealthy, "Karmada would fail the database over")
}
