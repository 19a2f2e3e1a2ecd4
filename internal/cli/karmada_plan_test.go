package cli

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

// The expected values follow Karmada's pkg/scheduler/core and pkg/controllers/binding, at each release's tag.
func TestPlanFollowsTheScheduler(t *testing.T) {
	const (
		counted   = "replicas: 6, replicaRequirements: {}"
		divided   = "{name: a, replicas: 4}, {name: b, replicas: 2}"
		unguarded = "--disable-guard undivided-replicas "
		groups    = "clusterAffinities: [{affinityName: one, clusterNames: [b]}, {affinityName: two, clusterNames: [a]}], "
	)
	for name, c := range map[string]struct {
		bound
		flags, want string
	}{
		"duplicated":                   {bound{replicas: 3, placement: onTwo}, "", ""},
		"weights":                      {bound{replicas: 6, placement: weighted}, "", "resized a from 6 to 4, b from 6 to 2"},
		"weights, without resizing":    {bound{replicas: 6, placement: weighted}, "--no-resize", ""},
		"one replica leaves a cluster": {bound{replicas: 1, placement: weighted}, "--no-resize", "removed! b"},
		"Webster's method rounds":      {bound{replicas: 4, placement: weighted}, "", "resized a from 4 to 3, b from 4 to 1"},
		// FNV-1a of "1" is even, and that of "2" odd.
		"a tie goes to the first name": {bound{replicas: 1, placement: evenly, uid: "1"}, "", "removed! b"},
		"a tie goes to the last name":  {bound{replicas: 1, placement: evenly, uid: "2"}, "", "removed! a"},
		"weights by label": {
			bound{replicas: 2, placement: strings.Replace(weighted, "{clusterNames: [b]}, weight: 1", "{labelSelector: {matchLabels: {big: 'yes'}}}, weight: 9", 1)},
			"", "removed! b",
		},
		"weights by field": {
			bound{replicas: 6, placement: strings.Replace(weighted, "{clusterNames: [b]}", "{fieldSelector: {}}", 1)}, "", "removed!? a,b; resized? a,b",
		},
		"free room decides":         {bound{replicas: 4, placement: onTwo + ", " + aggregated}, "", "removed!? a,b; resized? a,b"},
		"free room, in one cluster": {bound{replicas: 4, placement: "clusterAffinity: {clusterNames: [a]}, " + aggregated, clusters: "{name: a}"}, "", ""},
		"spreading chooses again": {
			bound{replicas: 4, placement: onTwo + ", " + aggregated + ", " + inOneCluster, clusters: "{name: a}"}, "--no-resize", "removed!? a; sent? b",
		},
		"growing takes nothing away": {
			bound{replicas: 9, placement: onTwo + ", " + aggregated, clusters: divided, more: counted}, "", "resized? a,b",
		},
		"no replicas":            {bound{replicas: 0, placement: onTwo}, "", ""},
		"no replicas, unguarded": {bound{replicas: 0, placement: onTwo}, unguarded, "removed! a,b"},
		"no replicas to divide":  {bound{replicas: 0, placement: weighted}, "", ""},
		"scheduling suspended":   {bound{replicas: 6, placement: weighted, more: "suspension: {scheduling: true}"}, "", "blocked!"},

		"1.15 keeps what has no replicas":   {bound{replicas: 0, placement: onTwo}, unguarded + "--karmada-version 1.15", ""},
		"1.16 removes it":                   {bound{replicas: 0, placement: onTwo}, unguarded + "--karmada-version v1.16.2", "removed! a,b"},
		"1.15 divides whole shares":         {bound{replicas: 6, placement: weighted}, "--karmada-version 1.15", "resized a from 6 to 4, b from 6 to 2"},
		"1.15 breaks ties at random":        {bound{replicas: 1, placement: evenly}, "--karmada-version 1.15", "removed!? a,b; resized? a,b"},
		"1.13 leaves each cluster its part": {bound{replicas: 5, placement: evenly}, "--karmada-version 1.13", "resized? a,b"},

		"going back restores the whole count": {
			bound{replicas: 6, placement: onTwo + ", " + weighted, clusters: divided, more: counted}, "--revert", "resized a from 4 to 6, b from 2 to 6",
		},
		"going back fills the selected clusters, if they have the kind": {
			bound{replicas: 6, placement: "clusterAffinity: {exclude: [c]}, " + aggregated, clusters: "{name: a, replicas: 6}", more: counted}, "--revert", "sent b",
		},
		"going back, with a tainted cluster": {
			bound{replicas: 6, placement: aggregated, clusters: "{name: a, replicas: 6}", more: counted}, "--revert", "sent? b,c",
		},
		"going back stays in the group of clusters": {
			bound{replicas: 6, placement: groups + aggregated, clusters: "{name: a, replicas: 6}", more: counted, status: "schedulerObservingAffinityName: two"}, "--revert", "",
		},
		"going back restores what had no replicas": {
			bound{replicas: 0, placement: onTwo, clusters: " ", more: "replicaRequirements: {}"}, "--revert", "sent a,b",
		},
	} {
		t.Run(name, func(t *testing.T) {
			documents := []any{c.bound}
			if c.flags == "--revert" {
				documents = append(documents, claiming("InterpretReplica, ReviseReplica"))
			}
			assert.Equal(t, c.want, brief(planOf(t, startHub(t, documents...), "--kind Rollout "+c.flags)))
		})
	}
}

