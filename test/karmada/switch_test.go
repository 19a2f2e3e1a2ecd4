package karmada

import (
	"cmp"
	"context"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/cli"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

func TestSwitchingARealKarmada(t *testing.T) {
	s := &story{root: t, objects: readObjects(t, filepath.Join("testdata", "objects")), address: testtls.FreeAddress(t)}
	s.installation = install(t, s.objects)
	s.seen = watchMembers(t, s.members, memberKinds(s.objects))
	s.create(t, s.objects)
	s.await(t, "Deployment app/web", "2", "1")
	s.await(t, "Rollout app/tie-4", "5", "5")
	s.await(t, "CloneSet app/cs", "6", "6")
	s.seen.settle(t)
	s.fail(t, "HelmRelease app/fo-hr")

	t.Run("from the plain route to the guarded one", s.moveToGuardedRoute)
	t.Run("an apply that is interrupted", s.applyInTwoRuns)
	t.Run("edits that would do harm without the guards", s.editUnderGuard)
	t.Run("the policies that carry dependencies", s.carryDependencies)
	t.Run("an outage", s.outage)
	t.Run("revert of one kind", s.revertOneKind)
	t.Run("revert while the server is down", s.revertWithoutServer)
}

// foresee makes the plan of a recording's name. The function that it returns
// waits for the members, and compares what they went through with that plan.
func (s *story) foresee(t *testing.T, name string) (plan *forecast.Plan, judge func()) {
	objects := s.readHub(t)
	plan = makePlan(t, s.hub.Kubeconfig, recordedPlans[name]...)
	since := s.seen.observe()
	return plan, func() {
		t.Helper()
		assert.EventuallyWithT(t, func(c *assert.CollectT) { assert.Empty(c, since().unfulfilled(plan)) }, time.Minute, time.Second, name)
		s.seen.settle(t)
		assert.Empty(t, since().unfulfilled(plan), name)
		assert.Empty(t, since().surprises(plan), name)
		t.Logf("%s changed:\n%s", name, since().changes())
		saveRecording(t, name, objects, since())
	}
}

func (s *story) moveToGuardedRoute(t *testing.T) {
	var plain strings.Builder
	args := append([]string{"webhook-config", "--guarded=false", "--kind", "ScaledObject"}, s.serverFlags()...)
	require.Zero(t, cli.Run(t.Context(), args, cli.Process{Stdout: &plain, Stderr: t.Output()}))
	// Only a server without that guard has ever sent a cluster-scoped dependency.
	s.startServer("--disable-guard", "cluster-scoped-dependencies")
	apply(t, s.hub, plain.String())
	s.seen.settle(t)
	for _, owner := range []string{"app/so", "app/so-c", "team-a/a", "team-a/a2", "team-b/b2"} {
		s.touch(t, "ScaledObject "+owner)
	}
	s.await(t, "ClusterTriggerAuthentication shared", present, present)
	s.seen.settle(t)

	plan, judge := s.foresee(t, "guard")
	s.stopServer()
	s.startServer()
	s.touch(t, "ScaledObject team-a/a")
	s.seen.settle(t)
	s.await(t, "ClusterTriggerAuthentication shared", present, present)
	names(t, plan, "ClusterTriggerAuthentication shared", forecast.DependencyDeleted)
	s.carryOut(t, "apply", "--kind", "ScaledObject")
	judge()
	s.await(t, "ClusterTriggerAuthentication platform", present, present)
}

// interrupter ends a command when it says something.
type interrupter struct {
	io.Writer
	at     string
	cancel func()
}

func (i interrupter) Write(text []byte) (int, error) {
	if strings.Contains(string(text), i.at) {
		i.cancel()
	}
	return i.Writer.Write(text)
}

func (s *story) applyInTwoRuns(t *testing.T) {
	plan, judge := s.foresee(t, "apply")
	s.applied = plan
	names(t, plan, "CloneSet app/cs-one", forecast.Removed)
	names(t, plan, "CloneSet app/cs-agg", forecast.Removed)
	names(t, plan, "CloneSet app/fo", forecast.AtRisk)
	code, _ := karmada(t.Context(), s.hub.Kubeconfig, t.Output(), "apply")
	require.Equal(t, 1, code, "destructive effects are refused")

	// The claims are made, and Karmada has asked about nothing. Were resizing among them, an edit would now go through 0.
	ctx, cancel := context.WithCancel(t.Context())
	code, _ = karmada(ctx, s.hub.Kubeconfig, interrupter{t.Output(), "ask again", cancel}, "apply", "--allow-destructive")
	require.Equal(t, 1, code)
	s.touch(t, "Rollout app/ro-dup")
	s.touch(t, "CloneSet app/cs-one")
	s.seen.settle(t)

	_, judgeRest := s.foresee(t, "resume")
	s.carryOut(t, "apply")
	judgeRest()
	judge()
	s.await(t, "Rollout app/ro", "4", "2")
	s.await(t, "WorkerPool app/pool", "4", "2")
	s.await(t, "Notebook app/stopped", present, present)
	s.await(t, "Rollout app/ro-zero", "0", "0")
	assert.NotContains(t, s.seen.counts("Deployment app/ref"), count("4"), "a dependency has its owner's count")
	s.confirmIllHealth(t, plan)

	again := makePlan(t, s.hub.Kubeconfig)
	assert.Empty(t, again.Added)
	assert.False(t, again.Destructive, "%+v", again.Effects)
}

// confirmIllHealth changes each copy that the plan has called unhealthy, since Karmada asks about health only then.
func (s *story) confirmIllHealth(t *testing.T, plan *forecast.Plan) {
	var foreseen []place
	for _, effect := range plan.Effects {
		for _, cluster := range effect.Clusters {
			where := place{Cluster: cluster, Object: effect.Object.String()}
			isThere := s.seen.counts(where.Object)[slices.Index([]string{"m1", "m2"}, cluster)] != absent
			if effect.Type == forecast.Unhealthy && !effect.Unknown && isThere {
				patch(t, s.members[cluster], effect.Object, `{"metadata":{"annotations":{"changed":"now"}}}`)
				foreseen = append(foreseen, where)
			}
		}
	}
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		health := s.health(c)
		for _, where := range foreseen {
			assert.Equal(c, v1alpha1.ResourceUnhealthy, health[where], where)
		}
	})
}

