package interpreter_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/testing/jsontest"
	"github.com/kinterpret/kinterpret/interpreter"
)

type (
	template = corev1.PodTemplateSpec
	pods     = v1alpha1.PodTemplateReference
)

func withSpec(t *testing.T, spec string) object {
	text, err := yaml.YAMLToJSON([]byte(spec))
	require.NoError(t, err)
	obj := widget()
	obj.Object["spec"], err = jsonvalue.Parse(text)
	require.NoError(t, err)
	return obj
}

func withPods(references ...pods) *interpreter.Interpreter {
	return only(hooks{GetPodTemplates: returns(references, nil)})
}

func TestOnlyWhatAnEditChangedIsWrittenBack(t *testing.T) {
	const main = `{name: main, future: 1, resources: {requests: {cpu: 0.5}}}`
	for name, c := range map[string]struct {
		before, after string
		edit          func(*corev1.PodSpec)
	}{
		"an equal quantity": {`{containers: [` + main + `], hostPID: false}`, `{containers: [` + main + `], hostPID: false}`,
			func(s *corev1.PodSpec) { s.Containers[0].Resources.Requests["cpu"] = resource.MustParse("500m") }},
		"a quantity beside another": {`{containers: [` + main + `]}`, `{containers: [{name: main, future: 1, resources: {requests: {cpu: 0.5, memory: 1Gi}}}]}`,
			func(s *corev1.PodSpec) { s.Containers[0].Resources.Requests["memory"] = resource.MustParse("1Gi") }},
		"a sidecar in front of a changed container": {`{containers: [` + main + `]}`,
			`{containers: [{name: proxy}, {name: main, image: b, future: 1, resources: {requests: {cpu: 0.5}}}]}`,
			func(s *corev1.PodSpec) {
				s.Containers[0].Image = "b"
				s.Containers = slices.Insert(s.Containers, 0, corev1.Container{Name: "proxy"})
			}},
		"a new name": {`{containers: [{name: a, future: 1}]}`, `{containers: [{name: b, future: 1}]}`,
			func(s *corev1.PodSpec) { s.Containers[0].Name = "b" }},
		"another container in its place": {`{containers: [` + main + `]}`, `{containers: [{name: b, image: b}]}`,
			func(s *corev1.PodSpec) { s.Containers[0] = corev1.Container{Name: "b", Image: "b"} }},
		"lists without a key": {`{tolerations: [{key: a, future: 1}, {key: b, future: 2}]}`, `{tolerations: [{key: b, future: 2}, {key: c, future: 1}]}`,
			func(s *corev1.PodSpec) { s.Tolerations = []corev1.Toleration{{Key: "b"}, {Key: "c"}} }},
		"removals": {`{containers: [{name: a}, ` + main + `], nodeName: x, hostPID: true, priority: 1, nodeSelector: {a: b, c: d}}`, `{containers: [` + main + `], nodeSelector: {c: d}}`,
			func(s *corev1.PodSpec) {
				s.Containers, s.NodeName, s.HostPID, s.Priority = s.Containers[1:], "", false, nil
				delete(s.NodeSelector, "a")
			}},
		"empty values that mean something": {`{containers: []}`, `{containers: [], volumes: [{name: v, emptyDir: {}}], hostUsers: false, priority: 0}`,
			func(s *corev1.PodSpec) {
				s.Volumes = []corev1.Volume{{Name: "v", VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}}}
				s.HostUsers, s.Priority = new(false), new(int32(0))
			}},
		"inline structs and ports": {`{containers: [{name: a, livenessProbe: {httpGet: {port: 80, future: 1}}}]}`,
			`{containers: [{name: a, livenessProbe: {httpGet: {port: web, future: 1, httpHeaders: [{name: X, value: ""}]}}}]}`,
			func(s *corev1.PodSpec) {
				get := s.Containers[0].LivenessProbe.HTTPGet
				get.Port, get.HTTPHeaders = intstr.FromString("web"), []corev1.HTTPHeader{{Name: "X"}}
			}},
	} {
		t.Run(name, func(t *testing.T) {
			obj := withSpec(t, c.before)
			edited, err := withPods(pods{Component: "main", Path: "/spec", SpecOnly: true}).EditPodTemplates(t.Context(), obj, func(_ string, pod *template) error {
				c.edit(&pod.Spec)
				return nil
			})
			require.NoError(t, err)
			assert.Equal(t, withSpec(t, c.after), edited)
			assert.Equal(t, withSpec(t, c.before), obj)
			assert.Empty(t, jsontest.Shared(obj, edited))
		})
	}
}

