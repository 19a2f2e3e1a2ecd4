package member

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/interpreter"
)

type object = *unstructured.Unstructured

// scenario is the life of one template. The top of testdata/scenarios.yaml explains the fields.
type scenario struct {
	Name      string           `json:"name"`
	Object    object           `json:"object"`
	Pods      *string          `json:"pods"`
	Admission []map[string]any `json:"admission"`
	InHub     []write          `json:"inHub"`
	InMember  []write          `json:"inMember"`
	Created   expectation      `json:"created"`
	Changes   []change         `json:"changes"`
}

// write is what something other than the user or the hub does to an object.
type write struct {
	Patch       json.RawMessage `json:"patch"`
	Subresource string          `json:"subresource"`
	Node        string          `json:"node"`
}

type change struct {
	Patch json.RawMessage `json:"patch"`
	Then  expectation     `json:"then"`
	// NotByApply says why server-side apply cannot make the change.
	NotByApply string `json:"notByApply"`
}

func (w *world) scenarios(t *testing.T, namespace string) (scenarios []scenario) {
	require.NoError(t, yaml.UnmarshalStrict([]byte(w.read(t, "scenarios.yaml", "$NAMESPACE", namespace)), &scenarios))
	return scenarios
}

func (w *world) testSending(t *testing.T) {
	webhook := &injector{}
	url := w.identity.Serve(t, &admission.Webhook{Handler: webhook}).URL
	apply(t.Context(), t, w.hub, w.read(t, "classes.yaml", "$CLUSTER", "hub", "$NUMBER", "100"))
	apply(t.Context(), t, w.member, w.read(t, "classes.yaml", "$CLUSTER", "member", "$NUMBER", "200"))
	apply(t.Context(), t, w.hub, w.read(t, "namespace.yaml", "$CLUSTER", "hub", "$NAMESPACE", "elsewhere"))

	covered := map[schema.GroupVersionKind]bool{}
	for _, way := range []struct {
		namespace, operations string
		run                   func(*testing.T, scenario)
	}{
		{"on-create", "CREATE", w.run},
		{"on-every-write", "CREATE, UPDATE", w.run},
		{"applied", "CREATE", w.runByApply},
		{"applied-and-admitted", "CREATE, UPDATE", w.runByApply},
		{"adopted", "CREATE", w.runAdopted},
	} {
		namespace, operations := way.namespace, way.operations
		apply(t.Context(), t, w.hub, w.read(t, "namespace.yaml", "$CLUSTER", "hub", "$NAMESPACE", namespace))
		apply(t.Context(), t, w.member, w.read(t, "namespace.yaml", "$CLUSTER", "member", "$NAMESPACE", namespace))
		apply(t.Context(), t, w.member, w.read(t, "admission.yaml", "$NAMESPACE", namespace, "$OPERATIONS", operations, "$URL", url))
		w.awaitAdmission(t, webhook, namespace)
		for _, s := range w.scenarios(t, namespace) {
			require.NoError(t, webhook.register(s))
			covered[s.Object.GroupVersionKind()] = true
			t.Run(namespace+"/"+s.Name, func(t *testing.T) { way.run(t, s) })
		}
	}
	kinds, err := interpreter.New(builtin.KnownKinds()).Kinds(t.Context())
	require.NoError(t, err)
	for _, kind := range kinds {
		// These have only dependencies or a placement.
		hasNothingToSend := slices.Contains([]string{"ServiceImport", "Namespace", "PodTemplate"}, kind.Kind)
		isNoLongerServed := kind.Group == "autoscaling" && strings.Contains(kind.Version, "beta")
		assert.True(t, covered[kind] || hasNothingToSend || isNoLongerServed, "no scenario for %s", kind)
	}
}

// awaitAdmission waits for the member's API server to take up the webhook's new configuration.
func (w *world) awaitAdmission(t *testing.T, webhook *injector, namespace string) {
	probe := parse(t, `{apiVersion: v1, kind: ConfigMap, metadata: {name: probe, namespace: `+namespace+`}}`)
	patch := map[string]any{"op": "add", "path": "/data/from", "value": injected}
	require.NoError(t, webhook.register(scenario{Object: probe, Admission: []map[string]any{patch}}))
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		admitted := probe.DeepCopy()
		assert.NoError(c, w.member.Client.Create(t.Context(), admitted, client.DryRunAll))
		assert.Contains(c, admitted.Object, "data")
	})
}

func (w *world) createOnHub(t *testing.T, s scenario) object {
	template := s.Object.DeepCopy()
	require.NoError(t, w.hub.Client.Create(t.Context(), template, client.FieldOwner("user")))
	perform(t, w.hub, template, s.InHub)
	return template
}

