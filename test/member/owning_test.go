package member

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/propagation"
)

// testOwning is about whose an object is, and whose a field.
func (w *world) testOwning(t *testing.T) {
	apply(t.Context(), t, w.member, w.read(t, "namespace.yaml", "$CLUSTER", "member", "$NAMESPACE", "owned"))
	a := applier{w.member, w.in}
	t.Run("the member's own object", a.testNotOwned)
	t.Run("a Secret", a.testSecret)
	t.Run("nulls in a schema", a.testNulls)
	t.Run("a pruned Job", a.testPrunedJob)
	t.Run("an autoscaler's count", a.testAutoscaled)
	t.Run("an autoscaler that has only ever scaled to 0", a.testScaledToZeroAtOnce)
	t.Run("Reloader's mark", a.testReloaded)
	t.Run("member-owned fields", a.testMemberOwned)
	t.Run("member-owned fields by update", a.testMemberOwnedByUpdate)
	t.Run("member-owned fields that the template loses", a.testOwnedAndLost)
	t.Run("a copy without the note", a.testWithoutNote)
	t.Run("the first count of a template", a.testFirstCount)
	t.Run("drift", a.testDrift)
	t.Run("refusals", a.testRefusals)
}

func owned(t *testing.T, kind, name, fields string) object {
	apiVersion := map[string]string{"Deployment": "apps/v1", "StatefulSet": "apps/v1", "Job": "batch/v1"}[kind]
	obj := parse(t, fmt.Sprintf(`{apiVersion: %s, kind: %s, %s}`, cmp.Or(apiVersion, "v1"), kind, fields))
	obj.SetNamespace("owned")
	obj.SetName(name)
	return obj
}

// web is the spec of a workload.
func web(replicas int, label, image string) string {
	return fmt.Sprintf(`spec: {replicas: %d, selector: {matchLabels: {app: %s}},
  template: {metadata: {labels: {app: %[2]s}}, spec: {containers: [{name: main, image: %q}]}}}`, replicas, label, image)
}

func has(pointer, value string) expectation { return expectation{pointer: json.RawMessage(value)} }

func (a applier) scale(t *testing.T, obj object, manager string, replicas int) {
	change := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec": {"replicas": %d}}`, replicas))
	answer := client.WithSubResourceBody(parse(t, `{apiVersion: autoscaling/v1, kind: Scale}`))
	require.NoError(t, a.member.Client.SubResource("scale").Patch(t.Context(), obj, change, client.FieldOwner(manager), answer))
}

func (a applier) testNotOwned(t *testing.T) {
	theirs := owned(t, "Secret", "theirs", `stringData: {password: member}`)
	require.NoError(t, a.member.Client.Create(t.Context(), theirs, client.FieldOwner("somebody")))
	template := owned(t, "Secret", "theirs", `stringData: {password: hub}`)

	_, _, err := propagation.Prepare(t.Context(), a.in, template, theirs)
	require.ErrorIs(t, err, propagation.ErrNotOwned)
	behindTheCache, _ := a.prepare(t, template, nil)
	assert.True(t, apierrors.IsConflict(a.apply(t, behindTheCache)))
	assert.Equal(t, theirs, a.observe(t, template))

	manifest, _, err := propagation.Prepare(t.Context(), a.in, template, theirs, propagation.TakeOver())
	require.NoError(t, err)
	require.NoError(t, a.apply(t, manifest))
	requireHas(t, a.requireSettled(t, template), has("/data/password", `"aHVi"`))
}

func (a applier) testSecret(t *testing.T) {
	first := a.send(t, owned(t, "Secret", "pin", `stringData: {pin: "1234"}`))
	template := owned(t, "Secret", "pin", `stringData: {pin: "5678"}`)
	second := a.send(t, template)
	assert.Equal(t, first.GetAnnotations(), second.GetAnnotations(), "they tell of the data")
	patch(t, a.member, second, "kubectl-edit", json.RawMessage(`{"data": {"pin": "MA=="}}`))
	requireHas(t, a.send(t, template), has("/data/pin", `"NTY3OA=="`))
}

