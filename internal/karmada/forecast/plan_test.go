package forecast_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/switchtest"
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
		switchtest.Bound
		flags, want string
	}{
		"duplicated":                   {switchtest.Bound{Replicas: 3, Placement: switchtest.OnTwo}, "", ""},
		"weights":                      {switchtest.Bound{Replicas: 6, Placement: switchtest.Weighted}, "", "resized a from 6 to 4, b from 6 to 2"},
		"weights, without resizing":    {switchtest.Bound{Replicas: 6, Placement: switchtest.Weighted}, "--no-resize", ""},
		"one replica leaves a cluster": {switchtest.Bound{Replicas: 1, Placement: switchtest.Weighted}, "--no-resize", "removed! b"},
		"Webster's method rounds":      {switchtest.Bound{Replicas: 4, Placement: switchtest.Weighted}, "", "resized a from 4 to 3, b from 4 to 1"},
		// FNV-1a of "1" is even, and that of "2" odd.
		"a tie goes to the first name": {switchtest.Bound{Replicas: 1, Placement: switchtest.Evenly, UID: "1"}, "", "removed! b"},
		"a tie goes to the last name":  {switchtest.Bound{Replicas: 1, Placement: switchtest.Evenly, UID: "2"}, "", "removed! a"},
		"weights by label": {
			switchtest.Bound{Replicas: 2, Placement: strings.Replace(switchtest.Weighted, "{clusterNames: [b]}, weight: 1", "{labelSelector: {matchLabels: {big: 'yes'}}}, weight: 9", 1)},
			"", "removed! b",
		},
		"weights by field": {
			switchtest.Bound{Replicas: 6, Placement: strings.Replace(switchtest.Weighted, "{clusterNames: [b]}", "{fieldSelector: {}}", 1)}, "", "removed!? a,b; resized? a,b",
		},
		"free room decides":         {switchtest.Bound{Replicas: 4, Placement: switchtest.OnTwo + ", " + switchtest.Aggregated}, "", "removed!? a,b; resized? a,b"},
		"free room, in one cluster": {switchtest.Bound{Replicas: 4, Placement: "clusterAffinity: {clusterNames: [a]}, " + switchtest.Aggregated, Clusters: "{name: a}"}, "", ""},
		"spreading chooses again": {
			switchtest.Bound{Replicas: 4, Placement: switchtest.OnTwo + ", " + switchtest.Aggregated + ", " + switchtest.InOneCluster, Clusters: "{name: a}"}, "--no-resize", "removed!? a; sent? b",
		},
		"growing takes nothing away": {
			switchtest.Bound{Replicas: 9, Placement: switchtest.OnTwo + ", " + switchtest.Aggregated, Clusters: divided, More: counted}, "", "resized? a,b",
		},
		"no replicas":            {switchtest.Bound{Replicas: 0, Placement: switchtest.OnTwo}, "", ""},
		"no replicas, unguarded": {switchtest.Bound{Replicas: 0, Placement: switchtest.OnTwo}, unguarded, "removed! a,b"},
		"no replicas to divide":  {switchtest.Bound{Replicas: 0, Placement: switchtest.Weighted}, "", ""},
		"scheduling suspended":   {switchtest.Bound{Replicas: 6, Placement: switchtest.Weighted, More: "suspension: {scheduling: true}"}, "", "blocked!"},

		"1.15 keeps what has no replicas":   {switchtest.Bound{Replicas: 0, Placement: switchtest.OnTwo}, unguarded + "--karmada-version 1.15", ""},
		"1.16 removes it":                   {switchtest.Bound{Replicas: 0, Placement: switchtest.OnTwo}, unguarded + "--karmada-version v1.16.2", "removed! a,b"},
		"1.15 divides whole shares":         {switchtest.Bound{Replicas: 6, Placement: switchtest.Weighted}, "--karmada-version 1.15", "resized a from 6 to 4, b from 6 to 2"},
		"1.15 breaks ties at random":        {switchtest.Bound{Replicas: 1, Placement: switchtest.Evenly}, "--karmada-version 1.15", "removed!? a,b; resized? a,b"},
		"1.13 leaves each cluster its part": {switchtest.Bound{Replicas: 5, Placement: switchtest.Evenly}, "--karmada-version 1.13", "resized? a,b"},

		"going back restores the whole count": {
			switchtest.Bound{Replicas: 6, Placement: switchtest.OnTwo + ", " + switchtest.Weighted, Clusters: divided, More: counted}, "--revert", "resized a from 4 to 6, b from 2 to 6",
		},
		"going back fills the selected clusters, if they have the kind": {
			switchtest.Bound{Replicas: 6, Placement: "clusterAffinity: {exclude: [c]}, " + switchtest.Aggregated, Clusters: "{name: a, replicas: 6}", More: counted}, "--revert", "sent b",
		},
		"going back, with a tainted cluster": {
			switchtest.Bound{Replicas: 6, Placement: switchtest.Aggregated, Clusters: "{name: a, replicas: 6}", More: counted}, "--revert", "sent? b,c",
		},
		"going back stays in the group of clusters": {
			switchtest.Bound{Replicas: 6, Placement: groups + switchtest.Aggregated, Clusters: "{name: a, replicas: 6}", More: counted, Status: "schedulerObservingAffinityName: two"}, "--revert", "",
		},
		"going back restores what had no replicas": {
			switchtest.Bound{Replicas: 0, Placement: switchtest.OnTwo, Clusters: " ", More: "replicaRequirements: {}"}, "--revert", "sent a,b",
		},
	} {
		t.Run(name, func(t *testing.T) {
			documents := []any{c.Bound}
			if c.flags == "--revert" {
				documents = append(documents, switchtest.Claiming("InterpretReplica, ReviseReplica"))
			}
			assert.Equal(t, c.want, switchtest.Brief(switchtest.PlanOf(t, switchtest.StartHub(t, documents...), "--kind Rollout "+c.flags)))
		})
	}
}

