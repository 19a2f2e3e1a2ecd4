package infer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/interpreter"
)

// objectOf is of generation 2, and has these fields beside its metadata.
func objectOf(t *testing.T, kind, fields string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte("{apiVersion: demo.io/v1, kind: "+kind+", metadata: {generation: 2}, "+fields+"}"), obj), fields)
	return obj
}

func TestShardsAreCountedButNotResized(t *testing.T) {
	source, err := derive.NewSource(crds{definition(t, "subresources: {scale: {specReplicasPath: .spec.shards}}, "+withSchema(`spec: {properties: {
		shards: {type: integer}, replicas: {type: integer}, image: {}, volumes: {}, containers: {items: {properties: {image: {}}}},
		resources: {properties: {requests: {}}}}}`))})
	require.NoError(t, err)
	in, obj := interpreter.New(source), objectOf(t, "Widget", "spec: {shards: 3, replicas: 2, resources: {requests: {cpu: 2}}}")
	replicas, needs, err := in.GetReplicas(t.Context(), obj)
	require.NoError(t, err)
	assert.EqualValues(t, 6, replicas)
	assert.Equal(t, "2", needs.ResourceRequest.Cpu().String())
	_, err = in.ReviseReplica(t.Context(), obj, 4)
	assert.ErrorIs(t, err, interpreter.ErrNoHook)
}

func TestACountAndBareResourcesMakeAComponent(t *testing.T) {
	in, obj := derivedFor(t, "nodeSets: {items: {properties: {name: {}, count: {type: integer}, resources: {properties: {requests: {}}}}}}",
		"{nodeSets: [{name: data, count: 3, resources: {requests: {cpu: 2}}}]}")
	components, err := in.GetComponents(t.Context(), obj)
	require.NoError(t, err)
	require.Len(t, components, 1)
	assert.Equal(t, "2", components[0].ReplicaRequirements.ResourceRequest.Cpu().String())
	assert.Equal(t, []v1alpha1.Component{{Name: "data", Replicas: 3}}, withoutNeeds(components))
}

func TestACountNeedsNoTemplateThatHasNoSchema(t *testing.T) {
	in, obj := derivedFor(t, "nodeSets: {items: {properties: {name: {}, count: {type: integer}, podTemplate: {x-kubernetes-preserve-unknown-fields: true}}}}",
		"{nodeSets: [{name: master, count: 3}, {name: data, count: 2, podTemplate: {spec: {containers: [{resources: {requests: {cpu: 2}}}]}}}]}")
	components, err := in.GetComponents(t.Context(), obj)
	require.NoError(t, err)
	require.Len(t, components, 2)
	assert.Equal(t, "2", components[1].ReplicaRequirements.ResourceRequest.Cpu().String())
	assert.Equal(t, []v1alpha1.Component{{Name: "master", Replicas: 3}, {Name: "data", Replicas: 2}}, withoutNeeds(components))
}
