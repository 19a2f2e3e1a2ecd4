package forecast_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/fakehub"
	"github.com/kinterpret/kinterpret/internal/testing/switchtest"
)

// asKind gives documents about the Rollout, and the members' lists of kinds, another kind.
func asKind(t *testing.T, apiVersion, kind, spec string, documents ...any) *fakehub.Hub {
	group, version, _ := strings.Cut(apiVersion, "/")
	replace := strings.NewReplacer("argoproj.io/v1alpha1", apiVersion, "[argoproj.io]", "["+group+"]", "[v1alpha1]", "["+version+"]",
		"Rollout", kind, "spec: {replicas: 0, ", "spec: {"+spec+", ")
	for i, document := range documents {
		documents[i] = replace.Replace(fmt.Sprint(document))
	}
	hub := switchtest.StartHub(t, documents...)
	for _, cluster := range hub.Objects[switchtest.ClusterKind] {
		enabled := []any{map[string]any{"groupVersion": apiVersion, "resources": []any{map[string]any{"kind": kind}}}}
		require.NoError(t, unstructured.SetNestedSlice(cluster.Object, enabled, "status", "apiEnablements"))
	}
	return hub
}

func hooksIn(list []forecast.KindClaims) (hooks []v1alpha1.InterpreterOperation) {
	for _, claimed := range list {
		hooks = append(hooks, claimed.Operations...)
	}
	return hooks
}

func TestASecondCopyOfWhatIsSingleIsDestructive(t *testing.T) {
	placed := switchtest.Bound{Placement: switchtest.OnTwo + ", " + switchtest.Weighted, Clusters: "{name: a, replicas: 1}", More: "replicas: 1, replicaRequirements: {}"}
	hub := asKind(t, "kubevirt.io/v1", "VirtualMachine", "runStrategy: Always", placed, switchtest.Claiming("InterpretReplica"))
	assert.Equal(t, "sent! b", switchtest.Brief(switchtest.PlanOf(t, hub, "--revert")))

	stays := switchtest.PlanOf(t, hub, "--operation InterpretReplica,Retain")
	assert.Empty(t, stays.Dropped)
	assert.Empty(t, stays.Effects)
	assert.Regexp(t, "InterpretReplica stays claimed only because", stays.Warnings)
}

func TestAClaimToWhichAGuardObjectsIsDropped(t *testing.T) {
	everywhere := switchtest.Bound{Placement: switchtest.OnTwo, Clusters: "{name: a, replicas: 1}, {name: b, replicas: 1}", More: "replicas: 1"}
	plan := switchtest.PlanOf(t, asKind(t, "kubevirt.io/v1", "VirtualMachine", "runStrategy: Always", everywhere, switchtest.Claiming("InterpretReplica")), "")
	assert.Equal(t, []v1alpha1.InterpreterOperation{"InterpretReplica"}, hooksIn(plan.Dropped))
	assert.False(t, plan.Destructive)
}

func TestShrinkingWhatHoldsDataIsDestructive(t *testing.T) {
	hub := asKind(t, "cluster.ytsaurus.tech/v1", "RemoteDataNodes", "instanceCount: 6", switchtest.Bound{Placement: switchtest.Weighted})
	assert.Empty(t, switchtest.Brief(switchtest.PlanOf(t, hub, "")))
	assert.Equal(t, "resized! a from 6 to 4, b from 6 to 2", switchtest.Brief(switchtest.PlanOf(t, hub, "--disable-guard undivided-replicas")))
}

func TestComponentsAreNotClaimedBesideStoredResizing(t *testing.T) {
	stored := switchtest.RolloutScript("replicaRevision", "function ReviseReplica(obj) return obj end")
	connect := func(documents ...any) forecast.Plan {
		return switchtest.PlanOf(t, asKind(t, "kafka.strimzi.io/v1", "KafkaConnect", "replicas: 4", append(documents, switchtest.Bound{Placement: switchtest.OnTwo})...), "")
	}
	const components = v1alpha1.InterpreterOperationInterpretComponent
	assert.Contains(t, hooksIn(connect().Added), components)
	assert.NotContains(t, hooksIn(connect(stored).Added), components)
	assert.Contains(t, hooksIn(connect(stored, switchtest.Claiming("InterpretComponent")).Dropped), components)
}