func TestPlanWarnsOfEmptyWorkloadPropagation(t *testing.T) {
	web := switchtest.Bound{Replicas: 1, Placement: switchtest.Weighted, Clusters: "{name: a, replicas: 1}, {name: b}", More: "replicas: 1, replicaRequirements: {}"}
	hub := switchtest.StartHub(t, web, switchtest.Claiming("InterpretReplica"))

	guarded := switchtest.PlanOf(t, hub, "--operation ReviseReplica")
	assert.Equal(t, "blocked!", switchtest.Brief(guarded))
	assert.Regexp(t, "Rollout app/web .* --enable-empty-workload-propagation.* --disable-guard zero-replicas", guarded.Warnings)

	unguarded := switchtest.PlanOf(t, hub, "--operation ReviseReplica --disable-guard zero-replicas")
	assert.Equal(t, "resized! b from 1 to 0", switchtest.Brief(unguarded))
	assert.Empty(t, unguarded.Warnings)
}

func TestPlanOfResizingThatWasClaimedBeforeTheCount(t *testing.T) {
	hub := switchtest.StartHub(t, switchtest.Bound{Replicas: 3, Placement: switchtest.OnTwo}, switchtest.Claiming("InterpretReplica, ReviseReplica"))
	assert.Empty(t, switchtest.Brief(switchtest.PlanOf(t, hub, "--kind Rollout")))
	assert.Equal(t, "resized!? a,b", switchtest.Brief(switchtest.PlanOf(t, hub, "--kind Rollout --disable-guard zero-replicas")))
}

