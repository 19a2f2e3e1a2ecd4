package infer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/interpreter"
)

// derivedFor returns the hooks for a spec with these properties, and an object with this spec.
func derivedFor(t *testing.T, properties, spec string) (*interpreter.Interpreter, *unstructured.Unstructured) {
	source, err := derive.NewSource(crds{definition(t, withSchema("spec: {properties: {"+properties+"}}"))})
	require.NoError(t, err)
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte("{apiVersion: demo.io/v1, kind: Widget, spec: "+spec+"}"), obj))
	return interpreter.New(source), obj
}

func TestPodTemplatesHaveTheirComponentsNames(t *testing.T) {
	const pods = "{containers: [{image: a}]}"
	in, obj := derivedFor(t,
		"groups: {items: {properties: {name: {}, template: "+podTemplate+"}}}, roles: {additionalProperties: {properties: {podSpec: "+podSpec+"}}}",
		"{groups: [{name: idle}, {name: gpu, template: {spec: "+pods+"}}], roles: {a/b: {podSpec: "+pods+"}}}")
	references, err := in.GetPodTemplates(t.Context(), obj)
	require.NoError(t, err)
	assert.Equal(t, []v1alpha1.PodTemplateReference{
		{Component: "gpu", Path: "/spec/groups/1/template"},
		{Component: "a/b", Path: "/spec/roles/a~1b/podSpec", SpecOnly: true},
	}, references)
	components, err := in.GetComponents(t.Context(), obj)
	require.NoError(t, err)
	assert.Equal(t, []v1alpha1.Component{{Name: "gpu", Replicas: 1}, {Name: "a/b", Replicas: 1}}, withoutNeeds(components))
}

func withoutNeeds(components []v1alpha1.Component) []v1alpha1.Component {
	for i := range components {
		components[i].ReplicaRequirements = nil
	}
	return components
}

func TestASelectorAndASwitchAreDerived(t *testing.T) {
	const properties = "suspend: {type: boolean}, selector: {properties: {matchLabels: {}}}, template: " + podTemplate
	for labels, want := range map[string]*metav1.LabelSelector{"{app: a}": {MatchLabels: map[string]string{"app": "a"}}, "{}": nil} {
		in, obj := derivedFor(t, properties, "{selector: {matchLabels: "+labels+"}, template: {spec: {}}}")
		references, err := in.GetPodTemplates(t.Context(), obj)
		require.NoError(t, err)
		assert.Equal(t, []v1alpha1.PodTemplateReference{{Component: "widget", Path: "/spec/template", Selector: want}}, references)

		suspended, err := in.Suspend(t.Context(), obj, true)
		require.NoError(t, err)
		assert.Equal(t, true, suspended.Object["spec"].(map[string]any)["suspend"])
	}
	in, obj := derivedFor(t, "paused: {type: boolean}, suspend: {type: string}", "{}")
	_, err := in.Suspend(t.Context(), obj, true)
	assert.ErrorIs(t, err, interpreter.ErrNoHook)
}

func prioritize(_ string, pod *corev1.PodTemplateSpec) error {
	pod.Spec.PriorityClassName = "high"
	return nil
}

func TestAnEditReachesPodsWithoutATemplate(t *testing.T) {
	const count = "replicas: {type: integer}, "
	const bare = count + "resources: {properties: {requests: {}, limits: {}}}"
	for properties, want := range map[string][]string{
		bare + ", priorityClassName: {type: string}":                                      {"spec", "priorityClassName"},
		count + "podTemplate: {type: object, x-kubernetes-preserve-unknown-fields: true}": {"spec", "podTemplate", "spec", "priorityClassName"},
	} {
		in, obj := derivedFor(t, properties, "{replicas: 2}")
		edited, err := in.EditPodTemplates(t.Context(), obj, prioritize)
		require.NoError(t, err, properties)
		class, _, err := unstructured.NestedString(edited.Object, want...)
		require.NoError(t, err)
		assert.Equal(t, "high", class, properties)
	}
	in, obj := derivedFor(t, bare, "{replicas: 2}")
	_, err := in.EditPodTemplates(t.Context(), obj, prioritize)
	assert.ErrorContains(t, err, `component "widget": the edit changes priorityClassName`)
}

func TestTheConventionsRefuseToEditWhatMayRunPods(t *testing.T) {
	in := interpreter.New(derive.Conventions())
	_, err := in.EditPodTemplates(t.Context(), objectOf(t, "Widget", "spec: {replicas: 2}"), prioritize)
	require.ErrorContains(t, err, `component "widget": the edit changes priorityClassName`)

	plain := objectOf(t, "Widget", "spec: {host: shop}")
	edited, err := in.EditPodTemplates(t.Context(), plain, prioritize)
	require.NoError(t, err)
	assert.Equal(t, plain, edited)
}
