package replay

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
)

// contraryVerdict says why the verdict on failover is the opposite of what the state suggests.
var contraryVerdict = map[string]string{
	"contour/backendtlspolicy-created.yaml":                "a policy that no route uses never gets a status",
	"argo/rollout-analysis-failed.yaml":                    "the stable version serves, and another cluster would promote the rejected one",
	"external-secrets/externalsecret-delete-deleted.yaml":  "it did what its policy says, and would in any cluster",
	"external-secrets/externalsecret-merge-no-secret.yaml": "it did what its policy says: it only adds to a Secret that exists",
	"flagger/canary-failing-failed.yaml":                   "the primary serves, and another cluster would promote the rejected version",
	"flux/kustomization-mid-update.yaml":                   "it has been ready, and reconciling again is routine work",
	"kruise/broadcastjob-continue-finished.yaml":           "it has finished, and its policy allows failed pods",
	"kruise/broadcastjob-pause-policy-paused.yaml":         "it is paused because it broke",
}

// stillServes lists what lacks pods for routine work, and so must not fail over.
var stillServes = map[string]string{
	"knative-serving/service-updating.yaml":              "the old revision serves",
	"flagger/canary-life-promoting.yaml":                 "the primary's old pods serve",
	"flux/helmrelease-life-mid-update.yaml":              "the old pods serve",
	"kruise-rollouts/rollout-life-step-starting.yaml":    "the stable pods serve",
	"rabbitmq/rabbitmqcluster-life-mid-update.yaml":      "the other two nodes serve",
	"prometheus-operator/prometheus-becoming-ready.yaml": "a pod serves, and the status is that of a restart",
	"prometheus-operator/prometheus-last-pod.yaml":       "the updated pod serves",
	"prometheus-operator/prometheus-mid-update.yaml":     "the old pod serves",
	"prometheus-operator/prometheus-scaling.yaml":        "the first two pods serve",
	"prometheus-operator/prometheus-shards-adding.yaml":  "the first two shards serve",
}

// looksRoutine lists what is broken in part and still serves, with a status like that of routine work.
var looksRoutine = map[string]string{
	"opensearch/opensearchcluster-yellow.yaml":                 "2/3 nodes, as while one restarts",
	"cloudnative-pg/cluster-replica-crashing.yaml":             "2/3 pods, as while an instance restarts",
	"cluster-api/machinedeployment-rollout-stuck.yaml":         "a machine is being made, as in any rollout",
	"cluster-api/machinedeployment-v1beta1-rollout-stuck.yaml": "a machine is being made, as in any rollout",
	"redis-operator/rediscluster-follower-crashing.yaml":       "5/6 pods, as while a node restarts",
	"opentelemetry/collector-life-unpullable.yaml":             "3/4 pods, as in any rollout",
	"rabbitmq/rabbitmqcluster-life-one-crashing.yaml":          "2/3 pods, as while a node restarts",
}

func TestHealth(t *testing.T) {
	replay(t, func(t *testing.T, in *interpreter.Interpreter, r recording.Recording) {
		health, err := in.InterpretHealth(t.Context(), r.Object)
		require.NoError(t, err)
		if r.Hidden {
			return
		}
		if looksRoutine[r.File] != "" {
			assert.Equal(t, interpreter.Health{Healthy: true, State: interpreter.StateProgressing, Message: health.Message}, health)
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
	return strings.Contains(kind, "Job") || slices.Contains(recordedJobs, kind)
}