func TestPlanOfHealth(t *testing.T) {
	const (
		failover = "propagateDeps: true, failover: {application: {}}"
		degraded = `aggregatedStatus: [{clusterName: a, applied: true, health: Healthy, status: {phase: Degraded, observedGeneration: "1"}}]`
	)
	web := switchtest.Bound{Replicas: 1, Placement: switchtest.OnTwo, Clusters: "{name: a}", Status: degraded}
	assert.Equal(t, "unhealthy a", switchtest.Brief(switchtest.PlanOf(t, switchtest.StartHub(t, web), "")))
	web.More = failover
	assert.Equal(t, "at-risk-in-outage a; failed-over! a; sent? b", switchtest.Brief(switchtest.PlanOf(t, switchtest.StartHub(t, web), "")))
	assert.Equal(t, "at-risk-in-outage a; failed-over!? a; sent? b", switchtest.Brief(switchtest.PlanOf(t, switchtest.StartHub(t, web, switchtest.Claiming("InterpretStatus")), "")), "the hub has only a part of the status")
	assert.Empty(t, switchtest.Brief(switchtest.PlanOf(t, switchtest.StartHub(t, web), "--operation InterpretReplica")))

	claimed := switchtest.StartHub(t, web, switchtest.Claiming("InterpretHealth"))
	assert.Equal(t, "failed-over! a; sent? b", switchtest.Brief(switchtest.PlanOf(t, claimed, "--operation InterpretHealth")), "a claimed hook has changed its answer")
	assert.Contains(t, switchtest.RunKarmada(t, claimed, "apply --yes --operation InterpretHealth").Failed(t), "destructive effects")
}

func TestPlanKnowsWhoElseAnswers(t *testing.T) {
	const stored = `
apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
metadata: {name: theirs}
spec:
  target: {apiVersion: argoproj.io/v1alpha1, kind: Rollout}
  customizations: {replicaResource: {luaScript: "function GetReplicas() return 0 end"}}`
	plan := switchtest.PlanOf(t, switchtest.StartHub(t, switchtest.Bound{Replicas: 1, Placement: switchtest.Weighted}, stored), "--operation InterpretReplica")
	assert.Empty(t, plan.Effects)
	assert.Regexp(t, "customization theirs comes before the server", plan.Warnings)
}

func TestPlanOfALazyPolicyThatHasChanged(t *testing.T) {
	const lazy = `{apiVersion: policy.karmada.io/v1alpha1, kind: PropagationPolicy, metadata: {name: web, namespace: app},
		spec: {activationPreference: Lazy, placement: {` + switchtest.OnTwo + `}}}`
	assert.Empty(t, switchtest.Brief(switchtest.PlanOf(t, switchtest.StartHub(t, switchtest.Bound{Replicas: 1, Placement: switchtest.OnTwo}, lazy), "")))
	assert.Equal(t, "removed!? a,b", switchtest.Brief(switchtest.PlanOf(t, switchtest.StartHub(t, switchtest.Bound{Replicas: 1}, lazy), "")))
}

func TestPlanChoosesClaims(t *testing.T) {
	hub := switchtest.StartHub(t, switchtest.Bound{Replicas: 1}, switchtest.Claiming("Retain, InterpretHealth"))

	adds := switchtest.PlanOf(t, hub, "")
	require.Len(t, adds.Added, 1, "only kinds that the hub has")
	assert.NotContains(t, adds.Added[0].Operations, v1alpha1.InterpreterOperationRetain)
	assert.Contains(t, adds.Added[0].Operations, v1alpha1.InterpreterOperationReviseReplica)
	assert.Empty(t, switchtest.PlanOf(t, hub, "--operation InterpretHealth").Dropped)

	drops := switchtest.PlanOf(t, hub, "--operation InterpretHealth --drop-others")
	assert.Equal(t, []v1alpha1.InterpreterOperation{v1alpha1.InterpreterOperationRetain}, drops.Dropped[0].Operations)
	assert.Equal(t, "overwritten!? a,b", switchtest.Brief(drops))
}