func TestEachPlaceIsEditedOnce(t *testing.T) {
	in := withPods(
		pods{Component: "driver", Images: []string{"/spec/image"}},
		pods{Component: "leader", Path: "/spec/pod", Images: []string{"/spec/image"}},
		pods{Component: "worker", Path: "/spec/pod"},
	)
	obj := withSpec(t, `{image: a, pod: {spec: {initContainers: [{image: b}], containers: [{name: none}, {image: c}], volumes: [{image: {reference: d}}]}}}`)
	edited, err := in.EditImages(t.Context(), obj, func(component, image string) (string, error) { return component + "/" + image, nil })
	require.NoError(t, err)
	assert.Equal(t, withSpec(t, `{image: driver/a, pod: {spec: {initContainers: [{image: leader/b}],
		containers: [{name: none}, {image: leader/c}], volumes: [{image: {reference: leader/d}}]}}}`), edited)

	edited, err = in.EditPodTemplates(t.Context(), withSpec(t, `{image: a, pod: {spec: {}}}`), func(component string, pod *template) error {
		if component == "driver" {
			return nil
		}
		pod.Labels = map[string]string{"role": pod.Labels["role"] + component}
		return nil
	})
	require.NoError(t, err)
	assert.Equal(t, withSpec(t, `{image: a, pod: {metadata: {labels: {role: leader}}, spec: {}}}`), edited)
}

func TestAFailedEditChangesNothing(t *testing.T) {
	const spec = `{a: {containers: [{image: a}]}, b: {containers: [{image: b}]}}`
	in := withPods(pods{Component: "a", Path: "/spec/a", SpecOnly: true}, pods{Component: "b", Path: "/spec/b", SpecOnly: true})
	obj, refusal := withSpec(t, spec), errors.New("no")
	for want, fail := range map[string]func(*template) error{
		"no":                          func(*template) error { return refusal },
		"panic: boom":                 func(*template) error { panic("boom") },
		"the edit changes labels, an": func(pod *template) error { pod.Labels = map[string]string{"a": "b"}; return nil },
	} {
		edited, err := in.EditPodTemplates(t.Context(), obj, func(component string, pod *template) error {
			pod.Spec.NodeName = "changed"
			if component == "b" {
				return fail(pod)
			}
			return nil
		})
		require.ErrorContains(t, err, `Widget shop/w: editing component "b" at "/spec/b": `+want)
		assert.Nil(t, edited)
	}
	_, err := in.EditImages(t.Context(), obj, func(_, _ string) (string, error) { return "", refusal })
	require.ErrorIs(t, err, refusal)
	_, err = in.EditImages(t.Context(), obj, func(_, _ string) (string, error) { return "", nil })
	require.ErrorContains(t, err, `image "a": the edit returned no image`)
	assert.Equal(t, withSpec(t, spec), obj)

	_, err = in.EditPodTemplates(t.Context(), withSpec(t, `{a: {containers: [{image: 1}]}, b: {}}`), nil)
	assert.ErrorContains(t, err, "containers[0].image: want a string")
}

func TestTotalRequests(t *testing.T) {
	needs := func(cpu string) *v1alpha1.ReplicaRequirements {
		return &v1alpha1.ReplicaRequirements{ResourceRequest: corev1.ResourceList{"cpu": resource.MustParse(cpu)}}
	}
	h := hooks{}
	cpu := func() string {
		total, err := only(h).TotalRequests(t.Context(), widget())
		require.NoError(t, err)
		return total.Cpu().String()
	}
	require.ErrorIs(t, fault(only(h).TotalRequests(t.Context(), widget())), interpreter.ErrNoHook)
	h.GetReplicas = counting(3, needs("250m"))
	assert.Equal(t, "750m", cpu())
	h.GetComponents = returns([]v1alpha1.Component{
		{Name: "head", Replicas: 1, ReplicaRequirements: needs("500m").ForComponent()},
		{Name: "worker", Replicas: 4, ReplicaRequirements: needs("2").ForComponent()},
		{Name: "free", Replicas: 9},
	}, nil)
	assert.Equal(t, "8500m", cpu())
	h.GetComponents = returns[[]v1alpha1.Component](nil, errors.New("broken"))
	assert.ErrorContains(t, fault(only(h).TotalRequests(t.Context(), widget())), "broken")
}
