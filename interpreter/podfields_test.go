package interpreter_test

import (
	"bytes"
	"errors"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

type podFields = map[string]v1alpha1.PodField

func TestAnEditGoesToTheFieldsOfTheKind(t *testing.T) {
	one := func(fields podFields) []pods { return []pods{{Component: "a", Fields: fields}} }
	two := func(a, b podFields) []pods { return append(one(a), pods{Component: "b", Fields: b}) }
	layered := func(name, own string, merged bool) podFields {
		return podFields{name: {Path: own, Inherits: []string{"/spec/all"}, Merged: merged}}
	}
	shared := podFields{"tolerations": {Path: "/spec/all"}}
	tolerate := func(_ string, pod *template) {
		pod.Spec.Tolerations = append(pod.Spec.Tolerations, corev1.Toleration{Key: "new"})
	}
	prioritize := func(_ string, pod *template) { pod.Spec.PriorityClassName = "high" }
	for name, c := range map[string]struct {
		references             []pods
		before, after, refusal string
		edit                   func(component string, pod *template)
	}{
		"a shared field changes once": {references: two(shared, shared), edit: tolerate,
			before: `{all: [{key: old, future: 1}]}`, after: `{all: [{key: old, future: 1}, {key: new}]}`},
		"a shared field changes for one": {references: two(shared, shared), before: `{}`, refusal: `component "b": it shares tolerations`,
			edit: func(component string, pod *template) {
				if component == "a" {
					tolerate(component, pod)
				}
			}},
		"an inherited value is carried along": {references: one(layered("tolerations", "/spec/a/own", false)), edit: tolerate,
			before: `{all: [{key: old}]}`, after: `{all: [{key: old}], a: {own: [{key: old}, {key: new}]}}`},
		"a merged list is not repeated": {references: one(layered("tolerations", "/spec/own", true)), edit: tolerate,
			before: `{all: [{key: old}], own: [{key: own}]}`, after: `{all: [{key: old}], own: [{key: own}, {key: new}]}`},
		"a merged map": {references: one(layered("labels", "/spec/own", true)),
			before: `{all: {stays: a, goes: a, changes: a}, own: {goes: b}}`, after: `{all: {stays: a, changes: a}, own: {changes: b}}`,
			edit: func(_ string, pod *template) { pod.Labels = map[string]string{"stays": "a", "changes": "b"} }},
		"a removal uncovers nothing": {references: one(layered("priorityClassName", "/spec/own", false)), before: `{all: a, own: b}`, after: `{}`,
			edit: func(_ string, pod *template) { pod.Spec.PriorityClassName = "" }},
		"a removal that would reach others": {
			references: two(layered("priorityClassName", "/spec/a", false), layered("priorityClassName", "/spec/b", false)),
			before:     `{all: high}`, refusal: `component "b": it shares priorityClassName`,
			edit: func(component string, pod *template) {
				pod.Spec.PriorityClassName = map[string]string{"b": "high"}[component]
			}},
		"a new item of a list": {edit: prioritize, before: `{list: [{name: x}]}`, after: `{list: [{name: x}, {name: a, jobs: [{class: high}]}]}`,
			references: []pods{{Component: "a", Requires: map[string]string{"/spec/list/1/name": "a"},
				Fields: podFields{"priorityClassName": {Path: "/spec/list/1/jobs/0/class"}}}}},
		"no change makes nothing": {before: `{}`, after: `{}`, edit: func(_ string, pod *template) { pod.Spec.Affinity = &corev1.Affinity{} },
			references: []pods{{Component: "a", Requires: map[string]string{"/spec/name": "a"}, Fields: shared}, {Component: "b"}}},
		"an absent pod spec": {references: one(podFields{"spec": {Path: "/spec/pod"}}), edit: prioritize,
			before: `{}`, after: `{pod: {containers: [], priorityClassName: high}}`},
		"a field beside a template": {references: []pods{{Component: "a", Path: "/spec/pod", Fields: shared}, {Component: "a"}},
			before: `{pod: {spec: {}}}`, after: `{pod: {spec: {priorityClassName: high}}, all: [{key: new}]}`,
			edit: func(component string, pod *template) { tolerate(component, pod); prioritize(component, pod) }},
		"a component without a place": {references: two(shared, nil), edit: tolerate, before: `{}`, refusal: `component "b": the edit changes tolerations,`},
		"a field without a path":      {references: one(layered("tolerations", "", false)), edit: tolerate, before: `{}`, refusal: `the edit changes tolerations,`},
		"the rest of an affinity": {references: one(podFields{"nodeAffinity": {Path: "/spec/nodes"}}), before: `{}`, refusal: `changes affinity.podAffinity,`,
			edit: func(_ string, pod *template) {
				pod.Spec.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{}, PodAffinity: &corev1.PodAffinity{}}
			}},
		"a reserved key": {references: one(podFields{"labels": {Path: "/spec/own", Reserved: []string{"app"}}}), before: `{}`, refusal: `changes "app" in labels`,
			edit: func(_ string, pod *template) { pod.Labels = map[string]string{"app": "a"} }},
		"a value of another type": {references: one(shared), before: `{all: none}`, refusal: `tolerations at "/spec/all": want a list`},
		"a position too far":      {references: one(layered("tolerations", "/spec/list/2/own", false)), edit: tolerate, before: `{list: []}`, refusal: `a list of 0 has no position "2"`},
		"a typo":                  {references: one(podFields{"nodeSelecter": {}}), before: `{}`, refusal: `"nodeSelecter": a pod has no such field`},
		"no pointer":              {references: one(podFields{"labels": {Path: "spec.labels"}}), before: `{}`, refusal: `is no JSON Pointer`},
	} {
		t.Run(name, func(t *testing.T) {
			obj := withSpec(t, c.before)
			edited, err := withPods(c.references...).EditPodTemplates(t.Context(), obj, func(component string, pod *template) error {
				c.edit(component, pod)
				return nil
			}, interpreter.ShareUnchanged())
			assert.Equal(t, withSpec(t, c.before), obj)
			if c.refusal != "" {
				require.ErrorContains(t, err, c.refusal)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, withSpec(t, c.after), edited)
		})
	}
}

