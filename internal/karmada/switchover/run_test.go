package switchover_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/karmada/switchover"
	"github.com/kinterpret/kinterpret/internal/serving"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/fakehub"
	"github.com/kinterpret/kinterpret/internal/testing/switchtest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
	"github.com/kinterpret/kinterpret/webhook/server"
)

const applyUnchecked = "apply --kind Rollout --yes --skip-check --url https://127.0.0.1:1"

// slowKarmada is a hub with one Rollout of 6 replicas, and controllers that take one step each time that the bindings are listed.
type slowKarmada struct {
	*fakehub.Hub
	t *testing.T
	// writes has what the command has written, in order. The write of the number failsAt is refused.
	writes             []string
	failsAt            int
	stalled, lacksRoom bool
}

func startSlowKarmada(t *testing.T) *slowKarmada {
	pause := switchover.DefaultPause
	switchover.DefaultPause = time.Millisecond
	t.Cleanup(func() { switchover.DefaultPause = pause })
	k := &slowKarmada{t: t, failsAt: -1, Hub: switchtest.StartHub(t, switchtest.Bound{Replicas: 6, Placement: switchtest.OnTwo + ", " + switchtest.Weighted})}
	k.Refuse = func(r *http.Request) int {
		if strings.HasSuffix(r.URL.Path, "/resourcebindings") && !k.stalled {
			k.step()
		}
		if r.Method != http.MethodGet && !r.URL.Query().Has("dryRun") && len(k.writes) == k.failsAt {
			return http.StatusServiceUnavailable
		}
		return 0
	}
	k.Written = k.note
	return k
}

func (k *slowKarmada) template() *unstructured.Unstructured {
	return k.Get(switchtest.RolloutKind, "app", "web")
}

func (k *slowKarmada) binding() map[string]any {
	return k.Get(switchtest.BindingKind, "app", "web-rollout").Object["spec"].(map[string]any)
}

func (k *slowKarmada) claims(operation string) bool {
	config := k.Get(switchtest.ConfigurationKind, "", "kinterpret")
	return config != nil && strings.Contains(fmt.Sprint(config.Object["webhooks"]), operation)
}

// counts returns the binding's replicas in a and b.
func (k *slowKarmada) counts() (counts []int64) {
	for _, cluster := range k.binding()["clusters"].([]any) {
		replicas, _ := cluster.(map[string]any)["replicas"].(int64)
		counts = append(counts, replicas)
	}
	return counts
}

// step schedules what the last step has detected, and then detects an edit.
func (k *slowKarmada) step() {
	spec := k.binding()
	total, _ := spec["replicas"].(int64)
	if k.lacksRoom {
		total = 0
		failure := map[string]any{"type": "Scheduled", "status": "False", "message": "no room"}
		k.Get(switchtest.BindingKind, "app", "web-rollout").Object["status"] = map[string]any{"conditions": []any{failure}}
	}
	spec["clusters"] = []any{map[string]any{"name": "a", "replicas": total / 3 * 2}, map[string]any{"name": "b", "replicas": total / 3}}
	resource := spec["resource"].(map[string]any)
	if resource["resourceVersion"] == k.template().GetResourceVersion() {
		return
	}
	resource["resourceVersion"], spec["replicas"], spec["replicaRequirements"] = k.template().GetResourceVersion(), nil, nil
	if k.claims("InterpretReplica") {
		spec["replicas"], spec["replicaRequirements"] = int64(6), map[string]any{}
	}
}

func (k *slowKarmada) note(method string, obj *unstructured.Unstructured) {
	var what string
	switch {
	case method == http.MethodDelete:
		what = "delete"
	case method == http.MethodPatch && len(obj.GetFinalizers()) > 0:
		what = "mark"
	case method == http.MethodPatch:
		what = "unmark"
	case k.claims("ReviseReplica"):
		what = "claim all"
		assert.Equal(k.t, []int64{4, 2}, k.counts(), "resizing is claimed too early")
	case k.claims("InterpretReplica"):
		what = "claim some"
	default:
		what = "claim none"
	}
	k.writes = append(k.writes, what)
}

func (k *slowKarmada) run(line string) clitest.Outcome {
	k.t.Helper()
	k.writes = nil
	return switchtest.RunKarmada(k.t, k.Hub, line)
}

func (k *slowKarmada) assertSwitched() {
	k.t.Helper()
	assert.True(k.t, k.claims("ReviseReplica"))
	assert.True(k.t, k.claims("/interpret/guarded"))
	assert.Empty(k.t, k.Get(switchtest.ConfigurationKind, "", "kinterpret").GetAnnotations())
	assert.Empty(k.t, k.template().GetAnnotations())
	assert.Empty(k.t, k.template().GetFinalizers())
}

func (k *slowKarmada) assertReverted() {
	k.t.Helper()
	assert.Empty(k.t, k.Objects[switchtest.ConfigurationKind])
	assert.Empty(k.t, k.template().GetAnnotations())
	assert.Empty(k.t, k.template().GetFinalizers())
	assert.Nil(k.t, k.binding()["replicas"])
}