func TestPlanAsText(t *testing.T) {
	hub := switchtest.StartHub(t, switchtest.Bound{Replicas: 2, Placement: strings.Replace(switchtest.Weighted, "weight: 2", "weight: 9", 1)})
	hub.Refuse = func(r *http.Request) int {
		assert.Equal(t, http.MethodGet, r.Method)
		return 0
	}
	result := switchtest.RunKarmada(t, hub, "plan --operation InterpretReplica,ReviseReplica")
	assert.Equal(t, "error: the plan has destructive effects\n", result.Failed(t))
	assert.Equal(t, `Claims to add
  InterpretReplica ReviseReplica:
    argoproj.io/v1alpha1/Rollout

! Removed from a cluster
  Rollout app/web  b  with a count of 2, the policy gives no replica there

Kinds that gain claims: 1, that lose claims: 0. Objects that Karmada asks about again: 1.
Effects: 1, of which destructive (!): 1, possibly destructive (?): 0.
`, result.Stdout)
}

func TestClaimsInAFile(t *testing.T) {
	hub := switchtest.StartHub(t, switchtest.Bound{Replicas: 1})
	file := filepath.Join(t.TempDir(), "claims.yaml")
	wanted := switchtest.PlanOf(t, hub, "--operation Retain,InterpretHealth --save-claims "+file)
	assert.Equal(t, wanted.Added, switchtest.PlanOf(t, hub, "--claims "+file).Added)

	saved := clitest.ContentOf(t, file)
	switchtest.RunKarmada(t, hub, "plan --kind Nope --save-claims "+file).Failed(t)
	require.NoError(t, os.Chmod(file, 0o444))
	assert.Contains(t, switchtest.RunKarmada(t, hub, "plan --save-claims "+file).Failed(t), "claims.yaml")
	assert.Equal(t, saved, clitest.ContentOf(t, file))

	clitest.InFolder(t, map[string]string{
		"printed.yaml": clitest.Run(t, "webhook-config", "--url", "https://host").Succeeded(t),
		"typo.yaml":    switchtest.Claiming("Retian"),
		"kind.yaml":    strings.Replace(switchtest.Claiming("Retain"), "[Rollout]", "[Rolout]", 1),
		"none.yaml":    strings.Replace(switchtest.Claiming("Retain"), "rules:", "rule:", 1),
		"two.yaml":     switchtest.Claiming("Retain") + "\n---\n" + strings.Replace(switchtest.Claiming("Retain"), "name: kinterpret}", "name: other}", 1),
	})
	assert.NotEmpty(t, switchtest.PlanOf(t, hub, "--claims printed.yaml").Added)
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
		assert.Contains(t, switchtest.RunKarmada(t, hub, "plan "+flags).Failed(t), want, flags)
	}
}

func TestThePlanGoesByWhatTheGuardsTakeForData(t *testing.T) {
	inOne := switchtest.Bound{Replicas: 3, Placement: switchtest.OnTwo + ", " + switchtest.Aggregated, Clusters: "{name: a, replicas: 3}", More: "replicas: 3, replicaRequirements: {}"}
	withClaim := strings.Replace(inOne.String(), "{containers:", "{volumes: [{name: d, persistentVolumeClaim: {claimName: data}}], containers:", 1)
	plan := switchtest.PlanOf(t, switchtest.StartHub(t, withClaim, switchtest.Claiming("InterpretReplica, ReviseReplica")), "")
	require.True(t, plan.Destructive, "a second copy would start with an empty claim: %v", switchtest.Brief(plan))

	inOne.Replicas = 0
	const bus = "jetstream: {version: latest, replicas: 3, persistence: {volumeSize: 1Gi}}"
	plan = switchtest.PlanOf(t, asKind(t, "argoproj.io/v1alpha1", "EventBus", bus, inOne, switchtest.Claiming("InterpretReplica")), "")
	require.Empty(t, switchtest.Brief(plan), "its count keeps it in one member")
}
