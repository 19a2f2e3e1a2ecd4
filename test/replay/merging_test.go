package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/testcasetest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/propagation"
)

// federation is a healthy object in the role of a member's copy, and a template with its spec.
type federation struct {
	*testing.T
	name           string
	in             *interpreter.Interpreter
	template, copy object
}

// forEachHealthy visits the healthy recordings and objects of cases whose kind has a merged status.
// It fails if that leaves out a kind.
func forEachHealthy(t *testing.T, visit func(federation)) {
	in, err := kinterpret.New()
	require.NoError(t, err)
	isJudged := func(kind schema.GroupVersionKind) bool {
		merges, mergeErr := in.HookEnabled(t.Context(), kind, v1alpha1.InterpreterOperationAggregateStatus)
		hasHealth, healthErr := in.HookEnabled(t.Context(), kind, v1alpha1.InterpreterOperationInterpretHealth)
		require.NoError(t, errors.Join(mergeErr, healthErr))
		return merges && hasHealth
	}
	visited := map[schema.GroupKind]bool{}
	try := func(name string, obj object) {
		health, err := in.InterpretHealth(t.Context(), obj)
		if err != nil || !health.Healthy || !isJudged(obj.GroupVersionKind()) {
			return
		}
		visited[obj.GroupVersionKind().GroupKind()] = true
		name = obj.GetKind() + "/" + name
		t.Run(name, func(t *testing.T) { visit(federate(t, name, in, obj)) })
	}
	for _, r := range load(t) {
		try(r.File, r.Object)
	}
	for _, suite := range testcasetest.Load(t, "../../builtin/testdata", "../../thirdparty/catalog") {
		for _, c := range suite.Cases {
			showsAState := c.Operation == v1alpha1.InterpreterOperationInterpretHealth || c.Operation == v1alpha1.InterpreterOperationInterpretLifecycle
			if c.ExpectError == nil && showsAState {
				try(c.Name, c.Object())
			}
		}
	}
	kinds, err := in.Kinds(t.Context())
	require.NoError(t, err)
	for _, kind := range kinds {
		assert.True(t, !isJudged(kind) || visited[kind.GroupKind()], "no healthy object of %s", kind)
	}
}

// federate gives the template another generation than the copy's, since a hub counts its own.
func federate(t *testing.T, name string, in *interpreter.Interpreter, obj object) federation {
	f := federation{T: t, name: name, in: in, template: obj.DeepCopy(), copy: obj.DeepCopy()}
	delete(f.template.Object, "status")
	f.template.SetUID("the-template")
	if obj.GetGeneration() > 0 {
		f.template.SetGeneration(obj.GetGeneration() + 40)
	}
	manifest, _, err := propagation.Prepare(t.Context(), in, f.template, nil)
	require.NoError(t, err)
	f.copy.SetAnnotations(labels.Merge(obj.GetAnnotations(), manifest.GetAnnotations()))
	return f
}

func (f federation) report(cluster string, opts ...propagation.ReportOption) v1alpha1.AggregatedStatusItem {
	item, err := propagation.Report(f.Context(), f.in, cluster, f.copy, opts...)
	require.NoError(f, err)
	return item
}

func (f federation) merge(hub object, items ...v1alpha1.AggregatedStatusItem) object {
	merged, err := f.in.AggregateStatus(f.Context(), hub, items)
	require.NoError(f, err)
	again, err := f.in.AggregateStatus(f.Context(), merged, items)
	require.NoError(f, err)
	require.Equal(f, merged, again, "a second pass")
	return merged
}

func (f federation) health(obj object) interpreter.Health {
	health, err := f.in.InterpretHealth(f.Context(), obj)
	require.NoError(f, err)
	return health
}

func (f federation) hasSucceeded(obj object) bool {
	lifecycle, err := f.in.InterpretLifecycle(f.Context(), obj)
	if !errors.Is(err, interpreter.ErrNoHook) {
		require.NoError(f, err)
	}
	return lifecycle.Phase == interpreter.PhaseSucceeded
}

func (f federation) isDone(obj object) bool {
	return f.hasSucceeded(obj) || f.health(obj).State == interpreter.StateHealthy
}