var (
	applyWrites  = []string{"claim some", "mark", "unmark", "claim all", "mark", "unmark", "claim all"}
	revertWrites = []string{"claim none", "mark", "unmark", "delete"}
)

const revertAnyway = "revert --yes --allow-unknown"

func TestApplyAndRevertInOrder(t *testing.T) {
	k := startSlowKarmada(t)
	k.run(applyUnchecked).Succeeded(t)
	assert.Equal(t, applyWrites, k.writes)
	k.assertSwitched()
	assert.Contains(t, k.run("apply").Stderr, "Nothing to do")

	assert.Contains(t, k.run("revert --yes").Failed(t), "nothing was changed; avoid them, or give --allow-unknown")
	assert.Empty(t, k.writes)
	k.run(revertAnyway).Succeeded(t)
	assert.Equal(t, revertWrites, k.writes)
	k.assertReverted()
	assert.Contains(t, k.run("revert").Stderr, "Nothing to do")
}

func TestAnInterruptedRunIsFinishedOrUndone(t *testing.T) {
	for first, writes := range map[string][]string{applyUnchecked: applyWrites, revertAnyway: revertWrites} {
		for step := range writes {
			for _, second := range []string{applyUnchecked, revertAnyway} {
				t.Run(fmt.Sprintf("%.6s stops after %d writes, then %.6s", first, step, second), func(t *testing.T) {
					k := startSlowKarmada(t)
					if first == revertAnyway {
						k.run(applyUnchecked).Succeeded(t)
					}
					k.failsAt = step
					assert.Contains(t, k.run(first).Failed(t), "run the command again")
					k.failsAt = -1
					k.run(second).Succeeded(t)
					if second == revertAnyway {
						k.assertReverted()
					} else {
						k.assertSwitched()
					}
				})
			}
		}
	}
}

func TestApplyDoesNotResizeUntilKarmadaHasCounted(t *testing.T) {
	k := startSlowKarmada(t)
	k.stalled = true
	assert.Regexp(t, "Rollout app/web: Karmada has not handled its edit", k.run(applyUnchecked+" --wait 1ms").Failed(t))
	assert.False(t, k.claims("ReviseReplica"))
}

func TestApplyFinishesAllButResizingWhereTheSchedulerFails(t *testing.T) {
	k := startSlowKarmada(t)
	k.lacksRoom = true
	assert.Contains(t, k.run(applyUnchecked).Failed(t), "Karmada cannot schedule Rollout app/web: no room")
	assert.False(t, k.claims("ReviseReplica"))
	assert.Empty(t, k.Get(switchtest.ConfigurationKind, "", "kinterpret").GetAnnotations())
	k.lacksRoom = false
	k.run(applyUnchecked).Succeeded(t)
	k.assertSwitched()
}

func TestADroppedClaimStaysDropped(t *testing.T) {
	const applyAll = "apply --yes --skip-check --allow-unknown --url https://127.0.0.1:1 "
	k := startSlowKarmada(t)
	k.run(applyAll + "--exclude Rollout:InterpretHealth").Succeeded(t)
	k.run(revertAnyway + " --operation Retain").Succeeded(t)
	assert.Contains(t, k.run(applyAll).Stderr, "Nothing to do")
	assert.False(t, k.claims("InterpretHealth") || k.claims("Retain"))

	k.run(applyAll + "--operation Retain").Succeeded(t)
	assert.True(t, k.claims("Retain"))
	k.run(applyAll + "--exclude Retain").Succeeded(t)
	assert.False(t, k.claims("Retain"))

	k.run(revertAnyway + " --kind Rollout").Succeeded(t)
	assert.Regexp(t, "(?s)were dropped.*argoproj.io/v1alpha1/Rollout.*Nothing to do", k.run(applyAll).Stderr)
	k.run(applyUnchecked).Succeeded(t)
	assert.True(t, k.claims("InterpretHealth") && k.claims("Retain"))

	k.run(revertAnyway + " --kind Rollout").Succeeded(t)
	k.run(revertAnyway).Succeeded(t)
	k.assertReverted()
}

func TestConsentToDoubtsDoesNotCoverACertainty(t *testing.T) {
	k := startSlowKarmada(t)
	k.Hub = switchtest.StartHub(t, switchtest.Bound{Replicas: 1, Placement: switchtest.Weighted})
	assert.Contains(t, k.run(applyUnchecked+" --allow-unknown").Failed(t), "give --allow-destructive")
}

func TestRevertClearsAStatusThatNobodyMerges(t *testing.T) {
	k := startSlowKarmada(t)
	k.run(applyUnchecked).Succeeded(t)
	k.template().Object["status"] = map[string]any{"phase": "Healthy"}
	assert.Contains(t, k.run(revertAnyway).Succeeded(t), "Status cleared on the hub")
	assert.NotContains(t, k.template().Object, "status")
}