// health returns what the bindings say of each object.
func (s *story) health(t require.TestingT) map[place]v1alpha1.ResourceHealth {
	connection, err := hub.Connect(s.hub.Config)
	require.NoError(t, err)
	health := map[place]v1alpha1.ResourceHealth{}
	require.NoError(t, connection.EachBinding(s.root.Context(), func(binding *hub.Binding) {
		for _, report := range binding.Status.AggregatedStatus {
			health[place{Cluster: report.ClusterName, Object: binding.Template().String()}] = report.Health
		}
	}))
	return health
}

func (s *story) editUnderGuard(t *testing.T) {
	patch(t, s.members["m1"], s.object("Rollout app/ro-hpa"), `{"spec":{"replicas":10}}`)
	s.await(t, "Rollout app/ro-hpa", "10", present)

	since := s.seen.observe()
	s.touch(t, "Rollout app/ro-hpa")
	s.edit(t, "FlinkDeployment app/flink", `{"spec":{"job":{"state":"suspended"}}}`)
	s.edit(t, "Rollout app/ro-dup", `{"spec":{"replicas":4}}`)
	require.NoError(t, s.hub.Client.Delete(t.Context(), blank(s.object("ScaledObject team-a/a"))))
	s.await(t, "ScaledObject team-a/a", absent, absent)
	s.seen.settle(t)
	assert.Equal(t, "Rollout app/ro-dup\tm1\t3\t4\nRollout app/ro-dup\tm2\t3\t4\nScaledObject team-a/a\tm1\t+\t-\nScaledObject team-a/a\tm2\t+\t-\n",
		since().changes().String())
}

func (s *story) carryDependencies(t *testing.T) {
	plan := makePlan(t, s.hub.Kubeconfig)
	require.NotEmpty(t, plan.Policies)
	since := s.seen.observe()
	for _, policy := range plan.Policies {
		s.applyToHub(t, policy)
	}
	for _, name := range []string{
		"Secret app/repo-auth", "Secret app/git-auth", "Secret app/q-auth", "Secret keda/cq-auth", "ConfigMap app/allowed",
		"HelmRepository flux-system/shared", "ClusterTriggerAuthentication shared",
	} {
		names(t, plan, name, forecast.DependencyMissing)
		s.await(t, name, present, present)
	}
	s.seen.settle(t)
	for where, counts := range since().changes() {
		assert.Equal(t, []count{absent, present}, counts, where)
	}
	assert.Empty(t, makePlan(t, s.hub.Kubeconfig).Policies)
}