func TestPlanWarnsOfEmptyWorkloadPropagation(t *testing.T) {
	web := bound{replicas: 1, placement: weighted, clusters: "{name: a, replicas: 1}, {name: b}", more: "replicas: 1, replicaRequirements: {}"}
	hub := startHub(t, web, claiming("InterpretReplica"))

	guarded := planOf(t, hub, "--operation ReviseReplica")
	assert.Equal(t, "blocked!", brief(guarded))
	assert.Regexp(t, "Rollout app/web .* --enable-empty-workload-propagation.* --disable-guard zero-replicas", guarded.Warnings)

	unguarded := planOf(t, hub, "--operation ReviseReplica --disable-guard zero-replicas")
	assert.Equal(t, "resized! b from 1 to 0", brief(unguarded))
	assert.Empty(t, unguarded.Warnings)
}

func TestPlanOfResizingThatWasClaimedBeforeTheCount(t *testing.T) {
	hub := startHub(t, bound{replicas: 3, placement: onTwo}, claiming("InterpretReplica, ReviseReplica"))
	assert.Empty(t, brief(planOf(t, hub, "--kind Rollout")))
	assert.Equal(t, "resized!? a,b", brief(planOf(t, hub, "--kind Rollout --disable-guard zero-replicas")))
}

func TestPlanOfHealth(t *testing.T) {
	const (
		failover = "propagateDeps: true, failover: {application: {}}"
		degraded = `aggregatedStatus: [{clusterName: a, applied: true, health: Healthy, status: {phase: Degraded, observedGeneration: "1"}}]`
	)
	web := bound{replicas: 1, placement: onTwo, clusters: "{name: a}", status: degraded}
	assert.Equal(t, "unhealthy a", brief(planOf(t, startHub(t, web), "")))
	web.more = failover
	assert.Equal(t, "at-risk-in-outage a; failed-over! a; sent? b", brief(planOf(t, startHub(t, web), "")))
	assert.Equal(t, "at-risk-in-outage a; failed-over!? a; sent? b", brief(planOf(t, startHub(t, web, claiming("InterpretStatus")), "")), "the hub has only a part of the status")
	assert.Empty(t, brief(planOf(t, startHub(t, web), "--operation InterpretReplica")))

	claimed := startHub(t, web, claiming("InterpretHealth"))
	assert.Equal(t, "failed-over! a; sent? b", brief(planOf(t, claimed, "--operation InterpretHealth")), "a claimed hook has changed its answer")
	assert.Contains(t, runKarmada(t, claimed, "apply --yes --operation InterpretHealth").failed(t), "destructive effects")
}

func TestPlanKnowsWhoElseAnswers(t *testing.T) {
	const stored = `
apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
metadata: {name: theirs}
spec:
  target: {apiVersion: argoproj.io/v1alpha1, kind: Rollout}
  customizations: {replicaResource: {luaScript: "function GetReplicas() return 0 end"}}`
	plan := planOf(t, startHub(t, bound{replicas: 1, placement: weighted}, stored), "--operation InterpretReplica")
	assert.Empty(t, plan.Effects)
	assert.Regexp(t, "customization theirs comes before the server", plan.Warnings)
}