func TestApplyAsks(t *testing.T) {
	k := startSlowKarmada(t)
	args := switchtest.KarmadaArgs(k.Hub, strings.Replace(applyUnchecked, "--yes", "-o json", 1))
	for _, answer := range []string{"", "\n", "no\n", "yeah\n"} {
		assert.Regexp(t, `(?s)Carry out this plan\? \[y/N\] .*nothing was changed`, clitest.RunWithStdin(t, answer, args...).Failed(t))
		require.Empty(t, k.writes)
	}
	plan := clitest.DecodeJSON[map[string]any](t, clitest.RunWithStdin(t, " Y\r\n", args...).Succeeded(t))
	assert.Len(t, plan["effects"], 1)
	k.assertSwitched()
}

// The script keeps a field that only a member's object has, so no answer about the hub's objects shows it.
func TestApplyComparesTheServersScripts(t *testing.T) {
	k := startSlowKarmada(t)
	identity := testtls.NewIdentity(t)
	clitest.InFolder(t, map[string]string{
		"ca.pem": string(identity.CertPEM), "key.pem": string(identity.KeyPEM),
		"retain.yaml": switchtest.RolloutScript("retention", "function Retain(a, b) a.spec.paused = b.spec.paused return a end"),
	})
	apply := func(served ...string) clitest.Outcome {
		running, err := serving.New(t.Context(), serving.Options{Listen: "127.0.0.1:0", CertFile: "ca.pem", KeyFile: "key.pem", Paths: served, Logger: slog.New(slog.DiscardHandler)})
		require.NoError(t, err)
		ctx, stop := context.WithCancel(t.Context())
		var serving sync.WaitGroup
		serving.Go(func() { assert.NoError(t, running.Run(ctx)) })
		defer serving.Wait()
		defer stop()
		identity.Await(t, running.Address())
		return k.run("apply --yes --ca-file ca.pem -f retain.yaml --url https://" + running.Address())
	}
	assert.Contains(t, apply().Failed(t), `differ in Retain of the customization "mine"`)
	apply("retain.yaml").Succeeded(t)
}

func TestApplyChecksTheServerFirst(t *testing.T) {
	k := startSlowKarmada(t)
	identity := testtls.NewIdentity(t, "hooks.ns.svc")
	clitest.InFolder(t, map[string]string{"ca.pem": string(identity.CertPEM),
		"count.yaml":  switchtest.RolloutScript("replicaResource", "function GetReplicas() return 12 end"),
		"retain.yaml": switchtest.RolloutScript("retention", "function Retain(a, b) a.spec.replicas = b.spec.replicas return a end"),
		"merge.yaml":  switchtest.RolloutScript("statusAggregation", "function AggregateStatus(obj) obj.status = {mine = 1} return obj end"),
	})
	in, err := kinterpret.New()
	require.NoError(t, err)
	good, old := identity.Serve(t, server.Guarded(server.NewHandler(in))), identity.Serve(t, http.NotFoundHandler())

	for flags, want := range map[string]string{
		"":                  "give either --url or --service",
		"--url " + good.URL: "certificate",
		"--ca-file ca.pem --url https://" + testtls.FreeAddress(t).String(): "the server does not answer",
		"--ca-file ca.pem --url " + old.URL:                                 "the server does not answer",
		"--ca-file ca.pem --url " + good.URL + "/other":                     "must end in /interpret",
		"--ca-file ca.pem -f count.yaml --url " + good.URL:                  "does not answer InterpretReplica for Rollout app/web as planned",
		"--ca-file ca.pem -f retain.yaml --url " + good.URL:                 "does not answer Retain for Rollout app/web as planned",
		"--ca-file ca.pem -f merge.yaml --url " + good.URL:                  "does not answer AggregateStatus for Rollout app/web as planned",
		"--ca-file ca.pem --service ns/hooks --check-via 443":               "--check-via: want",
	} {
		assert.Contains(t, k.run("apply --kind Rollout --yes "+flags).Failed(t), want, flags)
		require.Empty(t, k.writes)
	}
	k.run("apply --yes --ca-file ca.pem --service ns/hooks --check-via " + good.Listener.Addr().String()).Succeeded(t)
	k.assertSwitched()
}

func TestRevertLeavesOtherWebhooksAndKinds(t *testing.T) {
	const theirs = `
- name: theirs.example.com
  clientConfig: {url: "https://127.0.0.1:1"}
  interpreterContextVersions: [v1alpha1]`
	// The Rollout has never been counted, and asking about it would remove it from b.
	config := strings.Replace(switchtest.Claiming("InterpretReplica"), "rules: [", "rules: [{apiGroups: [keda.sh], apiVersions: [v1alpha1], kinds: [ScaledObject], operations: [Retain]}, ", 1)
	k := startSlowKarmada(t)
	k.Hub = switchtest.StartHub(t, switchtest.Bound{Replicas: 1, Placement: switchtest.Weighted}, config+theirs)

	assert.Contains(t, k.run("revert --kind Nope").Failed(t), `does not claim "Nope"`)
	assert.Contains(t, k.run("revert --yes --kind ScaledObject").Succeeded(t), "asks about again: 0")
	assert.False(t, k.claims("ScaledObject"))
	assert.True(t, k.claims("Rollout"))
	assert.True(t, k.claims("theirs.example.com"))
}
