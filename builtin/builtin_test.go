package builtin_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/testing/testcasetest"
	"github.com/kinterpret/kinterpret/interpreter"
)

var in = interpreter.New(builtin.KnownKinds(), builtin.AnyKind())

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func object(text string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: must(jsonvalue.Parse(must(yaml.YAMLToJSON([]byte(text))))).(map[string]any)}
}

// reports makes an item of each status, for the clusters a, b, and so on. "" is a silent member.
func reports(statuses ...string) []v1alpha1.AggregatedStatusItem {
	items := make([]v1alpha1.AggregatedStatusItem, len(statuses))
	for i, status := range statuses {
		items[i].ClusterName = string(rune('a' + i))
		if status != "" {
			items[i].Status = &runtime.RawExtension{Raw: must(yaml.YAMLToJSON([]byte(status)))}
		}
	}
	return items
}

func TestCases(t *testing.T) { testcasetest.Run(t, "testdata") }

func TestCoverage(t *testing.T) {
	const unsized = "Retain Aggregate Health Dependency"
	const sized = "Retain Replica Component Revise Aggregate Health Dependency Pods"
	short := map[v1alpha1.InterpreterOperation]string{
		"Retain": "Retain", "InterpretReplica": "Replica", "InterpretComponent": "Component", "ReviseReplica": "Revise",
		"AggregateStatus": "Aggregate", "InterpretHealth": "Health", "InterpretDependency": "Dependency",
		"InterpretPodTemplate": "Pods", "InterpretLifecycle": "Lifecycle", "Suspend": "Suspend", "ReviseComponents": "Resize", "Divide": "Divide",
		"InterpretRelation": "Relation",
	}
	got := map[string]string{}
	for _, kind := range must(in.Kinds(t.Context())) {
		var hooks []string
		for _, op := range operation.All() {
			switch enabled := must(in.HookEnabled(t.Context(), kind, op)); {
			case short[op] == "":
				assert.True(t, enabled, "%s of %s", op, kind)
			case enabled:
				hooks = append(hooks, short[op])
			}
		}
		if other, seen := got[kind.Kind]; seen {
			assert.Equal(t, other, strings.Join(hooks, " "), "another version of %s", kind)
		}
		got[kind.Kind] = strings.Join(hooks, " ")
	}
	assert.Equal(t, map[string]string{
		"Deployment": sized + " Resize Divide Relation", "StatefulSet": sized + " Resize Divide Relation",
		"Job":        sized + " Lifecycle Suspend Resize Divide Relation",
		"ReplicaSet": sized + " Resize Relation", "ReplicationController": sized + " Resize Relation",
		"DaemonSet": unsized + " Pods Relation", "CronJob": unsized + " Pods Lifecycle Suspend Relation", "Ingress": unsized + " Relation",
		"Pod": "Retain Replica Component Aggregate Health Dependency Pods Lifecycle Relation", "ServiceImport": "Dependency",
		"Service": "Retain Aggregate Health Relation", "PersistentVolumeClaim": "Retain Aggregate Health Relation", "PersistentVolume": "Retain Aggregate",
		"ServiceAccount": "Retain Dependency Relation", "Secret": "Retain", "Namespace": "Health", "PodTemplate": "", "ClusterRole": "Retain",
		"APIService": "Retain Health Relation", "CustomResourceDefinition": "Retain Health Relation",
		"MutatingWebhookConfiguration": "Retain Relation", "ValidatingWebhookConfiguration": "Retain Relation",
		"PodDisruptionBudget": "Aggregate Health Divide Relation", "HorizontalPodAutoscaler": "Aggregate Health Divide Relation",
		"NetworkPolicy": "Relation", "RoleBinding": "Relation", "ClusterRoleBinding": "Relation",
	}, got)
}

func TestPruneKeepsJobTTLUnlessAsked(t *testing.T) {
	job := object(`{apiVersion: batch/v1, kind: Job, spec: {ttlSecondsAfterFinished: 5}}`)
	assert.Equal(t, job, must(in.Prune(t.Context(), job)))
	assert.Empty(t, must(in.Prune(t.Context(), job, interpreter.RemoveJobTTL())).Object["spec"])
}

func TestQuotaAddsNamespaceAndPriority(t *testing.T) {
	pod := object(`{apiVersion: v1, kind: Pod, metadata: {namespace: shop}, spec: {priorityClassName: high, overhead: {cpu: 1}}}`)
	for want, option := range map[[2]string]interpreter.CallOption{{}: nil, {"shop", "high"}: interpreter.ForQuota()} {
		_, needs, err := in.GetReplicas(t.Context(), pod, option)
		require.NoError(t, err)
		assert.Equal(t, want, [2]string{needs.Namespace, needs.PriorityClassName})
	}
}

// Compact reports take a faster path than others, which must not change the answer.
func TestReportsAreReadInAnySpelling(t *testing.T) {
	template := object(`{apiVersion: apps/v1, kind: Deployment}`)
	aggregate := func(raw string) (*unstructured.Unstructured, error) {
		return in.AggregateStatus(t.Context(), template, []v1alpha1.AggregatedStatusItem{{ClusterName: "a", Status: &runtime.RawExtension{Raw: []byte(raw)}}})
	}
	for _, raw := range []string{`{"replicas":2}`, ` { "replicas": 2 } `, `{"replicas":2.0}`, `{"future":{"a":1,"replicas":7},"replicas":2}`, `{"replicas":1,"replicas":2}`} {
		assert.Equal(t, map[string]any{"replicas": int64(2)}, must(aggregate(raw)).Object["status"], raw)
	}
	for _, raw := range []string{`{"replicas":02}`, `{"replicas":}`, `{"replicas":2,}`, `{"replicas":+2}`, `{"replicas":"2"}`, `{"replicas":2147483648}`, `[1]`, `{`} {
		_, err := aggregate(raw)
		assert.ErrorContains(t, err, `status of cluster "a"`, raw)
	}
	_, err := in.AggregateStatus(t.Context(), template, reports(`{replicas: 2147483647}`, `{replicas: 1}`))
	assert.ErrorContains(t, err, "status.replicas: the sum 2147483648 does not fit")
}
