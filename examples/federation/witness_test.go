package federation_test

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/examples/federation/internal/sandbox"
)

type object = *unstructured.Unstructured

// A witness judges the shop by what the members' API servers say, and never asks kinterpret.
type witness struct {
	*sandbox.Sandbox
	// runs has every pod that each Job has had, and claims every claim.
	runs   map[string]sets.Set[types.UID]
	claims sets.Set[types.UID]
}

func newWitness(s *sandbox.Sandbox) *witness {
	return &witness{Sandbox: s, runs: map[string]sets.Set[types.UID]{"migrate": {}, "reindex": {}}, claims: sets.New[types.UID]()}
}

// readyPods are by their label "app". A lost member has none.
func readyPods(ctx context.Context, t assert.TestingT, member *sandbox.Cluster) map[string][]corev1.Pod {
	found := map[string][]corev1.Pod{}
	if member.Unreachable.Load() {
		return found
	}
	var pods corev1.PodList
	assert.NoError(t, member.Client.List(ctx, &pods))
	for _, pod := range pods.Items {
		isReady := slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
			return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
		})
		if isReady && pod.DeletionTimestamp == nil {
			found[pod.Labels["app"]] = append(found[pod.Labels["app"]], pod)
		}
	}
	return found
}

// checkPods holds at any moment: every workload has a ready pod somewhere.
func (w *witness) checkPods(ctx context.Context, t *testing.T) {
	idle := sets.New("web", "api", "db", "worker", "shop", "recommend")
	custom := []object{sandbox.InShop(rollout, "worker"), sandbox.InShop(prometheus, "shop"), sandbox.InShop(inference, "recommend")}
	// The members are not read at one moment, so a second round finds what has moved behind the first.
	for _, member := range slices.Repeat(w.Members, 2) {
		if idle.Len() == 0 || member.Unreachable.Load() {
			continue
		}
		idle = idle.Difference(sets.KeySet(readyPods(ctx, t, member)))
		for _, workload := range custom {
			available, _ := strconv.Atoi(member.Query(ctx, workload, "{.status.availableReplicas}")) // One that is absent has none.
			if available > 0 {
				idle.Delete(workload.GetName())
			}
		}
	}
	assert.Empty(t, sets.List(idle), "workloads without a ready pod")
}

func (w *witness) checkSpread(ctx context.Context, t assert.TestingT, api, web [3]int) {
	for i, member := range w.Members {
		pods := readyPods(ctx, t, member)
		assert.Len(t, names(pods["api"]), api[i], "api in %s", member.Name)
		// An autoscaler takes minutes to give up the pods that it no longer needs.
		assert.GreaterOrEqual(t, len(pods["web"]), web[i], "web in %s", member.Name)
		if web[i] == 0 {
			assert.Empty(t, names(pods["web"]), "web in %s", member.Name)
		}
		if member == w.East {
			assert.Len(t, names(pods["db"]), 3, "db in east")
		}
	}
}

func names(pods []corev1.Pod) (found []string) {
	for _, pod := range pods {
		found = append(found, pod.Name)
	}
	return found
}

// checkBudgets wants a budget beside the pods in each member, and asks the API server whether it would evict one.
func (w *witness) checkBudgets(ctx context.Context, t assert.TestingT) {
	for _, member := range w.Members {
		pods := readyPods(ctx, t, member)
		for app, name := range map[string]string{"web": "web", "api": "api-pdb"} {
			if len(pods[app]) == 0 {
				continue
			}
			var budget policyv1.PodDisruptionBudget
			assert.NoError(t, member.Client.Get(ctx, client.ObjectKey{Namespace: "shop", Name: name}, &budget))
			// The API server answers a refusal with Retry-After, which would hold up the client.
			if assert.Positive(t, budget.Status.DisruptionsAllowed, "%s in %s", name, member.Name) {
				eviction := &policyv1.Eviction{DeleteOptions: &metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}}
				assert.NoError(t, member.Client.SubResource("eviction").Create(ctx, &pods[app][0], eviction))
			}
		}
	}
}

// checkRuns also counts the pods of a lost member, and those that have gone.
func (w *witness) checkRuns(t *testing.T) {
	for _, member := range w.Members {
		var pods corev1.PodList
		require.NoError(t, member.Client.List(t.Context(), &pods, client.HasLabels{batchv1.JobNameLabel}))
		for _, pod := range pods.Items {
			w.runs[pod.Labels[batchv1.JobNameLabel]].Insert(pod.UID)
		}
	}
	assert.Len(t, w.runs["migrate"], 1)
	assert.Len(t, w.runs["reindex"], 9)
}

func (w *witness) checkClaims(t *testing.T) {
	present := sets.New[types.UID]()
	for _, member := range w.Members {
		var claims corev1.PersistentVolumeClaimList
		require.NoError(t, member.Client.List(t.Context(), &claims))
		for _, claim := range claims.Items {
			assert.Nil(t, claim.DeletionTimestamp, "%s in %s", claim.Name, member.Name)
			present.Insert(claim.UID)
		}
	}
	assert.Empty(t, w.claims.Difference(present), "claims that have gone")
	assert.Len(t, present, 6, "the database has three, and each member one for the models")
	w.claims = present
}

// checkSingles finds one database and one schedule.
func (w *witness) checkSingles(t *testing.T) {
	singles := []object{
		sandbox.InShop(sandbox.Deployment.GroupVersion().WithKind("StatefulSet"), "db"),
		sandbox.InShop(sandbox.Job.GroupVersion().WithKind("CronJob"), "invoices"),
	}
	for _, single := range singles {
		var holders []string
		for _, member := range w.Members {
			if member.Query(t.Context(), single, "") != sandbox.Absent {
				holders = append(holders, member.Name)
			}
		}
		assert.Len(t, holders, 1, single.GetName())
	}
}