func (a applier) testNulls(t *testing.T) {
	a.send(t, parse(t, `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: voids.example.com, creationTimestamp: null},
  spec: {group: example.com, scope: Cluster, names: {kind: Void, plural: voids}, versions: [{name: v1, served: true, storage: true,
    schema: {openAPIV3Schema: {type: object, properties: {only: {type: string, nullable: true, enum: [null]}}}}}]}}`))
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		err := a.member.Client.Create(t.Context(), parse(t, `{apiVersion: example.com/v1, kind: Void, metadata: {name: a}, only: text}`), client.DryRunAll)
		assert.True(c, apierrors.IsInvalid(err), "%v", err)
	})
}

func (a applier) testPrunedJob(t *testing.T) {
	job := owned(t, "Job", "original", `spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: work}]}}}`)
	require.NoError(t, a.member.Client.Create(t.Context(), job))
	pruned, err := a.in.Prune(t.Context(), job)
	require.NoError(t, err)
	pruned.SetName("pruned")
	for range 2 {
		require.NoError(t, a.apply(t, pruned.DeepCopy()))
	}
}

func (a applier) testAutoscaled(t *testing.T) {
	template := func(replicas int, image string) object {
		return owned(t, "Deployment", "scaled", web(replicas, "a", image))
	}
	observed := a.send(t, template(2, "web:1"))
	a.scale(t, observed, "kubectl", 5)
	requireHas(t, a.send(t, template(2, "web:1")), has("/spec/replicas", "2"))

	a.scale(t, observed, "kubectl", 0)
	requireHas(t, a.send(t, template(2, "web:1")), has("/spec/replicas", "2"))

	a.scale(t, observed, "kube-controller-manager", 7)
	a.requireSettled(t, template(2, "web:1"))
	requireHas(t, a.send(t, template(2, "web:2")), has("/spec/replicas", "7"))

	a.scale(t, observed, "keda", 0)
	requireHas(t, a.requireSettled(t, template(2, "web:2")), has("/spec/replicas", "0"))
	requireHas(t, a.send(t, template(2, "web:3")), has("/spec/replicas", "0"))

	a.scale(t, observed, "keda", 4)
	requireHas(t, a.send(t, template(0, "web:3")), has("/spec/replicas", "0"))
}

func (a applier) testScaledToZeroAtOnce(t *testing.T) {
	template := owned(t, "Deployment", "idle", web(2, "a", "web:1"))
	a.scale(t, a.send(t, template), "keda", 0)
	a.scale(t, a.send(t, template), "keda", 0)
	requireHas(t, a.requireSettled(t, template), has("/spec/replicas", "0"))
}

func (a applier) testReloaded(t *testing.T) {
	const mark = `[{"name": "STAKATER_SETTINGS_CONFIGMAP", "value": "0a1b"}]`
	observed := a.send(t, owned(t, "Deployment", "reloaded", web(1, "a", "web:1")))
	change := client.RawPatch(types.JSONPatchType, []byte(`[{"op": "add", "path": "/spec/template/spec/containers/0/env", "value": `+mark+`}]`))
	require.NoError(t, a.member.Client.Patch(t.Context(), observed, change, client.FieldOwner("Reloader")))
	requireHas(t, a.send(t, owned(t, "Deployment", "reloaded", web(1, "a", "web:2"))), has("/spec/template/spec/containers/0/env", mark))
}

func settings(t *testing.T, name, data string) object {
	return owned(t, "ConfigMap", name, `metadata: {annotations: {kinterpret/member-owned: "data.level data.zone"}}, data: `+data)
}

