package serving

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/karmada"
)

func (r *running) answer(path, body string) *v1alpha1.ResourceInterpreterResponse {
	reply, answered := strings.CutPrefix(r.post(path, body), "200 ")
	require.True(r.t, answered, reply)
	var envelope v1alpha1.ResourceInterpreterContext
	require.NoError(r.t, json.Unmarshal([]byte(reply), &envelope))
	return envelope.Response
}

func questionOf(t *testing.T, fields string) string {
	text, err := yaml.YAMLToJSON([]byte("{request: {" + fields + "}}"))
	require.NoError(t, err)
	return string(text)
}

// patched applies a reply with the library that Karmada uses.
func patched(t *testing.T, object []byte, reply *v1alpha1.ResourceInterpreterResponse) []byte {
	if reply.Patch == nil {
		require.Nil(t, reply.PatchType)
		return object
	}
	require.Equal(t, new(v1alpha1.PatchType("JSONPatch")), reply.PatchType)
	patch, err := jsonpatch.DecodePatch(reply.Patch)
	require.NoError(t, err)
	result, err := patch.Apply(object)
	require.NoError(t, err)
	return result
}

const rollout = `{"apiVersion": "argoproj.io/v1alpha1", "kind": "Rollout", "metadata": {"namespace": "shop", "name": "web"}, "spec": %s}`

const database = `{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {namespace: shop, name: web}, spec: {instances: 3}}`

// Each question is one whose plain answer did harm on a real Karmada.
func TestGuardsAreLoggedCountedAndCanBeTurnedOff(t *testing.T) {
	for name, c := range map[karmada.GuardName]struct{ question, harm string }{
		karmada.ClusterScopedDependencies: {`operation: InterpretDependency, object: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {namespace: shop, name: web},
			spec: {triggers: [{authenticationRef: {kind: ClusterTriggerAuthentication, name: shared}}]}}`, `"name":"shared"`},
		karmada.ResizableDependencies: {"operation: InterpretDependency, object: " +
			fmt.Sprintf(rollout, "{workloadRef: {apiVersion: apps/v1, kind: Deployment, name: pods}}"), `"name":"pods"`},
		karmada.WorkloadDependencies: {"operation: InterpretDependency, object: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {namespace: shop, name: web}}", `"kind":"KafkaNodePool"`},
		karmada.ZeroReplicas:         {"operation: ReviseReplica, replicas: 0, object: " + fmt.Sprintf(rollout, "{replicas: 3}"), `"path":"/spec/replicas","value":0`},
		karmada.UndividedReplicas:    {"operation: InterpretReplica, object: " + fmt.Sprintf(rollout, "{}"), `"replicas":1`},
		karmada.StatefulFailover:     {"operation: InterpretHealth, object: " + database, `"healthy":false`},
		karmada.ResizedComponents:    {"operation: InterpretComponent, object: " + database, `"components"`},
	} {
		t.Run(string(name), func(t *testing.T) {
			harmful := func(r *running, path string) bool {
				reply := r.answer(path, questionOf(t, c.question))
				text, err := json.Marshal(reply)
				require.NoError(t, err)
				return strings.Contains(string(text)+string(reply.Patch), c.harm)
			}
			counter := func(count int) string {
				return fmt.Sprintf("kinterpret_guarded_answers_total{guard=%q} %d\n", name, count)
			}

			r := start(t, Options{})
			assert.False(t, harmful(r, claims.GuardedPath))
			assert.False(t, harmful(r, claims.InterpretPath))
			assert.Regexp(t, `level=INFO msg="a guard held back an answer".* namespace=shop name=web .*guard=`+string(name)+"\n", r.logs.String())
			assert.Contains(t, r.get("/metrics"), counter(2))

			off := start(t, Options{DisabledGuards: []karmada.GuardName{name}})
			assert.True(t, harmful(off, claims.GuardedPath))
			assert.True(t, harmful(off, claims.InterpretPath))
			assert.Contains(t, off.get("/metrics"), counter(0))
		})
	}
}

func TestOurOwnClientGetsPlainAnswersOnThePlainRoute(t *testing.T) {
	broken := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte(database), broken))
	health, err := start(t, Options{}).remote.InterpretHealth(t.Context(), broken)
	require.NoError(t, err)
	assert.False(t, health.Healthy)
}

func TestRolloutKeepsTheCountThatItsMemberGaveIt(t *testing.T) {
	r := start(t, Options{})
	// Karmada revises the template when it makes a Work, and retains when it applies that.
	sent := func(path string) string {
		object := fmt.Appendf(nil, rollout, "{}")
		object = patched(t, object, r.answer(path, questionOf(t, "operation: ReviseReplica, replicas: 1, object: "+string(object))))
		observed := fmt.Sprintf(rollout, "{replicas: 10}")
		return string(patched(t, object, r.answer(path, questionOf(t, "operation: Retain, object: "+string(object)+", observedObject: "+observed))))
	}
	assert.JSONEq(t, fmt.Sprintf(rollout, `{"replicas": 10}`), sent(claims.GuardedPath))
	assert.JSONEq(t, fmt.Sprintf(rollout, `{"replicas": 10}`), sent(claims.InterpretPath))
}