// withoutLateDeletions drops the dependencies that the applied plan said may be deleted. If one arrives
// as its owner leaves, Karmada can overlook it until its controllers restart.
func (s *story) withoutLateDeletions(changes outcome) outcome {
	maps.DeleteFunc(changes, func(where place, counts []count) bool {
		return slices.Equal(counts, []count{present, absent}) && slices.ContainsFunc(effectsAt(s.applied, where), func(effect forecast.Effect) bool {
			return effect.Type == forecast.DependencyDeleted && effect.Unknown
		})
	})
	return changes
}

// outage has an object that is unhealthy when it begins, which the plan has called at risk, and a healthy one with failover.
func (s *story) outage(t *testing.T) {
	since := s.seen.observe()
	s.fail(t, "CloneSet app/fo")
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		health := s.health(c)
		assert.Equal(c, v1alpha1.ResourceUnhealthy, cmp.Or(health[place{"m1", "CloneSet app/fo"}], health[place{"m2", "CloneSet app/fo"}]))
	})
	s.stopServer()
	s.edit(t, "Rollout app/ro", `{"spec":{"replicas":9}}`)
	s.touch(t, "HelmRelease app/fo-hr")
	s.await(t, "CloneSet app/fo", absent, absent)
	s.restartControllers(s.root)
	time.Sleep(30 * time.Second) // Longer than any policy tolerates ill health.
	assert.Len(t, s.withoutLateDeletions(since().changes()), 1, "%s", since().changes())

	s.startServer()
	s.await(t, "Rollout app/ro", "6", "3")
	localclustertest.Eventually(t, func(c *assert.CollectT) { assert.Contains(c, s.seen.counts("CloneSet app/fo"), count("3")) })
	s.seen.settle(t)
	t.Log(since().changes())
	for where := range s.withoutLateDeletions(since().changes()) {
		assert.Contains(t, []string{"Rollout app/ro", "CloneSet app/fo", "ConfigMap app/fo-cm"}, where.Object)
	}
	assert.Equal(t, []count{"4", "6"}, since()[place{"m1", "Rollout app/ro"}])
	assert.Equal(t, []count{"2", "3"}, since()[place{"m2", "Rollout app/ro"}])
}

func (s *story) revertOneKind(t *testing.T) {
	plan, judge := s.foresee(t, "revert-rollouts")
	names(t, plan, "Rollout app/ro", forecast.Resized)
	names(t, plan, "Rollout app/ro-hpa", forecast.Overwritten)
	s.carryOut(t, "revert", "--kind", "Rollout")
	// The member's count is lost only at Karmada's next write.
	s.touch(t, "Rollout app/ro-hpa")
	judge()
	s.await(t, "Rollout app/ro", "9", "9")
	s.await(t, "CloneSet app/cs", "4", "2")
}

func (s *story) revertWithoutServer(t *testing.T) {
	s.stopServer()
	// Karmada's own hook names neither this ConfigMap nor the Kustomization "infra". One gets the policy that the plan offers.
	for _, policy := range makePlan(t, s.hub.Kubeconfig, "--revert").Policies {
		if (&unstructured.Unstructured{Object: policy}).GetName() == "carry-configmap-ks-vars" {
			s.applyToHub(t, policy)
		}
	}
	s.seen.settle(t)
	plan, judge := s.foresee(t, "revert")
	names(t, plan, "ConfigMap app/cs-one-cm", forecast.DependencyMissing)
	names(t, plan, "Kustomization app/infra", forecast.DependencyDeleted)
	s.carryOut(t, "revert")
	s.seen.settle(t)

	// Nothing may be left to happen at the controllers' next start. The edit shows when they are back.
	s.restartControllers(s.root)
	s.awaitControllers(t, "Deployment app/web")
	judge()
	s.await(t, "ConfigMap app/ks-vars", present, present)

	for _, obj := range s.readHub(t) {
		assert.NotEqual(t, v1alpha1.KindWebhookConfiguration, obj.GetKind())
		assert.NotContains(t, obj.GetFinalizers(), "kinterpret.local/asked", hub.RefOf(obj))
	}
}
