package member

import (
	"encoding/json"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/propagation"
)

// preparation is the life of one copy. The top of testdata/preparing.yaml explains the fields.
type preparation struct {
	Name       string  `json:"name"`
	Object     object  `json:"object"`
	Pods       *string `json:"pods"`
	WithRetain bool    `json:"withRetain"`
	Steps      []struct {
		InMember *write          `json:"inMember"`
		IsDrift  bool            `json:"isDrift"`
		OnHub    json.RawMessage `json:"onHub"`
		Then     expectation     `json:"then"`
	} `json:"steps"`
}

func (w *world) testPreparing(t *testing.T) {
	const namespace = "prepared"
	webhook := &injector{}
	url := w.identity.Serve(t, &admission.Webhook{Handler: webhook}).URL
	apply(t.Context(), t, w.member, w.read(t, "gadget.yaml"))
	apply(t.Context(), t, w.member, w.read(t, "classes.yaml", "$CLUSTER", "member", "$NUMBER", "200"))
	apply(t.Context(), t, w.member, w.read(t, "namespace.yaml", "$CLUSTER", "member", "$NAMESPACE", namespace))
	apply(t.Context(), t, w.member, w.read(t, "admission.yaml", "$NAMESPACE", namespace, "$OPERATIONS", "CREATE", "$URL", url))
	w.awaitAdmission(t, webhook, namespace)
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		assert.NoError(c, w.member.Client.Create(t.Context(), gadget(t, "probe", "{}"), client.DryRunAll))
	})

	withoutRetain := applier{w.member, interpreter.New(builtin.AnyKind())}
	var preparations []preparation
	require.NoError(t, yaml.UnmarshalStrict([]byte(w.read(t, "preparing.yaml")), &preparations))
	for _, p := range preparations {
		require.NoError(t, webhook.register(scenario{Object: p.Object, Pods: p.Pods}))
		isNamespaced, err := w.member.Client.IsObjectNamespaced(p.Object)
		require.NoError(t, err)
		if isNamespaced {
			p.Object.SetNamespace(namespace)
		}
		a := withoutRetain
		if p.WithRetain {
			a.in = w.in
		}
		t.Run(p.Name, func(t *testing.T) { a.run(t, p) })
	}
	t.Run("a stale copy", withoutRetain.testStale)
	t.Run("an adopted copy", withoutRetain.testAdopted)
}

func gadget(t *testing.T, name, spec string) object {
	return parse(t, `{apiVersion: example.com/v1, kind: Gadget, metadata: {namespace: prepared, name: `+name+`}, spec: `+spec+`}`)
}

func (a applier) run(t *testing.T, p preparation) {
	template := p.Object
	observed := a.send(t, template)
	for i, step := range p.Steps {
		t.Log("step", i+1)
		if step.InMember != nil {
			perform(t, a.member, observed, []write{*step.InMember})
		}
		if step.OnHub != nil {
			patched, err := jsonpatch.MergePatch(asJSON(t, template), step.OnHub)
			require.NoError(t, err)
			template = parse(t, string(patched))
		}
		if step.IsDrift || step.OnHub != nil {
			observed = a.send(t, template)
		} else {
			observed = a.requireSettled(t, template)
		}
		requireHas(t, observed, step.Then)
	}
}

func (a applier) testStale(t *testing.T) {
	stale := a.send(t, gadget(t, "stale", "{count: 1}"))
	newer := a.send(t, gadget(t, "stale", "{count: 3}"))
	sendOver := func(observed object) error {
		manifest, changed := a.prepare(t, gadget(t, "stale", "{count: 2}"), observed)
		require.True(t, changed)
		return a.apply(t, manifest)
	}
	assert.True(t, apierrors.IsConflict(sendOver(stale)))
	assert.Equal(t, newer, a.observe(t, newer))

	require.NoError(t, a.member.Client.Delete(t.Context(), newer))
	assert.True(t, apierrors.IsConflict(sendOver(newer)))
	assert.Nil(t, a.observe(t, newer))
}

func (a applier) testAdopted(t *testing.T) {
	old := gadget(t, "adopted", "{count: 1, enabled: true, keyed: [{port: 1}, {port: 2}]}")
	require.NoError(t, a.member.Client.Create(t.Context(), old, client.FieldOwner("old")))
	late, err := propagation.Adopt(old, applierName, "old")
	require.NoError(t, err)
	patch(t, a.member, old, "controller", json.RawMessage(`{"spec": {"note": "own"}}`))
	assert.True(t, apierrors.IsConflict(a.member.Client.Patch(t.Context(), old, client.RawPatch(types.JSONPatchType, late))))

	template := gadget(t, "adopted", "{count: 1, keyed: [{port: 2}]}")
	_, _, err = propagation.Prepare(t.Context(), a.in, template, old)
	require.ErrorIs(t, err, propagation.ErrNotOwned)
	a.adopt(t, template, "old")
	want := gadget(t, "adopted", "{count: 1, mode: fast, note: own, keyed: [{port: 2, protocol: TCP}]}")
	assert.Equal(t, content(want), content(a.send(t, template)))

	patch(t, a.member, old, applierName, json.RawMessage(`{"spec": {"keyed": [{"port": 2}, {"port": 3}]}}`))
	a.adopt(t, template, applierName)
	assert.Equal(t, content(want), content(a.send(t, template)))
}