func TestEditsAcceptGoTypes(t *testing.T) {
	obj := widget()
	obj.Object["spec"] = map[string]any{
		"groups": []map[string]any{{"labels": map[string]string{"a": "b"}}},
		"pod":    map[string]any{"containers": []map[string]any{{"name": "a", "image": "a", "args": []string{"x"}}}},
	}
	in := withPods(pods{Component: "a", Path: "/spec/pod", SpecOnly: true, Fields: podFields{"labels": {Path: "/spec/groups/0/labels"}}})
	edited, err := in.EditPodTemplates(t.Context(), obj, func(_ string, pod *template) error {
		pod.Labels["c"] = "d"
		pod.Spec.Containers[0].Args = append(pod.Spec.Containers[0].Args, "z")
		return nil
	})
	require.NoError(t, err)
	assert.Equal(t, withSpec(t, `{groups: [{labels: {a: b, c: d}}], pod: {containers: [{name: a, image: a, args: [x, z]}]}}`), edited)

	edited, err = in.EditImages(t.Context(), obj, func(_, image string) (string, error) { return "m/" + image, nil })
	require.NoError(t, err)
	assert.Equal(t, withSpec(t, `{groups: [{labels: {a: b}}], pod: {containers: [{name: a, image: m/a, args: [x]}]}}`), edited)
}

func TestEditImagesTellsOfThoseItCannotReach(t *testing.T) {
	in := withPods(
		pods{Component: "default"},
		pods{Component: "named", Images: []string{"/spec/image"}},
		pods{Component: "sidecar", Images: []string{"/spec/image"}, UnnamedImages: new(true)},
		pods{Component: "borrowed", UnnamedImages: new(false)},
		pods{Component: "gap", Path: "/spec/pod", SpecOnly: true},
		pods{Component: "filled", Path: "/spec/pod", SpecOnly: true, Images: []string{"/spec/image"}},
	)
	obj := withSpec(t, `{image: a, pod: {containers: [{name: main}, {image: b}]}}`)
	keep := func(_, image string) (string, error) { return image, nil }
	refusal := errors.New("no")
	_, err := in.EditImages(t.Context(), obj, keep, interpreter.OnUnnamedImages(func(components []string) error {
		assert.Equal(t, []string{"default", "sidecar", "gap"}, components)
		return refusal
	}))
	require.ErrorIs(t, err, refusal)

	var logged bytes.Buffer
	var trace interpreter.Trace
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&logged, nil)))
	edited, err := in.EditImages(t.Context(), obj, keep, interpreter.WithTrace(&trace))
	require.NoError(t, err)
	assert.Equal(t, obj, edited)
	assert.Contains(t, logged.String(), `components="[default sidecar gap]"`)
	assert.ErrorContains(t, errors.Join(trace.Warnings...), `["default" "sidecar" "gap"]`)
}
