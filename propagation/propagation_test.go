package propagation_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apimachinery/pkg/util/managedfields/managedfieldstest"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/propagation"
)

// What a real API server makes of the results is tested in test/member.

type object = *unstructured.Unstructured

var (
	widgetKind = schema.GroupVersionKind{Group: "demo.io", Version: "v1", Kind: "Widget"}
	builtIn    = interpreter.New(builtin.KnownKinds(), builtin.AnyKind())
)

func parse(t *testing.T, text string) object {
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte(text), obj))
	return obj
}

func widget(t *testing.T, rest string) object {
	return parse(t, `{apiVersion: demo.io/v1, kind: Widget, `+rest+`}`)
}

func spec(obj object) map[string]any { return obj.Object["spec"].(map[string]any) }

func retaining(keep func(desired, observed object)) *interpreter.Interpreter {
	return interpreter.New(interpreter.ForKind("test", widgetKind, interpreter.Hooks{
		Retain: func(_ context.Context, r interpreter.Request) (object, error) {
			keep(r.Object, r.Observed)
			return r.Object, nil
		},
	}), builtin.AnyKind())
}

func prepare(t *testing.T, in *interpreter.Interpreter, template, observed object, opts ...propagation.Option) (object, bool) {
	t.Helper()
	apply, changed, err := propagation.Prepare(t.Context(), in, template, observed, opts...)
	require.NoError(t, err)
	return apply, changed
}

// member holds one Widget, with an API server's own field manager.
type member struct {
	managedfieldstest.TestFieldManager
}

func newMember() member {
	return member{managedfieldstest.NewTestFieldManager(managedfields.NewDeducedTypeConverter(), widgetKind)}
}

// observed is nil before the first write.
func (m member) observed() object {
	live := m.Live().(object)
	if live.GetName() == "" {
		return nil
	}
	return live
}

// sync reports whether it wrote, and requires that once is enough.
func (m member) sync(t *testing.T, in *interpreter.Interpreter, template object) bool {
	t.Helper()
	apply, changed := prepare(t, in, template, m.observed())
	if changed {
		require.NoError(t, m.Apply(apply, "kinterpret", true))
	}
	_, again := prepare(t, in, template, m.observed())
	require.False(t, again, "not settled")
	return changed
}

func TestWithoutManagedFieldsOnlyTheDigestCounts(t *testing.T) {
	observed, _ := prepare(t, builtIn, widget(t, `metadata: {name: a, generation: 2}, spec: {size: 1, list: [a, b]}`), nil)
	assert.Equal(t, "2", observed.GetAnnotations()[builtin.GenerationAnnotation])
	spec(observed)["size"] = int64(9)
	for text, want := range map[string]bool{
		`metadata: {name: a, generation: 2, uid: u, resourceVersion: "5"}, spec: {size: 1, list: [a, b]}, status: {a: 1}`: false,
		`metadata: {name: a, generation: 3}, spec: {size: 1, list: [a, b]}`:                                               true,
		`metadata: {name: a, generation: 2}, spec: {size: "1", list: [a, b]}`:                                             true,
		`metadata: {name: a, generation: 2}, spec: {size: 1, list: [ab]}`:                                                 true,
		`metadata: {name: a, generation: 2}, spec: {size: 1, list: [b, a]}`:                                               true,
		`metadata: {name: a, generation: 2}, spec: {size: 1, list: [a, b], more: null}`:                                   true,
	} {
		_, changed := prepare(t, builtIn, widget(t, text), observed)
		assert.Equal(t, want, changed, text)
	}
}

func TestATemplateThatIsCreatedAgainIsSentAgain(t *testing.T) {
	m := newMember()
	withUID := func(uid string, size int) object {
		return widget(t, fmt.Sprintf(`metadata: {name: a, uid: %q}, spec: {size: %d}`, uid, size))
	}
	assert.True(t, m.sync(t, builtIn, withUID("", 1)))
	assert.False(t, m.sync(t, builtIn, withUID("first", 1)), "a copy without the stamp is as good as new")
	assert.True(t, m.sync(t, builtIn, withUID("first", 2)))
	assert.True(t, m.sync(t, builtIn, withUID("second", 2)))
	assert.Equal(t, "second", m.observed().GetAnnotations()["resourcetemplate.karmada.io/uid"])
}