func TestPlanOfALazyPolicyThatHasChanged(t *testing.T) {
	const lazy = `{apiVersion: policy.karmada.io/v1alpha1, kind: PropagationPolicy, metadata: {name: web, namespace: app},
		spec: {activationPreference: Lazy, placement: {` + onTwo + `}}}`
	assert.Empty(t, brief(planOf(t, startHub(t, bound{replicas: 1, placement: onTwo}, lazy), "")))
	assert.Equal(t, "removed!? a,b", brief(planOf(t, startHub(t, bound{replicas: 1}, lazy), "")))
}

func TestPlanChoosesClaims(t *testing.T) {
	hub := startHub(t, bound{replicas: 1}, claiming("Retain, InterpretHealth"))

	adds := planOf(t, hub, "")
	require.Len(t, adds.Added, 1, "only kinds that the hub has")
	assert.NotContains(t, adds.Added[0].Operations, v1alpha1.InterpreterOperationRetain)
	assert.Contains(t, adds.Added[0].Operations, v1alpha1.InterpreterOperationReviseReplica)
	assert.Empty(t, planOf(t, hub, "--operation InterpretHealth").Dropped)

	drops := planOf(t, hub, "--operation InterpretHealth --drop-others")
	assert.Equal(t, []v1alpha1.InterpreterOperation{v1alpha1.InterpreterOperationRetain}, drops.Dropped[0].Operations)
	assert.Equal(t, "overwritten!? a,b", brief(drops))
}

func TestPlanForARelease(t *testing.T) {
	hub := startHub(t, `{apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: ray, namespace: app}}`, bound{replicas: 1})
	latest, old := runKarmada(t, hub, "plan"), runKarmada(t, hub, "plan --karmada-version 1.15")
	assert.Contains(t, latest.succeeded(t), "InterpretComponent")
	assert.NotContains(t, old.succeeded(t), "InterpretComponent")
	assert.Contains(t, latest.stderr, "sends no managedFields")
	assert.NotContains(t, old.stderr, "managedFields")
	assert.Contains(t, runKarmada(t, hub, "plan --karmada-version 1.12").failed(t), "from 1.13 on")

	delete(hub.Objects, schema.FromAPIVersionAndKind("apiextensions.k8s.io/v1", "CustomResourceDefinition"))
	assert.Contains(t, runKarmada(t, hub, "plan").failed(t), "give --karmada-version")
	runKarmada(t, hub, "plan --karmada-version 1.16").succeeded(t)
}

func TestPlanAsText(t *testing.T) {
	hub := startHub(t, bound{replicas: 2, placement: strings.Replace(weighted, "weight: 2", "weight: 9", 1)})
	hub.Refuse = func(r *http.Request) int {
		assert.Equal(t, http.MethodGet, r.Method)
		return 0
	}
	result := runKarmada(t, hub, "plan --operation InterpretReplica,ReviseReplica")
	assert.Equal(t, "error: the plan has destructive effects\n", result.failed(t))
	assert.Equal(t, `Claims to add
  InterpretReplica ReviseReplica:
    argoproj.io/v1alpha1/Rollout

! Removed from a cluster
  Rollout app/web  b  with a count of 2, the policy gives no replica there

Kinds that gain claims: 1, that lose claims: 0. Objects that Karmada asks about again: 1.
Effects: 1, of which destructive (!): 1, possibly destructive (?): 0.
`, result.stdout)
}

func TestClaimsInAFile(t *testing.T) {
	hub := startHub(t, bound{replicas: 1})
	file := filepath.Join(t.TempDir(), "claims.yaml")
	wanted := planOf(t, hub, "--operation Retain,InterpretHealth --save-claims "+file)
	assert.Equal(t, wanted.Added, planOf(t, hub, "--claims "+file).Added)

	saved := contentOf(t, file)
	runKarmada(t, hub, "plan --kind Nope --save-claims "+file).failed(t)
	require.NoError(t, os.Chmod(file, 0o444))
	assert.Contains(t, runKarmada(t, hub, "plan --save-claims "+file).failed(t), "claims.yaml")
	assert.Equal(t, saved, contentOf(t, file))

	inFolder(t, map[string]string{
		"printed.yaml": run(t, "webhook-config", "--url", "https://host").succeeded(t),
		"typo.yaml":    claiming("Retian"),
		"kind.yaml":    strings.Replace(claiming("Retain"), "[Rollout]", "[Rolout]", 1),
		"none.yaml":    strings.Replace(claiming("Retain"), "rules:", "rule:", 1),
		"two.yaml":     claiming("Retain") + "\n---\n" + strings.Replace(claiming("Retain"), "name: kinterpret}", "name: other}", 1),
	})
	assert.NotEmpty(t, planOf(t, hub, "--claims printed.yaml").Added)
	for flags, want := range map[string]string{
		"--claims typo.yaml":                 `typo.yaml:2: the operation "Retian"`,
		"--claims kind.yaml":                 "argoproj.io/v1alpha1/Rolout",
		"--claims none.yaml --drop-others":   "none.yaml:",
		"--claims two.yaml":                  "two.yaml: want one",
		"--claims printed.yaml --name other": `but --name is "other"`,
		"--claims gone.yaml":                 "gone.yaml",
		"--claims typo.yaml --kind Rollout":  "none of the others can be",
		"--claims printed.yaml --revert":     "none of the others can be",
	} {
		assert.Contains(t, runKarmada(t, hub, "plan "+flags).failed(t), want, flags)
	}
}