// Karmada's ClusterAffinity.Filter admits overflow clusters only for a binding with a count, requirements or components.
func TestWhatIsNoWorkloadAnyMoreLeavesItsOverflowCluster(t *testing.T) {
	const (
		database   = "postgresql.cnpg.io/v1 Cluster"
		dataNodes  = "cluster.ytsaurus.tech/v1 RemoteDataNodes"
		counted    = "replicas: 3, replicaRequirements: {}"
		components = "components: [{name: main}]"
		byName     = "clusterNames: [a]"
	)
	for name, c := range map[string]struct{ kind, primary, cluster, size, claims, flags, want string }{
		"a count is withheld":       {dataNodes, byName, "{name: b, replicas: 3}", counted, "InterpretReplica, ReviseReplica", "", "removed! b; sent a"},
		"a count is dropped":        {"argoproj.io/v1alpha1 Rollout", byName, "{name: b, replicas: 3}", counted, "InterpretReplica", "--revert", "removed! b; sent a"},
		"a primary cluster":         {dataNodes, byName, "{name: a, replicas: 3}", counted, "InterpretReplica, ReviseReplica", "", ""},
		"a field selector":          {dataNodes, byName + ", fieldSelector: {}", "{name: a, replicas: 3}", counted, "InterpretReplica, ReviseReplica", "", "removed!? a"},
		"components are withheld":   {database, byName, "{name: b}", components, "InterpretComponent", "", "removed! b; sent a"},
		"components are dropped":    {database, byName, "{name: b}", components, "InterpretComponent", "--revert", "removed! b; sent a"},
		"components stay":           {database, byName, "{name: b}", components, "InterpretComponent", "--disable-guard resized-components", ""},
		"components in the primary": {database, byName, "{name: a}", components, "InterpretComponent", "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			affinities := "clusterAffinities: [{affinityName: home, " + c.primary + ", overflowAffinities: [{affinityName: spill, clusterNames: [b]}]}], "
			bound := switchtest.Bound{Placement: affinities + switchtest.Aggregated, Clusters: c.cluster, More: c.size}
			apiVersion, kind, _ := strings.Cut(c.kind, " ")
			hub := asKind(t, apiVersion, kind, "instances: 3, instanceCount: 3, replicas: 3", bound, switchtest.Claiming(c.claims))
			assert.Equal(t, c.want, switchtest.Brief(switchtest.PlanOf(t, hub, c.flags)))
		})
	}
}

func TestRetainIsNotTakenFromKarmadaUnasked(t *testing.T) {
	hub := asKind(t, "kustomize.toolkit.fluxcd.io/v1", "Kustomization", "suspend: false", switchtest.Bound{Placement: switchtest.OnTwo})
	plan := switchtest.PlanOf(t, hub, "")
	assert.NotContains(t, hooksIn(plan.Added), v1alpha1.InterpreterOperationRetain)
	assert.False(t, plan.Destructive)
	assert.Equal(t, "overwritten!? a,b", switchtest.Brief(switchtest.PlanOf(t, hub, "--operation Retain")))
}

// The expected values follow Karmada's pkg/scheduler/framework/plugins and pkg/estimator/client/general.go.
func TestPlanFollowsTheSchedulersFilters(t *testing.T) {
	const counted = "replicas: 6, replicaRequirements: {}, "
	inA := switchtest.Bound{Replicas: 6, Placement: switchtest.OnTwo + ", " + switchtest.Weighted, Clusters: "{name: a, replicas: 6}", More: counted}
	evicted, byRegion := inA, inA
	evicted.More += "gracefulEvictionTasks: [{fromCluster: b}]"
	byRegion.Placement += ", spreadConstraints: [{spreadByField: region}]"
	for name, c := range map[string]struct {
		switchtest.Bound
		// cluster gets value at path.
		cluster, path string
		value         any
		flags, want   string
	}{
		"no filter":               {inA, "a", "spec.region", "east", "--revert", "sent b"},
		"an eviction":             {evicted, "a", "spec.region", "east", "--revert", ""},
		"no region":               {byRegion, "a", "spec.region", "east", "--revert", ""},
		"a terminating other":     {inA, "b", "metadata.deletionTimestamp", "2026-01-01T00:00:00Z", "--revert", ""},
		"a terminating cluster":   {switchtest.Bound{Replicas: 6, Placement: switchtest.OnTwo + ", " + switchtest.Weighted}, "b", "metadata.deletionTimestamp", "2026-01-01T00:00:00Z", "", "removed!? a,b; resized? a,b"},
		"room for every replica":  {alone(4), "a", "status.resourceSummary", fourFreeCores(), "", ""},
		"no room for one of them": {alone(5), "a", "status.resourceSummary", fourFreeCores(), "", "blocked!? a"},
		"an agent with a URL":     {alone(1), "b", "spec.syncMode", "Pull", "--url https://127.0.0.1:1", ""},
		"an agent with a Service": {alone(1), "b", "spec.syncMode", "Pull", "--claims service.yaml", "blocked!? b"},
	} {
		t.Run(name, func(t *testing.T) {
			clitest.InFolder(t, map[string]string{"service.yaml": strings.Replace(switchtest.Claiming("Retain"), `url: "https://127.0.0.1:1/interpret/guarded"`, "service: {namespace: ns, name: hooks, path: /interpret}", 1)})
			documents := []any{c.Bound}
			if c.flags == "--revert" {
				documents = append(documents, switchtest.Claiming("InterpretReplica, ReviseReplica"))
			}
			hub := switchtest.StartHub(t, documents...)
			require.NoError(t, unstructured.SetNestedField(hub.Get(switchtest.ClusterKind, "", c.cluster).Object, c.value, strings.Split(c.path, ".")...))
			assert.Equal(t, c.want, switchtest.Brief(switchtest.PlanOf(t, hub, c.flags)))
		})
	}
}

// alone is a Rollout that free room divides, in the one cluster a.
func alone(replicas int) switchtest.Bound {
	return switchtest.Bound{Replicas: replicas, Placement: "clusterAffinity: {clusterNames: [a]}, " + switchtest.Aggregated, Clusters: "{name: a}"}
}

func fourFreeCores() map[string]any {
	return map[string]any{"allocatable": map[string]any{"cpu": "8", "pods": "110"}, "allocated": map[string]any{"cpu": "3500m", "pods": "9"}}
}