func TestACloneOfOurCopyIsNotOurs(t *testing.T) {
	sent := newMember()
	sent.sync(t, builtIn, widget(t, `metadata: {name: a}`))
	_, _, err := propagation.Prepare(t.Context(), builtIn, widget(t, `metadata: {name: a}`), sent.observed(), propagation.FieldManager("renamed"))
	require.NoError(t, err)

	clone, cloned := widget(t, `metadata: {name: b}`), newMember()
	clone.SetAnnotations(sent.observed().GetAnnotations())
	require.NoError(t, cloned.Update(clone, "kubectl-create"))
	_, _, err = propagation.Prepare(t.Context(), builtIn, widget(t, `metadata: {name: b}`), cloned.observed())
	assert.ErrorIs(t, err, propagation.ErrNotOwned)
}

func TestAnotherHubsCopyIsNotOurs(t *testing.T) {
	m := newMember()
	m.sync(t, builtIn, widget(t, `metadata: {name: a, uid: theirs}`))
	_, _, err := propagation.Prepare(t.Context(), builtIn, widget(t, `metadata: {name: a, uid: ours}`), m.observed(), propagation.FieldManager("other"))
	assert.ErrorIs(t, err, propagation.ErrNotOwned)
}

func TestWhatRetainAddsIsNotSent(t *testing.T) {
	in := retaining(func(desired, observed object) { desired.Object = observed.Object })
	template := widget(t, `metadata: {name: a}, spec: {size: 1, gone: 1, parts: [{name: a, size: 1}]}`)
	observed := widget(t, `metadata: {name: a, uid: u, resourceVersion: "7", annotations: {own: a, kinterpret/digest: old}},
  spec: {size: 2, own: 1, parts: [{name: own}, {name: a, size: 2, own: 1}]}`)
	apply, changed := prepare(t, in, template, observed)
	assert.True(t, changed)
	assert.Equal(t, spec(widget(t, `spec: {size: 2, parts: [{name: a, size: 2}]}`)), spec(apply))
	assert.NotContains(t, apply.GetAnnotations(), "own")
	assert.Equal(t, "u 7", fmt.Sprint(apply.GetUID(), " ", apply.GetResourceVersion()))
	_, changed = prepare(t, in, template, apply)
	assert.False(t, changed, "the old digest was sent")
}

func TestAChangeOfRetainsMindIsSent(t *testing.T) {
	for _, fields := range []int{1, 5000} {
		template := widget(t, `metadata: {name: a}, spec: {}`)
		setAll := func(obj object, value string) {
			for i := range fields {
				spec(obj)[fmt.Sprint("field", i)] = value
			}
		}
		setAll(template, "hub")
		m := newMember()
		for _, value := range []string{"hub", "first", "second", "hub"} {
			assert.True(t, m.sync(t, retaining(func(desired, _ object) { setAll(desired, value) }), template))
			assert.Equal(t, value, spec(m.observed())["field0"])
			assert.Less(t, len(m.observed().GetAnnotations()["kinterpret/retained"]), 100)
		}
	}
}

func TestTheMembersValueIsNotClaimed(t *testing.T) {
	in := retaining(func(desired, observed object) {
		retained, err := builtin.RetainManaged(desired, observed, "scaler")
		require.NoError(t, err)
		desired.Object = retained.Object
	})
	template, m := widget(t, `metadata: {name: a}, spec: {size: 1}`), newMember()
	m.sync(t, builtIn, template)
	require.NoError(t, m.Apply(widget(t, `metadata: {name: a}, spec: {size: 7}`), "scaler", true))
	assert.False(t, m.sync(t, in, template))
	spec(template)["more"] = true
	assert.True(t, m.sync(t, in, template))
	assert.EqualValues(t, 7, spec(m.observed())["size"])

	require.NoError(t, m.Apply(widget(t, `metadata: {name: a}`), "scaler", true))
	assert.True(t, m.sync(t, in, template))
	assert.EqualValues(t, 1, spec(m.observed())["size"])
}

func TestOptions(t *testing.T) {
	template, m := widget(t, `metadata: {name: a}, spec: {size: 1}`), newMember()
	apply, _ := prepare(t, builtIn, template, nil)
	require.NoError(t, m.Apply(apply, "shop", true))
	_, changed := prepare(t, builtIn, template, m.observed(), nil, propagation.FieldManager("shop"))
	assert.False(t, changed)
	_, changed = prepare(t, builtIn, template, m.observed())
	assert.True(t, changed)

	job := parse(t, `{apiVersion: batch/v1, kind: Job, spec: {ttlSecondsAfterFinished: 0}}`)
	apply, _ = prepare(t, builtIn, job, nil)
	assert.Empty(t, spec(apply))
	apply, _ = prepare(t, builtIn, job, nil, propagation.KeepJobTTL())
	assert.Equal(t, spec(job), spec(apply))
}

