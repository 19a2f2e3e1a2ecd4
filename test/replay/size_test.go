package replay

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
)

// partlyRunning says why these objects, though all their pods were ready, had fewer than they need.
var partlyRunning = map[string]string{
	"cloudnative-pg/cluster-joining.yaml":     "its instances are made in sequence",
	"argo/workflow-resumed.yaml":              "its steps run in sequence",
	"argo/workflow-running.yaml":              "its steps run in sequence",
	"jobset/jobset-one-pod-done.yaml":         "a pod has ended",
	"kruise/broadcastjob-never-all-done.yaml": "every pod has ended",
	"kubeflow/tfjob-one-worker-done.yaml":     "a pod has ended",
	"kubernetes/job-indexed-one-failed.yaml":  "two pods have ended",
}

// countDiffers says why these objects had more pods than GetReplicas tells.
var countDiffers = map[string]string{
	"opentelemetry/collector-statefulset-ready.yaml": "its count leaves out the target allocator; its components are right",
	"argo/rollout-bluegreen-promoted.yaml":           "the old pods are kept for a while",
	"argo/workflow-loop-running.yaml":                "its count is the parallelism, which it lacks; its components are right",
	"argo/workflow-parallel.yaml":                    "its count is the parallelism, which it lacks; its components are right",
}

// templateElsewhere names the object that holds the pod template, which no hook sees.
var templateElsewhere = map[string]string{
	"argo/rollout-workloadref-mid-update.yaml": "a Deployment",
	"argo/rollout-workloadref-ready.yaml":      "a Deployment",
	"argo/rollout-workloadref-updated.yaml":    "a Deployment",
	"argo/workflow-templateref-succeeded.yaml": "a WorkflowTemplate",
}

// isAtFullSize reports whether the pods that existed are those that the object needs.
func isAtFullSize(r recording.Recording) bool {
	if r.Pods == nil || r.Lifecycle != "Running" || r.Pods.Ready != r.Pods.Count() || partlyRunning[r.File] != "" {
		return false
	}
	// A collector on each node counts as one, since the object does not tell how many nodes there are.
	if mode, _, _ := unstructured.NestedString(r.Object.Object, "spec", "mode"); mode == "daemonset" {
		return false
	}
	// A running job is progressing.
	return r.State == interpreter.StateHealthy || r.State == interpreter.StateProgressing && r.Pods.Ready > 0
}

// isAtRest reports whether the object has stopped, which must not make it look empty.
func isAtRest(r recording.Recording) bool {
	return r.Lifecycle == "Suspended" || r.Lifecycle == "Succeeded" || r.Lifecycle == "Failed"
}

func components(t *testing.T, in *interpreter.Interpreter, r recording.Recording) ([]v1alpha1.Component, bool) {
	list, err := in.GetComponents(t.Context(), r.Object)
	if errors.Is(err, interpreter.ErrNoHook) {
		return nil, false
	}
	require.NoError(t, err)
	return list, true
}

// inWholeMebibytes rounds as Spark does. The hook keeps the fraction, because a figure
// that differs from the one that Karmada has stored would reschedule the application.
func inWholeMebibytes(requests corev1.ResourceList) corev1.ResourceList {
	const mebibyte = 1 << 20
	rounded := requests.DeepCopy()
	rounded[corev1.ResourceMemory] = *resource.NewQuantity(requests.Memory().Value()/mebibyte*mebibyte, resource.BinarySI)
	return rounded
}

func TestComponents(t *testing.T) {
	replay(t, func(t *testing.T, in *interpreter.Interpreter, r recording.Recording) {
		list, hasHook := components(t, in, r)
		if !hasHook || r.Pods == nil || templateElsewhere[r.File] != "" {
			return
		}
		var answer recording.Groups
		for _, component := range list {
			var requests corev1.ResourceList
			if component.ReplicaRequirements != nil {
				requests = component.ReplicaRequirements.ResourceRequest
			}
			if r.Object.GetKind() == "SparkApplication" {
				requests = inWholeMebibytes(requests)
			}
			answer.Add(int(component.Replicas), requests)
		}
		for _, group := range r.Pods.Groups {
			assert.GreaterOrEqual(t, answer.Index(group.Requests), 0, "the pods were %s, but the components are %s", r.Pods.Groups, answer)
		}
		if isAtFullSize(r) {
			assert.Equal(t, r.Pods.Groups.String(), answer.String(), r.Action)
		}
		if isAtRest(r) || partlyRunning[r.File] != "" {
			assert.NotEmpty(t, answer, r.Action)
		}
	})
}

func TestReplicas(t *testing.T) {
	replay(t, func(t *testing.T, in *interpreter.Interpreter, r recording.Recording) {
		replicas, requirements, err := in.GetReplicas(t.Context(), r.Object)
		if errors.Is(err, interpreter.ErrNoHook) || err == nil && r.Pods == nil {
			return
		}
		require.NoError(t, err)
		var requests corev1.ResourceList
		if requirements != nil {
			requests = requirements.ResourceRequest
		}
		switch {
		case templateElsewhere[r.File] != "":
			assert.Empty(t, requests)
		case partlyRunning[r.File] != "":
			assert.GreaterOrEqual(t, int(replicas), r.Pods.Count(), r.Action)
			all := append(recording.Groups{{Requests: requests}}, r.Pods.Groups...)
			assert.Equal(t, describe(largest(all)), describe(requests), "no pod requests more than one replica")
		case r.Pods.Count() > 0:
			assert.Equal(t, describe(largest(r.Pods.Groups)), describe(requests), "the requests of one replica")
		}
		if isAtFullSize(r) && countDiffers[r.File] == "" {
			assert.Equal(t, r.Pods.Count(), int(replicas)*podsPerReplica(r), r.Action)
		}
		if isAtRest(r) && r.PodSelector != "" {
			assert.Positive(t, replicas, r.Action)
		}
	})
}

// podsPerReplica is 1, except where a replica is a group of pods.
func podsPerReplica(r recording.Recording) int {
	size, isGroup, _ := unstructured.NestedInt64(r.Object.Object, "spec", "leaderWorkerTemplate", "size")
	if !isGroup {
		return 1
	}
	return int(size)
}

// largest gives the largest request of each resource, which is what stands for pods that differ.
func largest(groups recording.Groups) corev1.ResourceList {
	most := corev1.ResourceList{}
	for _, group := range groups {
		for name, amount := range group.Requests {
			if amount.Cmp(most[name]) > 0 {
				most[name] = amount
			}
		}
	}
	return most
}

func describe(requests corev1.ResourceList) string {
	return recording.Groups{{Count: 1, Requests: requests}}.String()
}