func TestPlanOfAHubThatCannotBeRead(t *testing.T) {
	refusal := func(t *testing.T, result outcome, want ...string) {
		t.Helper()
		assert.Empty(t, result.stdout)
		for _, text := range want {
			assert.Contains(t, result.failed(t), text)
		}
	}
	t.Run("unreachable", func(t *testing.T) {
		hub, nowhere := startHub(t), "http://"+testtls.FreeAddress(t).String()
		require.NoError(t, os.WriteFile(hub.Kubeconfig, []byte(strings.Replace(contentOf(t, hub.Kubeconfig), hub.URL, nowhere, 1)), 0o600))
		refusal(t, runKarmada(t, hub, "plan"), "hub "+nowhere, "refused")
	})
	t.Run("no Karmada", func(t *testing.T) {
		hub := startHub(t)
		delete(hub.Objects, bindingKind)
		refusal(t, runKarmada(t, hub, "plan"), hub.URL, "no ResourceBinding (work.karmada.io/v1alpha2)")
	})
	for path, want := range map[string]string{
		"/resourcebindings":     "listing resourcebindings.work.karmada.io: Forbidden",
		"/clusters":             "listing clusters.cluster.karmada.io: Forbidden",
		"/rollouts":             "listing rollouts.argoproj.io: Forbidden",
		"/argoproj.io/v1alpha1": "discovering argoproj.io/v1alpha1",
	} {
		t.Run("forbidden "+path, func(t *testing.T) {
			hub := startHub(t, bound{replicas: 1, placement: weighted})
			hub.Refuse = func(r *http.Request) int {
				if strings.HasSuffix(r.URL.Path, path) {
					return http.StatusForbidden
				}
				return 0
			}
			refusal(t, runKarmada(t, hub, "plan"), hub.URL, want)
		})
	}
	for _, code := range []int{http.StatusInternalServerError, http.StatusGone} {
		t.Run("a second page is "+http.StatusText(code), func(t *testing.T) {
			hub := startHub(t, bound{replicas: 1, placement: weighted})
			other := hub.Objects[rolloutKind][0].DeepCopy()
			other.SetName("other")
			hub.Objects[rolloutKind] = append(slices.Repeat(append(hub.Objects[rolloutKind][:0:0], other), 300), hub.Objects[rolloutKind]...)
			assert.Equal(t, "removed! b", brief(planOf(t, hub, "")))
			hub.Refuse = func(r *http.Request) int {
				if r.URL.Query().Has("continue") {
					return code
				}
				return 0
			}
			refusal(t, runKarmada(t, hub, "plan"), hub.URL, "listing rollouts.argoproj.io")
		})
	}
}

func TestThePlanGoesByWhatTheGuardsTakeForData(t *testing.T) {
	inOne := bound{replicas: 3, placement: onTwo + ", " + aggregated, clusters: "{name: a, replicas: 3}", more: "replicas: 3, replicaRequirements: {}"}
	withClaim := strings.Replace(inOne.String(), "{containers:", "{volumes: [{name: d, persistentVolumeClaim: {claimName: data}}], containers:", 1)
	plan := planOf(t, startHub(t, withClaim, claiming("InterpretReplica, ReviseReplica")), "")
	require.True(t, plan.Destructive, "a second copy would start with an empty claim: %v", brief(plan))

	inOne.replicas = 0
	const bus = "jetstream: {version: latest, replicas: 3, persistence: {volumeSize: 1Gi}}"
	plan = planOf(t, asKind(t, "argoproj.io/v1alpha1", "EventBus", bus, inOne, claiming("InterpretReplica")), "")
	require.Empty(t, brief(plan), "its count keeps it in one member")
}