func (a applier) testMemberOwned(t *testing.T) {
	observed := a.send(t, settings(t, "applied", `{level: info, zone: a, other: "1"}`))
	requireHas(t, a.send(t, settings(t, "applied", `{level: warn, zone: a, other: "2"}`)), has("/data", `{"level": "info", "zone": "a", "other": "2"}`))

	patch(t, a.member, observed, "kubectl-edit", json.RawMessage(`{"data": {"level": "debug"}}`))
	a.requireSettled(t, settings(t, "applied", `{level: warn, zone: a, other: "2"}`))
	requireHas(t, a.send(t, settings(t, "applied", `{level: warn, other: "3"}`)), has("/data", `{"level": "debug", "zone": "a", "other": "3"}`))

	patch(t, a.member, observed, "kubectl-edit", json.RawMessage(`{"data": {"level": null}}`))
	a.requireSettled(t, settings(t, "applied", `{level: warn, other: "3"}`))
	requireHas(t, a.send(t, settings(t, "applied", `{level: warn, other: "4"}`)), has("/data", `{"zone": "a", "other": "4"}`))
}

func (a applier) testOwnedAndLost(t *testing.T) {
	for i, c := range []struct{ path, before, after, pointer, want string }{
		{"[name=*].resources", `resources: {requests: {cpu: "1"}}`, "resources: {}", "resources", `{"requests": {"cpu": "1"}}`},
		{"[name=main].env", "env: [{name: A}, {name: B}]", `env: [{name: A, value: "3"}]`, "env", `[{"name": "A"}, {"name": "B"}]`},
	} {
		template := func(container string) object {
			obj := owned(t, "Deployment", fmt.Sprint("lost-", i), strings.Replace(web(1, "a", "web"), "name: main,", "name: main, "+container+",", 1))
			obj.SetAnnotations(map[string]string{interpreter.MemberOwnedAnnotation: "spec.template.spec.containers" + c.path})
			return obj
		}
		a.send(t, template(c.before))
		requireHas(t, a.send(t, template(c.after)), has("/spec/template/spec/containers/0/"+c.pointer, c.want))
	}

	observed := a.send(t, settings(t, "stripped", `{level: info, other: "1"}`))
	observed.SetManagedFields(nil)
	manifest, _ := a.prepare(t, settings(t, "stripped", `{other: "2"}`), observed)
	require.NoError(t, a.apply(t, manifest))
	requireHas(t, manifest, has("/data", `{"level": "info", "other": "2"}`))
}

// testWithoutNote starts from a copy as release 0.2.0 sent it.
func (a applier) testWithoutNote(t *testing.T) {
	template := owned(t, "Deployment", "unnoted", web(2, "a", "web"))
	manifest, _ := a.prepare(t, template, nil)
	unstructured.RemoveNestedField(manifest.Object, "metadata", "annotations", "kinterpret/sent")
	require.NoError(t, a.apply(t, manifest))
	a.scale(t, a.requireSettled(t, template), "kube-controller-manager", 5)
	requireHas(t, a.send(t, template), has("/spec/replicas", "5"))
	requireHas(t, a.send(t, owned(t, "Deployment", "unnoted", web(1, "a", "web"))), has("/spec/replicas", "1"))
}

// testFirstCount has a controller at work before the template has any count.
func (a applier) testFirstCount(t *testing.T) {
	counted := owned(t, "Deployment", "uncounted", web(2, "a", "web"))
	template := counted.DeepCopy()
	unstructured.RemoveNestedField(template.Object, "spec", "replicas")
	patch(t, a.member, a.send(t, template), "flagger", json.RawMessage(`{"spec": {"replicas": 5}}`))
	requireHas(t, a.send(t, template), has("/spec/replicas", "5"))
	requireHas(t, a.send(t, counted), has("/spec/replicas", "2"))
}

