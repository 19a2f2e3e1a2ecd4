package serving

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/karmada"
)

// countFields has the key of the spec that holds each recorded kind's count, by its CRD.
var countFields = map[string]string{
	"CloneSet": "replicas", "Rollout": "replicas", "StatefulSet": "replicas", "Job": "parallelism", "Workflow": "parallelism", "WorkerPool": "workers",
}

// The requests are those of Karmada f8fdd02, with a hub and two members.
func TestRequestsThatKarmadaSent(t *testing.T) {
	paths := []string{"../../examples/shop/customization.yaml"}
	r, unguarded := start(t, Options{Paths: paths}), start(t, Options{Paths: paths, DisabledGuards: karmada.Guards()})
	lines, err := os.ReadFile("testdata/karmada-requests.jsonl")
	require.NoError(t, err)
	var heldBack []string
	for line := range bytes.Lines(lines) {
		var envelope v1alpha1.ResourceInterpreterContext
		require.NoError(t, json.Unmarshal(line, &envelope))
		request := envelope.Request
		name := fmt.Sprintf("%s %s %s", request.Operation, request.Kind.Kind, request.Name)
		plain, guarded := unguarded.answer(claims.InterpretPath, string(line)), r.answer(claims.GuardedPath, string(line))
		t.Run(name, func(t *testing.T) {
			judge(t, request, plain)
			assert.Equal(t, guarded, r.answer(claims.InterpretPath, string(line)))
			if guarded.Successful {
				if !assert.ObjectsAreEqual(plain, guarded) {
					heldBack = append(heldBack, name)
				}
				return
			}
			assert.Equal(t, request.UID, guarded.UID)
			assert.Contains(t, guarded.Status.Message, "--disable-guard zero-replicas")
			heldBack = append(heldBack, fmt.Sprint(name, " to ", *request.DesiredReplicas))
		})
	}
	// Read off the requests: these templates want 6 and 3, and no other is asked for 0.
	// None names a cluster-scoped or resizable dependency.
	assert.Equal(t, []string{"ReviseReplica CloneSet cs to 0", "ReviseReplica Rollout ro-dup to 0"}, heldBack)
}

// judge demands what Karmada's webhook client does of a reply, and what follows from the request alone.
func judge(t *testing.T, request *v1alpha1.ResourceInterpreterRequest, reply *v1alpha1.ResourceInterpreterResponse) {
	require.Equal(t, request.UID, reply.UID)
	require.True(t, reply.Successful, reply.Status.Message)
	var before, after unstructured.Unstructured
	require.NoError(t, before.UnmarshalJSON(request.Object.Raw))
	require.NoError(t, after.UnmarshalJSON(patched(t, request.Object.Raw, reply)))
	count := []string{"spec", countFields[before.GetKind()]}

	switch request.Operation { //nolint:exhaustive // Karmada sends no others.
	case v1alpha1.InterpreterOperationInterpretReplica:
		require.NotNil(t, reply.Replicas)
		assert.Positive(t, *reply.Replicas, "Karmada would remove the object from its clusters")
		stated, found, _ := unstructured.NestedInt64(before.Object, count...)
		if found {
			assert.EqualValues(t, stated, *reply.Replicas)
		}
	case v1alpha1.InterpreterOperationInterpretComponent:
		assert.NotEmpty(t, reply.Components)
	case v1alpha1.InterpreterOperationReviseReplica:
		_, found, _ := unstructured.NestedInt64(before.Object, count...)
		// A Workflow without a cap counts as 1.
		if found || *request.DesiredReplicas != 1 {
			require.NoError(t, unstructured.SetNestedField(before.Object, int64(*request.DesiredReplicas), count...))
		}
		assert.Equal(t, before, after)
	case v1alpha1.InterpreterOperationRetain:
		var observed unstructured.Unstructured
		require.NoError(t, observed.UnmarshalJSON(request.ObservedObject.Raw))
		assertTakenFrom(t, "", after.Object, before.Object, observed.Object)
	case v1alpha1.InterpreterOperationAggregateStatus:
		delete(before.Object, "status")
		delete(after.Object, "status")
		assert.Equal(t, before, after, "only the status is merged")
	case v1alpha1.InterpreterOperationInterpretStatus:
		require.NotNil(t, reply.RawStatus)
		assert.True(t, bytes.HasPrefix(reply.RawStatus.Raw, []byte("{")), "a Work's status takes only an object")
	case v1alpha1.InterpreterOperationInterpretHealth:
		assert.NotNil(t, reply.Healthy)
	case v1alpha1.InterpreterOperationInterpretDependency:
		for _, dependency := range reply.Dependencies {
			assert.NotEmpty(t, dependency.APIVersion)
			assert.NotEmpty(t, dependency.Kind)
			assert.True(t, dependency.Name != "" || dependency.LabelSelector != nil)
			assert.Empty(t, metav1validation.ValidateLabelSelector(dependency.LabelSelector, metav1validation.LabelSelectorValidationOptions{}, nil))
			assert.Contains(t, []string{"", before.GetNamespace()}, dependency.Namespace)
		}
	default:
		t.Errorf("no rule for %s", request.Operation)
	}
}

// assertTakenFrom demands that each field is as in the template or as in the member.
func assertTakenFrom(t *testing.T, path string, retained, template, member any) {
	fields, isObject := retained.(map[string]any)
	if !isObject {
		assert.Contains(t, []any{template, member}, retained, path)
		return
	}
	inTemplate, _ := template.(map[string]any)
	inMember, _ := member.(map[string]any)
	for key := range sets.KeySet(fields).Union(sets.KeySet(inTemplate)) {
		assertTakenFrom(t, path+"."+key, fields[key], inTemplate[key], inMember[key])
	}
}