func (w *world) run(t *testing.T, s scenario) {
	template := w.createOnHub(t, s)

	// Beside the original, whatever was allocated to it is taken.
	if template.GetNamespace() != "" {
		twin := w.manifest(t, template)
		twin.SetNamespace("elsewhere")
		require.NoError(t, w.hub.Client.Create(t.Context(), twin, client.DryRunAll), "a pruned copy on the hub itself")
	}
	observed := w.manifest(t, template)
	require.NoError(t, w.member.Client.Create(t.Context(), observed, client.FieldOwner("hub")), "a pruned copy in the member")
	requireHas(t, observed, s.Created)
	perform(t, w.member, observed, s.InMember)

	patch(t, w.hub, template, "user", json.RawMessage(`{"metadata": {"labels": {"touched": "yes"}}}`))
	updated := w.send(t, template)
	require.Equal(t, "yes", updated.GetLabels()["touched"])
	require.Equal(t, content(observed), content(updated), "an update of a label changed more")

	for _, step := range s.Changes {
		patch(t, w.hub, template, "user", step.Patch)
		requireHas(t, w.send(t, template), step.Then)
	}
}

func (w *world) manifest(t *testing.T, template object) object {
	pruned, err := w.in.Prune(t.Context(), template)
	require.NoError(t, err)
	stamped, err := builtin.Stamp(pruned, template)
	require.NoError(t, err)
	return stamped
}

// send updates the member's copy, and requires that doing so again changes nothing.
func (w *world) send(t *testing.T, template object) object {
	_, first := w.update(t, template)
	before, second := w.update(t, template)
	require.Equal(t, content(first), content(second), "a second update changed the object")
	require.Equal(t, before.GetResourceVersion(), second.GetResourceVersion(), "a second update was stored")
	return second
}

// update tries again on a conflict, since an API server itself writes the status of CRDs and APIServices.
func (w *world) update(t *testing.T, template object) (observed, stored object) {
	require.NoError(t, retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		observed = &unstructured.Unstructured{}
		observed.SetGroupVersionKind(template.GroupVersionKind())
		require.NoError(t, w.member.Client.Get(t.Context(), client.ObjectKeyFromObject(template), observed))
		desired, err := builtin.RetainMetadata(w.manifest(t, template), observed)
		require.NoError(t, err)
		stored, err = w.in.Retain(t.Context(), desired, observed)
		if errors.Is(err, interpreter.ErrNoHook) {
			stored, err = desired, nil
		}
		require.NoError(t, err)
		return w.member.Client.Update(t.Context(), stored, client.FieldOwner("hub"))
	}))
	return observed, stored
}

// content is the part of an object in which a change could restart or break something.
func content(obj object) map[string]any {
	rest := obj.DeepCopy().Object
	delete(rest, "metadata")
	delete(rest, "status")
	return rest
}

func perform(t *testing.T, cluster *localcluster.Cluster, obj object, writes []write) {
	for _, one := range writes {
		switch {
		case one.Node != "":
			binding := parse(t, fmt.Sprintf(`{apiVersion: v1, kind: Binding, metadata: {name: %s}, target: {name: %s}}`, obj.GetName(), one.Node))
			require.NoError(t, cluster.Client.SubResource("binding").Create(t.Context(), obj, binding))
			require.NoError(t, cluster.Client.Get(t.Context(), client.ObjectKeyFromObject(obj), obj))
		case one.Subresource == "scale":
			answer := client.WithSubResourceBody(parse(t, `{apiVersion: autoscaling/v1, kind: Scale}`))
			require.NoError(t, cluster.Client.SubResource("scale").Patch(t.Context(), obj, client.RawPatch(types.MergePatchType, one.Patch), client.FieldOwner("controller"), answer))
		case one.Subresource != "":
			require.NoError(t, cluster.Client.SubResource(one.Subresource).Patch(t.Context(), obj, client.RawPatch(types.MergePatchType, one.Patch), client.FieldOwner("controller")))
		default:
			patch(t, cluster, obj, "controller", one.Patch)
		}
	}
}

func patch(t *testing.T, cluster *localcluster.Cluster, obj object, manager string, text json.RawMessage) {
	require.NoError(t, cluster.Client.Patch(t.Context(), obj, client.RawPatch(types.MergePatchType, text), client.FieldOwner(manager)))
}

// expectation holds values by JSON Pointer. Null asks that there is none.
type expectation map[string]json.RawMessage

func requireHas(t *testing.T, obj object, wanted expectation) {
	stored, err := obj.MarshalJSON()
	require.NoError(t, err)
	for pointer, value := range wanted {
		test, err := jsonpatch.DecodePatch(fmt.Appendf(nil, `[{"op": "test", "path": %q, "value": %s}]`, pointer, value))
		require.NoError(t, err)
		_, err = test.Apply(stored)
		require.NoError(t, err, "want %s in %s", value, stored)
	}
}

func parse(t *testing.T, text string) object {
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte(text), obj))
	return obj
}