func (a applier) testMemberOwnedByUpdate(t *testing.T) {
	observed := settings(t, "updated", `{level: info, other: "1"}`)
	require.NoError(t, a.member.Client.Create(t.Context(), observed))
	patch(t, a.member, observed, "kubectl-edit", json.RawMessage(`{"data": {"level": "debug", "other": "9"}}`))
	retained, err := a.in.Retain(t.Context(), settings(t, "updated", `{level: warn, zone: a, other: "2"}`), observed)
	require.NoError(t, err)
	require.NoError(t, a.member.Client.Update(t.Context(), retained))
	requireHas(t, retained, has("/data", `{"level": "debug", "zone": "a", "other": "2"}`))
}

func (a applier) testDrift(t *testing.T) {
	template := owned(t, "Deployment", "drifted", `metadata: {labels: {app.kubernetes.io/name: web}}, `+web(1, "a", "web:1"))
	drift := func(template object) []propagation.Change {
		changes, err := propagation.Drift(t.Context(), a.in, template, a.observe(t, template))
		require.NoError(t, err)
		return changes
	}
	assert.Equal(t, []propagation.Change{{Cause: propagation.CauseAbsent}}, drift(template))
	observed := a.send(t, template)
	assert.Empty(t, drift(template))
	assert.Equal(t, []propagation.Change{{Cause: propagation.CauseTemplate}}, drift(owned(t, "Deployment", "drifted", web(2, "a", "web:2"))))

	edit := client.RawPatch(types.JSONPatchType, []byte(`[{"op": "replace", "path": "/spec/template/spec/containers/0/image", "value": "web:9"},
  {"op": "replace", "path": "/metadata/labels", "value": {"team": "a"}}]`))
	require.NoError(t, a.member.Client.Patch(t.Context(), observed, edit, client.FieldOwner("kubectl-set")))
	assert.Equal(t, []propagation.Change{
		{Cause: propagation.CauseMember, Path: `metadata.labels["app.kubernetes.io/name"]`},
		{Cause: propagation.CauseMember, Path: "spec.template.spec.containers[name=main].image", Managers: []string{"kubectl-set"}},
	}, drift(template))
}

func (a applier) testRefusals(t *testing.T) {
	const job = `spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: %s}]}}}`
	const claim = `spec: {accessModes: [%s], resources: {requests: {storage: 1Gi}}}`
	config := rest.CopyConfig(a.member.Config)
	config.Impersonate.UserName = "nobody"
	powerless, err := client.New(config, client.Options{Mapper: a.member.Client.RESTMapper()})
	require.NoError(t, err)
	err = powerless.Update(t.Context(), a.send(t, owned(t, "ConfigMap", "forbidden", "data: {}")))
	require.True(t, apierrors.IsForbidden(err))
	assert.False(t, propagation.NeedsRecreation(err))

	for i, c := range []struct {
		kind, before, after string
		needsRecreation     bool
	}{
		{"Deployment", web(1, "a", "web"), web(1, "b", "web"), true},
		{"StatefulSet", web(1, "a", "web"), web(1, "b", "web"), true},
		{"Job", fmt.Sprintf(job, "a"), fmt.Sprintf(job, "b"), true},
		{"PersistentVolumeClaim", fmt.Sprintf(claim, "ReadWriteOnce"), fmt.Sprintf(claim, "ReadWriteMany"), true},
		{"ConfigMap", `immutable: true, data: {a: "1"}`, `immutable: true, data: {a: "2"}`, true},
		{"Secret", `type: a/a`, `type: b/b`, true},
		{"Deployment", web(1, "a", "web"), web(-1, "a", "web"), false},
		{"ConfigMap", `data: {a: "1"}`, `data: {"is immutable": "1"}`, false},
	} {
		name := fmt.Sprint("refused-", i)
		observed := a.send(t, owned(t, c.kind, name, c.before))
		manifest, _ := a.prepare(t, owned(t, c.kind, name, c.after), observed)
		err := a.apply(t, manifest)
		require.Error(t, err, c.kind)
		assert.Equal(t, c.needsRecreation, propagation.NeedsRecreation(fmt.Errorf("east: %w", err)), err)
	}
}
