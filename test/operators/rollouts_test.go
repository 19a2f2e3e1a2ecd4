package operators

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

// The first names the program rollouts-controller, and the second its source tree.
const rolloutsVariable, rolloutsSourceVariable = "ROLLOUTS_CONTROLLER", "ROLLOUTS_SOURCE"

func installRollouts(t *testing.T) *localcluster.Cluster {
	program, source := os.Getenv(rolloutsVariable), os.Getenv(rolloutsSourceVariable)
	if program == "" || source == "" {
		t.Skipf("%s and %s do not name the program and its source", rolloutsVariable, rolloutsSourceVariable)
	}
	cluster, err := localcluster.Start(filepath.Join(source, "manifests/crds"), "testdata/istio-crds.yaml")
	localclustertest.RequireStarted(t, err)
	localclustertest.StopAtEnd(t, cluster.Stop)
	startProgram(t, program, "--kubeconfig", cluster.Kubeconfig, "--leader-elect=false", "--metricsPort=0", "--healthzPort=0")
	return cluster
}

// canary is a Rollout with what it steers.
type canary struct {
	member
	stable, next, routes, rollout *story
}

func (c canary) all() []*story { return []*story{c.stable, c.next, c.routes, c.rollout} }

func TestACanaryUnderARealArgoRollouts(t *testing.T) {
	cluster := installRollouts(t)
	in, err := kinterpret.New()
	require.NoError(t, err)
	var exchanges []exchange
	for _, way := range []way{byApply, byUpdate} {
		t.Run(string(way), func(t *testing.T) {
			m := member{cluster, "canary-by-" + string(way)}
			apply(t, cluster, fmt.Sprintf("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}", m.name))
			var stories []*story
			for _, template := range readObjects(t, "testdata/canary.yaml") {
				template.SetNamespace(m.name)
				stories = append(stories, &story{in: in, way: way, member: m, template: template})
			}
			canary{m, stories[0], stories[1], stories[2], stories[3]}.live(t)
			for _, s := range stories {
				exchanges = append(exchanges, s.exchanges...)
			}
		})
	}
	if *records && !t.Failed() {
		saveRecording(t, "rollouts", exchanges)
	}
}

func (c canary) live(t *testing.T) {
	for _, s := range c.all() {
		s.send(t, "created")
	}
	c.await(t, "Healthy", "main: stable 100, canary 0")
	c.requireNoFight(t, "stable")

	setInEach(c.rollout.template, "web:2", "image", "spec", "template", "spec", "containers")
	c.rollout.send(t, "a new image")
	c.await(t, "Paused", "main: stable 80, canary 20")
	c.requireNoFight(t, "weighted")
	c.promote(t)
	const underWay = "testers: canary 100; main: stable 80, canary 20"
	c.await(t, "Paused", underWay)
	c.requireNoFight(t, "under way")

	// The answer to each write is judged, since the controller would soon mend the copy.
	selectors := []any{c.selectorOf(t, c.stable), c.selectorOf(t, c.next)}
	require.NotEqual(t, selectors[0], selectors[1])
	for _, timeout := range []string{"5s", "9s"} {
		setInEach(c.routes.template, timeout, "timeout", "spec", "http")
		for _, s := range c.all() {
			s.template.SetLabels(map[string]string{"timeout": timeout})
			s.send(t, "updated to "+timeout)
		}
		assert.Equal(t, underWay, weightsIn(c.routes.written))
		assert.Contains(t, fmt.Sprint(c.routes.written.Object), "timeout:"+timeout)
		assert.Equal(t, selectors, []any{selectorIn(c.stable.written), selectorIn(c.next.written)})
		c.requireNoFight(t, "after the update to "+timeout)
	}

	c.promote(t)
	c.await(t, "Healthy", "main: stable 100, canary 0")
	c.requireNoFight(t, "promoted")
	assert.Equal(t, selectors[1], c.selectorOf(t, c.stable))
}

// promote ends a pause, as Argo's command does.
func (c canary) promote(t *testing.T) {
	promotion := client.RawPatch(types.MergePatchType, []byte(`{"status": {"pauseConditions": null}}`))
	require.NoError(t, c.cluster.Client.Status().Patch(t.Context(), c.copyOf(t, c.rollout.template), promotion))
}

func setInEach(obj *unstructured.Unstructured, value, field string, list ...string) {
	for item := range jsonvalue.Read(obj.Object).Get(list...).Items() {
		item.Set(value, field)
	}
}

func (c canary) requireNoFight(t *testing.T, step string) {
	for _, s := range []*story{c.stable, c.next, c.routes} {
		s.requireNoFight(t, step)
	}
}

func (c canary) selectorOf(t *testing.T, service *story) any {
	return selectorIn(c.copyOf(t, service.template))
}

func selectorIn(service *unstructured.Unstructured) any {
	return jsonvalue.Read(service.Object).Get("spec", "selector").Value()
}

func weightsIn(virtualService *unstructured.Unstructured) string {
	var routes []string
	for route := range jsonvalue.Read(virtualService.Object).Get("spec", "http").Items() {
		var weights []string
		for one := range route.Get("route").Items() {
			weights = append(weights, fmt.Sprint(one.Get("destination", "host").Text(), " ", one.Get("weight").Int()))
		}
		routes = append(routes, route.Get("name").Text()+": "+strings.Join(weights, ", "))
	}
	return strings.Join(routes, "; ")
}

// await reports each ReplicaSet as available, as a cluster with nodes would, until the Rollout has this phase and these weights.
func (c canary) await(t *testing.T, phase, weights string) {
	t.Helper()
	localclustertest.Eventually(t, func(collect *assert.CollectT) {
		var sets appsv1.ReplicaSetList
		require.NoError(collect, c.cluster.Client.List(t.Context(), &sets, client.InNamespace(c.name)))
		for _, set := range sets.Items {
			pods := *set.Spec.Replicas
			set.Status = appsv1.ReplicaSetStatus{Replicas: pods, ReadyReplicas: pods, AvailableReplicas: pods, ObservedGeneration: set.Generation}
			require.NoError(collect, c.cluster.Client.Status().Update(t.Context(), &set))
		}
		assert.Equal(collect, phase, jsonvalue.Read(c.copyOf(t, c.rollout.template).Object).Get("status", "phase").Text())
		assert.Equal(collect, weights, weightsIn(c.copyOf(t, c.routes.template)))
	})
}