func (f federation) describe(hub object) string {
	status, err := json.Marshal(hub.Object["status"])
	require.NoError(f, err)
	return fmt.Sprintf("%+v with the status %s", f.health(hub), status)
}

// sketches are cases that leave out the available pods, which a hub reads as none.
var sketches = map[string]bool{"Rollout/paused at a step": true, "Rollout/no phase, paused": true}

// Objects whose kind's status has no room to say what the members do, with the reason.
var (
	sumsMislead = map[string]string{
		"SidecarSet/health: a canary is finished":          "each member holds back the whole partition",
		"SidecarSet/kruise/sidecarset-partition-done.yaml": "each member holds back the whole partition",
		"SparkApplication/health: a retry is left":         "each member has the whole number of retries",
	}
	silenceIsHidden = map[string]string{
		"Fleet/agones/fleet-zero-settled.yaml":                "it wants no servers, and its status has only counters",
		"Prometheus/prometheus-operator/prometheus-zero.yaml": "it wants no pods, and its conditions come only from members",
		"Prometheus/health: an early release":                 "it has neither conditions nor an observed generation",
	}
)

func TestHealthyMembersMakeAHealthyHub(t *testing.T) {
	forEachHealthy(t, func(f federation) {
		var items []v1alpha1.AggregatedStatusItem
		for _, cluster := range []string{"east", "west"} {
			if sketches[f.name] || (len(items) > 0 && sumsMislead[f.name] != "") {
				return
			}
			items = append(items, f.report(cluster))
			hub := f.merge(f.template, items...)
			require.True(f, f.health(hub).Healthy, "%d members: %s", len(items), f.describe(hub))
			require.True(f, f.isDone(hub) || !f.isDone(f.copy), "%d members are done: %s", len(items), f.describe(hub))
		}
	})
}

func (f federation) mode() interpreter.PlacementMode {
	placement, err := f.in.InterpretPlacement(f.Context(), f.template)
	require.NoError(f, err)
	return placement.Mode
}

// wholeOfTwo returns a template of which the copy is one of two parts, or one of two replicas.
func (f federation) wholeOfTwo() object {
	whole := f.template.DeepCopy()
	whole.SetGeneration(max(whole.GetGeneration(), 1))
	count, _, err := f.in.GetReplicas(f.Context(), whole)
	if f.mode() != interpreter.PlacementDivided || err != nil {
		return whole
	}
	doubled, err := f.in.ReviseReplica(f.Context(), whole, 2*int64(count))
	if err != nil {
		return whole
	}
	return doubled
}

func TestAMemberWithoutTheTemplateKeepsTheHubWaiting(t *testing.T) {
	jobs := map[schema.GroupVersionKind]bool{}
	forEachHealthy(t, func(f federation) {
		jobs[f.copy.GroupVersionKind()] = jobs[f.copy.GroupVersionKind()] || f.hasSucceeded(f.copy)
	})
	forEachHealthy(t, func(f federation) {
		// A job that runs is Healthy, but nobody stops waiting for it.
		isDone := f.isDone
		if jobs[f.copy.GroupVersionKind()] {
			isDone = f.hasSucceeded
		}
		whole := f.wholeOfTwo()
		needsNoStatus := isDone(whole)
		if needsNoStatus || silenceIsHidden[f.name] != "" {
			return
		}
		east, refused := f.report("east"), f.report("west", propagation.Refused(errors.New("no quota")))
		successor := whole.DeepCopy()
		successor.SetUID("created-again")
		hubs := map[string]object{
			"refused":       f.merge(whole, refused),
			"created again": f.merge(successor, east),
		}
		for name, hub := range hubs {
			require.False(f, isDone(hub), "%s: %s", name, f.describe(hub))
		}

		// What runs in one place is in two members only while it moves.
		if f.mode() == interpreter.PlacementSingle || listsAddresses[whole.GetKind()] {
			isDone = f.hasSucceeded
		}
		for _, hub := range []object{f.merge(whole, refused, east), f.merge(whole, east, refused)} {
			require.False(f, isDone(hub), "refused by one: %s", f.describe(hub))
		}
	})
}

// listsAddresses are the kinds whose status says no more than where they are served. Those
// who publish the addresses must not lose one member's because another has refused.
var listsAddresses = map[string]bool{"Service": true, "Ingress": true, "Route": true}
