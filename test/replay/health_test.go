package replay

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
)

// contraryVerdict says why the verdict on failover is the opposite of what the state suggests.
var contraryVerdict = map[string]string{
	"argo/rollout-analysis-failed.yaml":                    "the stable version serves, and another cluster would promote the rejected one",
	"external-secrets/externalsecret-delete-deleted.yaml":  "it did what its policy says, and would in any cluster",
	"external-secrets/externalsecret-merge-no-secret.yaml": "it did what its policy says: it only adds to a Secret that exists",
	"flux/kustomization-mid-update.yaml":                   "it has been ready, and reconciling again is routine work",
	"kruise/broadcastjob-continue-finished.yaml":           "it has finished, and its policy allows failed pods",
	"kruise/broadcastjob-pause-policy-paused.yaml":         "it is paused because it broke",
}

// stillServes lists what lacks pods for routine work, and so must not fail over.
var stillServes = map[string]string{
	"prometheus-operator/prometheus-becoming-ready.yaml": "a pod serves, and the status is that of a restart",
	"prometheus-operator/prometheus-last-pod.yaml":       "the updated pod serves",
	"prometheus-operator/prometheus-mid-update.yaml":     "the old pod serves",
	"prometheus-operator/prometheus-scaling.yaml":        "the first two pods serve",
	"prometheus-operator/prometheus-shards-adding.yaml":  "the first two shards serve",
}

func TestHealth(t *testing.T) {
	replay(t, func(t *testing.T, in *interpreter.Interpreter, r recording.Recording) {
		health, err := in.InterpretHealth(t.Context(), r.Object)
		require.NoError(t, err)
		if r.Hidden {
			return
		}
		// A broken object may show no more than that it is not ready.
		isMerelyUnready := r.State == interpreter.StateDegraded && health.State == interpreter.StateProgressing && !health.Healthy
		if !isMerelyUnready {
			assert.Equal(t, r.State, health.State, "%s: %s", r.Action, health.Message)
		}
		want, isKnown := mustBeHealthy(r)
		if contraryVerdict[r.File] != "" {
			want = !want
		}
		if isKnown {
			assert.Equal(t, want, health.Healthy, "the verdict on failover; %s: %s", r.Action, health.Message)
		}
	})
}

// mustBeHealthy gives the verdict that follows from the truth, if one does.
func mustBeHealthy(r recording.Recording) (healthy, isKnown bool) {
	if r.State != interpreter.StateProgressing {
		return r.State != interpreter.StateDegraded, true
	}
	if stillServes[r.File] != "" {
		return true, true
	}
	if r.Pods == nil {
		isNew := r.Lifecycle == "Pending"
		return false, isNew
	}
	areAllReady := r.Pods.Ready == r.Pods.Count()
	if isJob(r) {
		return true, areAllReady && r.Pods.Ready > 0
	}
	return false, !areAllReady
}

// isJob reports whether the kind runs to an end, and so is healthy while it is under way.
func isJob(r recording.Recording) bool {
	kind := r.Object.GetKind()
	return strings.Contains(kind, "Job") || kind == "Workflow" || kind == "TaskRun" || kind == "PipelineRun"
}
