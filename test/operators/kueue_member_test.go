package operators

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

// newMember returns one whose queue admits nothing yet. The queue and its flavor have its name, and room for two pods.
func newMember(t *testing.T, cluster *localcluster.Cluster, name string) member {
	m := member{cluster, name}
	apply(t, cluster, fmt.Sprintf(`
{apiVersion: v1, kind: Namespace, metadata: {name: %[1]s}}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata: {name: %[1]s}
spec:
  nodeLabels: {pool: %[1]s}
  tolerations: [{key: %[1]s, operator: Exists}]
---
{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: team, namespace: %[1]s}, spec: {clusterQueue: %[1]s}}
---
{apiVersion: kueue.x-k8s.io/v1beta2, kind: LocalQueue, metadata: {name: default, namespace: %[1]s}, spec: {clusterQueue: %[1]s}}`, name))
	m.setStopPolicy(t, "Hold")
	m.awaitDefaultQueue(t)
	return m
}

// awaitDefaultQueue returns once Kueue's webhook is called, and knows the queues.
func (m member) awaitDefaultQueue(t *testing.T) {
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		probe, err := m.cluster.Apply(t.Context(), fmt.Sprintf(`
apiVersion: batch/v1
kind: Job
metadata: {name: probe, namespace: %s}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: probe}]}}}`, m.name), client.DryRunAll)
		require.NoError(c, err)
		assert.Equal(c, "default", probe[0].GetLabels()[queueLabel])
	})
}

func (m member) setStopPolicy(t *testing.T, policy string) {
	apply(t, m.cluster, fmt.Sprintf(`
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: %[1]s}
spec:
  stopPolicy: %[2]s
  namespaceSelector: {}
  resourceGroups:
  - coveredResources: [cpu]
    flavors: [{name: %[1]s, resources: [{name: cpu, nominalQuota: 2}]}]`, m.name, policy))
}

// awaitPods returns this many pods, once the member has them and no others.
func (m member) awaitPods(t *testing.T, count int) []corev1.Pod {
	t.Helper()
	var pods corev1.PodList
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		require.NoError(c, m.cluster.Client.List(t.Context(), &pods, client.InNamespace(m.name)))
		assert.Len(c, pods.Items, count)
	})
	return pods.Items
}

// awaitWorkload returns the member's one Workload, once it has this status of a condition.
func (m member) awaitWorkload(t *testing.T, condition, status string) *unstructured.Unstructured {
	t.Helper()
	workloads := &unstructured.UnstructuredList{}
	workloads.SetAPIVersion("kueue.x-k8s.io/v1beta2")
	workloads.SetKind("WorkloadList")
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		require.NoError(c, m.cluster.Client.List(t.Context(), workloads, client.InNamespace(m.name)))
		require.Len(c, workloads.Items, 1)
		statuses := map[string]string{}
		for entry := range jsonvalue.Read(workloads.Items[0].Object).Get("status", "conditions").Items() {
			statuses[entry.Get("type").Text()] = entry.Get("status").Text()
		}
		assert.Equal(c, status, statuses[condition])
	})
	return &workloads.Items[0]
}

func (m member) setActive(t *testing.T, workload *unstructured.Unstructured, active bool) {
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec": {"active": %t}}`, active))
	require.NoError(t, m.cluster.Client.Patch(t.Context(), workload, patch))
}
