package memberwrites

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

// What real API servers and controllers make of the results is tested in test/member and test/operators.

func object(t *testing.T, metadata, spec string) map[string]any {
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: demo.io/v1, kind: Widget, metadata: {%s}, spec: %s}", metadata, spec), obj))
	return obj.Object
}

func owning(paths string) string { return fmt.Sprintf("annotations: {%s: %q}", OwnedAnnotation, paths) }

func TestTheAnnotationsPaths(t *testing.T) {
	const (
		hubs    = `{a: 1, b: 1, list: [{name: x, size: 1}, {name: z, size: 1}]}`
		members = `{a: 2, c: 2, list: [{name: own, size: 2}, {name: z, size: 2}, {name: x, size: 3}]}`
	)
	for paths, want := range map[string]string{
		"spec.a\n spec.b\tspec.c": `{a: 2, b: 1, c: 2, list: [{name: x, size: 1}, {name: z, size: 1}]}`,
		"spec.{a,missing}":        `{a: 2, b: 1, list: [{name: x, size: 1}, {name: z, size: 1}]}`,
		"spec.list[name=*].size":  `{a: 1, b: 1, list: [{name: x, size: 3}, {name: z, size: 2}]}`,
		"spec.list[name=z].size":  `{a: 1, b: 1, list: [{name: x, size: 1}, {name: z, size: 2}]}`,
		"spec.list[name=own]":     `{a: 1, b: 1, list: [{name: x, size: 1}, {name: z, size: 1}, {name: own, size: 2}]}`,
		"spec.list[1].size":       `{a: 1, b: 1, list: [{name: x, size: 2}, {name: z, size: 1}]}`,
		"spec.none[].deep.er":     hubs,
		"spec":                    members,
		"":                        hubs,
	} {
		template := object(t, owning(paths), hubs)
		got, err := ByAnnotation(template, template, object(t, "", members))
		require.NoError(t, err, paths)
		assert.Equal(t, object(t, owning(paths), want), got, paths)
		assert.Equal(t, object(t, owning(paths), hubs), template, "the input was written to")
	}
}

func TestABadPathIsNamed(t *testing.T) {
	for _, path := range []string{"spec..a", "spec.list[", "metadata.name", "metadata", "kind", "*", "spec.a.b", "spec.a[]"} {
		template := object(t, owning("spec.fine "+path), "{a: 1}")
		_, err := ByAnnotation(template, template, template)
		require.ErrorContains(t, err, OwnedAnnotation, path)
		assert.ErrorContains(t, err, path)
	}
}

func TestASteeredValueIsMergedThreeWays(t *testing.T) {
	routes := func(stable int, more string) string {
		return fmt.Sprintf("{routes: [%s{name: stable, weight: %d}, {name: canary, weight: %d}]}", more, stable, 100-stable)
	}
	matching := func(path string, weight int) string {
		return fmt.Sprintf("{match: [{prefix: %s}], route: [{destination: {host: a}, weight: %d}]}", path, weight)
	}
	http := func(routes ...string) string { return "{routes: [" + strings.Join(routes, ", ") + "]}" }
	const header = "{name: header, weight: 100}, "
	for name, c := range map[string]struct{ writer, sent, members, hubs, want string }{
		"a controller's weights":          {"rollouts", routes(100, ""), routes(80, ""), routes(100, ""), routes(80, "")},
		"a person's":                      {"kubectl-edit", routes(100, ""), routes(80, ""), routes(100, ""), routes(100, "")},
		"the hub's new ones":              {"rollouts", routes(100, ""), routes(80, ""), routes(50, ""), routes(50, "")},
		"a route that a controller added": {"rollouts", routes(100, ""), routes(80, header), routes(100, ""), routes(80, header)},
		"a route that the hub removed":    {"rollouts", routes(100, header), routes(80, header), routes(100, ""), routes(80, "")},
		"a route without a name in front": {"rollouts", http(matching("/a", 100)), http(matching("/a", 70)),
			http(matching("/new", 100), matching("/a", 100)), http(matching("/new", 100), matching("/a", 70))},
		"a revision of other pods": {"rollouts", "{routes: {selector: {app: a}}}", "{routes: {selector: {app: a, pod-hash: h}}}",
			"{routes: {selector: {app: b}}}", "{routes: {selector: {app: b}}}"},
		"a route that the hub added": {"rollouts", routes(100, ""), routes(80, ""), routes(100, header), routes(80, header)},
	} {
		note, err := Note(object(t, "", c.sent))
		require.NoError(t, err)
		metadata := fmt.Sprintf(`annotations: {%s: %q}, managedFields: [{manager: hub, fieldsV1: {"f:spec": {.: {}}}},
  {manager: %s, fieldsV1: {"f:spec": {"f:routes": {}}}}]`, NoteAnnotation, note, c.writer)
		got, err := ByControllers(object(t, "", c.hubs), object(t, metadata, c.members))
		require.NoError(t, err)
		assert.Equal(t, object(t, "", c.want)["spec"], got["spec"], name)
	}
}

