package federation_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kinterpret/kinterpret/examples/federation"
	"github.com/kinterpret/kinterpret/examples/federation/internal/sandbox"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

// The shop's custom kinds. Their operators are simulated, and make no pods.
var (
	rollout     = schema.GroupVersionKind{Group: "argoproj.io", Version: "v1alpha1", Kind: "Rollout"}
	prometheus  = schema.GroupVersionKind{Group: "monitoring.coreos.com", Version: "v1", Kind: "Prometheus"}
	inference   = schema.GroupVersionKind{Group: "serving.kserve.io", Version: "v1beta1", Kind: "InferenceService"}
	customKinds = []schema.GroupVersionKind{rollout, prometheus, inference, {Group: "keda.sh", Version: "v1alpha1", Kind: "ScaledObject"}}
)

const definition = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[1]s.%[2]s},
  spec: {group: %[2]s, scope: Namespaced, names: {kind: %[3]s, plural: %[1]s}, versions: [{name: %[4]s, served: true, storage: true,
    subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`

// Kubernetes' own controllers run the shop's Deployments, StatefulSet, Jobs, autoscaler and budgets. The steps build on each other.
func TestShopOnThreeMembers(t *testing.T) {
	w := start(t, "north")
	if w.East.StandIns {
		t.Skip(localcluster.ErrNoControllerManager)
	}
	w.installShop(t)
	north, api := w.Members[2], sandbox.InShop(sandbox.Deployment, "api")
	weigh := func(weights string) func(*testing.T) {
		return func(t *testing.T) { w.steer(t, federation.WeightsAnnotation, weights) }
	}
	steps := []struct {
		name string
		act  func(*testing.T)
		// api has the ready pods of that Deployment in east, west and north, and web the fewest of the autoscaled one.
		api, web [3]int
	}{
		{"first pass", weigh("east=3,west=1,north=1"), [3]int{3, 1, 1}, [3]int{3, 1, 1}},
		{"re-weighting", weigh("east=1,west=2,north=2"), [3]int{1, 2, 2}, [3]int{1, 2, 2}},
		{"scaling", func(t *testing.T) {
			require.NoError(t, w.Hub.Patch(t.Context(), api, `{"spec": {"replicas": 10}}`))
			autoscaler := sandbox.InShop(schema.FromAPIVersionAndKind("autoscaling/v2", "HorizontalPodAutoscaler"), "web")
			require.NoError(t, w.Hub.Patch(t.Context(), autoscaler, `{"spec": {"minReplicas": 15}}`))
		}, [3]int{2, 4, 4}, [3]int{3, 6, 6}},
		{"a member is lost", func(*testing.T) { north.Unreachable.Store(true) }, [3]int{3, 7, 0}, [3]int{5, 10, 0}},
		{"the controller restarts", func(t *testing.T) { assert.Empty(t, w.restart(t, func() {})) }, [3]int{3, 7, 0}, [3]int{5, 10, 0}},
		{"the member returns", func(*testing.T) { north.Unreachable.Store(false) }, [3]int{2, 4, 4}, [3]int{3, 6, 6}},
		{"the member with the data loses its weight", weigh("west=3,north=2"), [3]int{0, 6, 4}, [3]int{0, 9, 6}},
	}
	seen := newWitness(w.Sandbox)
	for i, step := range steps {
		hasPassed := t.Run(step.name, func(t *testing.T) {
			if i > 0 {
				defer inBackground(func(ctx context.Context) { seen.checkPods(ctx, t) })()
			}
			step.act(t)
			localclustertest.Eventually(t, func(c *assert.CollectT) {
				seen.checkSpread(t.Context(), c, step.api, step.web)
				seen.checkBudgets(t.Context(), c)
				assert.Equal(c, "Complete", w.Hub.Query(t.Context(), sandbox.InShop(sandbox.Job, "migrate"), conditions))
				assert.Equal(c, "9 Complete", w.Hub.Query(t.Context(), sandbox.InShop(sandbox.Job, "reindex"), "{.status.succeeded} "+conditions))
			})
			w.settle(t)
			seen.checkRuns(t)
			seen.checkClaims(t)
			seen.checkSingles(t)
		})
		require.True(t, hasPassed)
	}
	assert.Empty(t, w.writesOfPasses(t, 3))
	require.NoError(t, w.StopController())
	assert.Empty(t, w.refused, "an API server refused an answer")
}

// installShop puts the shop on the hub, without weights, and starts the controller.
func (w *world) installShop(t *testing.T) {
	for _, cluster := range append([]*sandbox.Cluster{w.Hub}, w.Members...) {
		for _, kind := range customKinds {
			_, err := cluster.Apply(t.Context(), fmt.Sprintf(definition, strings.ToLower(kind.Kind)+"s", kind.Group, kind.Kind, kind.Version))
			require.NoError(t, err)
		}
	}
	text, err := os.ReadFile(localcluster.Repository("application/testdata/shop.yaml"))
	require.NoError(t, err)
	var objects []object
	// The hub may not serve the new kinds yet.
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		objects, err = w.Hub.Apply(t.Context(), string(text))
		assert.NoError(c, err)
	})
	w.Kinds = nil
	for _, obj := range objects {
		require.NoError(t, w.Hub.Patch(t.Context(), obj, `{"metadata": {"labels": {"`+federation.ApplicationLabel+`": "shop"}}}`))
		if !slices.Contains(w.Kinds, obj.GroupVersionKind()) {
			w.Kinds = append(w.Kinds, obj.GroupVersionKind())
		}
	}
	t.Cleanup(inBackground(w.playOperators))
	require.NoError(t, w.StartController(w.logger))
}

// inBackground calls work again and again, until stop is called.
func inBackground(work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { wait.Until(func() { work(context.WithoutCancel(ctx)) }, 300*time.Millisecond, ctx.Done()) })
	return func() {
		cancel()
		running.Wait()
	}
}

func (w *world) playOperators(ctx context.Context) {
	for _, member := range w.Members {
		sandbox.Advance(ctx, member, corev1.SchemeGroupVersion.WithKind("PersistentVolumeClaim"), func(claim *corev1.PersistentVolumeClaim) {
			claim.Status.Phase = corev1.ClaimBound
		})
		sandbox.Advance(ctx, member, networkingv1.SchemeGroupVersion.WithKind("Ingress"), func(ingress *networkingv1.Ingress) {
			ingress.Status.LoadBalancer.Ingress = []networkingv1.IngressLoadBalancerIngress{{Hostname: member.Name + ".example.com"}}
		})
		for _, kind := range customKinds {
			sandbox.Advance(ctx, member, kind, operate)
		}
	}
}

// operated has the fields by which any of the custom kinds says that it is ready.
type operated struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Replicas *int64 `json:"replicas"`
	} `json:"spec"`
	Status struct {
		ObservedGeneration int64              `json:"observedGeneration"`
		Phase              string             `json:"phase"`
		Replicas           int64              `json:"replicas"`
		Updated            int64              `json:"updatedReplicas"`
		Available          int64              `json:"availableReplicas"`
		Conditions         []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

func operate(obj *operated) {
	status, pods := &obj.Status, int64(1)
	if obj.Spec.Replicas != nil {
		pods = *obj.Spec.Replicas
	}
	status.ObservedGeneration, status.Phase, status.Conditions = obj.Metadata.Generation, "Healthy", nil
	status.Replicas, status.Updated, status.Available = pods, pods, pods
	for _, name := range []string{"Ready", "Available", "Reconciled"} {
		status.Conditions = append(status.Conditions, metav1.Condition{
			Type: name, Status: metav1.ConditionTrue, ObservedGeneration: obj.Metadata.Generation, LastTransitionTime: obj.Metadata.CreationTimestamp,
		})
	}
}