func TestInputsAreNeitherWrittenToNorShared(t *testing.T) {
	in := interpreter.New(interpreter.ForKind("test", widgetKind, interpreter.Hooks{
		ReadOnly: true,
		Retain:   func(_ context.Context, r interpreter.Request) (object, error) { return r.Observed, nil },
	}), builtin.AnyKind())
	template := widget(t, `metadata: {name: a, annotations: {a: b}}, spec: {list: [1], same: {a: 1}}`)
	observed := widget(t, `metadata: {name: a, annotations: {a: c, kinterpret/digest: old}}, spec: {list: [2], same: {a: 1}}`)
	inputs := []object{template.DeepCopy(), observed.DeepCopy()}
	apply, _ := prepare(t, in, template, observed, propagation.WithCallOptions(interpreter.ShareUnchanged()))
	assert.Equal(t, spec(observed), spec(apply))
	spec(apply)["list"].([]any)[0] = "changed"
	clear(spec(apply)["same"].(map[string]any))
	assert.Equal(t, inputs, []object{template, observed})
}

func TestBadInput(t *testing.T) {
	good := widget(t, `metadata: {name: a}`)
	for _, test := range []struct {
		template, observed object
		want               string
	}{
		{nil, nil, "nil"},
		{good, &unstructured.Unstructured{}, "observed: the object is nil"},
		{good, widget(t, `metadata: {name: b}`), `observed: its name is "b", but the template's is "a"`},
		{good, widget(t, `metadata: {managedFields: [{fieldsV1: 1}]}`), "observed: metadata.managedFields[0].fieldsV1: want an object"},
		{widget(t, `metadata: {annotations: 1}`), nil, "metadata.annotations: want an object"},
		{widget(t, `metadata: {generation: x}`), nil, "template: metadata.generation: want an integer"},
		{parse(t, `{apiVersion: v1, kind: Secret, stringData: {pin: 1234}}`), nil, "template: stringData.pin: want a string"},
	} {
		apply, changed, err := propagation.Prepare(t.Context(), builtIn, test.template, test.observed)
		assert.ErrorContains(t, err, test.want)
		assert.Nil(t, apply)
		assert.False(t, changed)
	}
	_, _, err := propagation.Prepare(t.Context(), retaining(func(_, _ object) { panic("broken") }), good, good)
	assert.ErrorContains(t, err, "broken")
	_, _, err = propagation.Prepare(t.Context(), builtIn, good, nil, propagation.FieldManager(""))
	assert.ErrorContains(t, err, "no name")
	_, err = propagation.Adopt(good, "")
	assert.ErrorContains(t, err, "no name")
	_, err = propagation.Adopt(widget(t, `metadata: {managedFields: [{manager: a, operation: Update, fieldsV1: {x: {}}}]}`), "a")
	assert.ErrorContains(t, err, "metadata.managedFields[0].fieldsV1: not a set of fields")
}

func TestAdoptLeavesOtherWritesAlone(t *testing.T) {
	for _, observed := range []object{nil, widget(t, `metadata: {}`), widget(t, `metadata: {managedFields: [
  {manager: old, operation: Update, subresource: status}, {manager: old, operation: Apply}, {manager: other, operation: Update}]}`)} {
		patch, err := propagation.Adopt(observed, "new", "old")
		require.NoError(t, err)
		assert.Nil(t, patch)
	}
}

func TestReport(t *testing.T) {
	failing := interpreter.New(interpreter.ForKind("test", widgetKind, interpreter.Hooks{
		InterpretHealth: func(context.Context, interpreter.Request) (interpreter.Health, error) {
			return interpreter.Health{Healthy: true}, errors.New("broken")
		},
	}), builtin.AnyKind())
	observed := widget(t, `status: {a: 1}`)

	item, err := propagation.Report(t.Context(), builtIn, "east", nil)
	require.NoError(t, err)
	assert.Equal(t, v1alpha1.AggregatedStatusItem{ClusterName: "east", Health: v1alpha1.ResourceUnknown}, item)

	item, err = propagation.Report(t.Context(), builtIn, "east", observed)
	require.NoError(t, err)
	assert.Equal(t, `true Healthy {"a":1}`, fmt.Sprintf("%t %s %s", item.Applied, item.Health, item.Status.Raw))

	item, err = propagation.Report(t.Context(), builtIn, "east", parse(t, `{apiVersion: v1, kind: Pod, status: {phase: Failed}}`))
	require.NoError(t, err)
	assert.Equal(t, v1alpha1.ResourceUnhealthy, item.Health)

	item, err = propagation.Report(t.Context(), failing, "east", observed)
	require.ErrorContains(t, err, "broken")
	assert.Equal(t, v1alpha1.ResourceUnknown, item.Health)
}