func TestWeightsOutliveAChangeOfTheirList(t *testing.T) {
	const hubs, want = "{routes: [{name: a, weight: 100, timeout: 9s}]}", "{routes: [{name: a, weight: 80, timeout: 9s}]}"
	steered := object(t, `managedFields: [{manager: hub, fieldsV1: {"f:spec": {.: {}}}}, {manager: rollouts, fieldsV1: {"f:spec": {"f:routes": {}}}}]`,
		"{routes: [{name: a, weight: 80}]}")
	written, err := ByControllers(object(t, "", hubs), steered)
	require.NoError(t, err)

	owners := `managedFields: [{manager: hub, fieldsV1: {"f:spec": {.: {}, "f:routes": {}}}}]`
	note := fmt.Sprintf("annotations: {%s: %q}, ", NoteAnnotation, annotation(written, NoteAnnotation).Text())
	again, err := ByControllers(object(t, "", hubs), object(t, note+owners, want))
	require.NoError(t, err)
	assert.Equal(t, object(t, note, want), written)
	assert.Equal(t, written, again)
}

func TestTheHubTakesBackANestedCount(t *testing.T) {
	workers := func(count int) string { return fmt.Sprintf("{workers: {replicas: %d}}", count) }
	note, err := Note(object(t, "", workers(2)))
	require.NoError(t, err)
	observed := object(t, fmt.Sprintf(`annotations: {%s: %q}, managedFields: [{manager: hub, fieldsV1: {"f:spec": {.: {}}}},
  {manager: hpa, subresource: scale, fieldsV1: {"f:spec": {"f:workers": {"f:replicas": {}}}}}]`, NoteAnnotation, note), workers(5))
	for hubs, want := range map[int]int{2: 5, 0: 0} {
		got, err := ByControllers(object(t, "", workers(hubs)), observed)
		require.NoError(t, err)
		assert.Equal(t, object(t, "", workers(want))["spec"], got["spec"])
	}
}

func TestTheStampsAreNeverTheMembers(t *testing.T) {
	const annotations = "annotations: {kinterpret/member-owned: metadata.annotations, resourcetemplate.karmada.io/generation: '%d', team: %s}"
	template := object(t, fmt.Sprintf(annotations, 2, "hub"), "{}")
	got, err := ByAnnotation(template, template, object(t, fmt.Sprintf(annotations, 1, "member"), "{}"))
	require.NoError(t, err)
	assert.Equal(t, object(t, fmt.Sprintf(annotations, 2, "member"), "{}"), got)
}

func TestOnlyAQuantityIsRespelled(t *testing.T) {
	const spec = "{version: %s, pods: [{resources: {requests: {cpu: %s, memory: %s}}}]}"
	got, err := ByControllers(object(t, "", fmt.Sprintf(spec, `"1.0"`, "0.5", "2Gi")), object(t, "", fmt.Sprintf(spec, `"1"`, "500m", "1Gi")))
	require.NoError(t, err)
	assert.Equal(t, object(t, "", fmt.Sprintf(spec, `"1.0"`, "500m", "2Gi")), got)
}
