package cli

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
	"github.com/kinterpret/kinterpret/internal/serving"
	"github.com/kinterpret/kinterpret/internal/testing/fakehub"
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
	pause := switchPause
	switchPause = time.Millisecond
	t.Cleanup(func() { switchPause = pause })
	k := &slowKarmada{t: t, failsAt: -1, Hub: startHub(t, bound{replicas: 6, placement: onTwo + ", " + weighted})}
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

func (k *slowKarmada) template() *unstructured.Unstructured { return k.Get(rolloutKind, "app", "web") }

func (k *slowKarmada) binding() map[string]any {
	return k.Get(bindingKind, "app", "web-rollout").Object["spec"].(map[string]any)
}

func (k *slowKarmada) claims(operation string) bool {
	config := k.Get(configurationKind, "", "kinterpret")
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
		k.Get(bindingKind, "app", "web-rollout").Object["status"] = map[string]any{"conditions": []any{failure}}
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

func (k *slowKarmada) run(line string) outcome {
	k.t.Helper()
	k.writes = nil
	return runKarmada(k.t, k.Hub, line)
}

func (k *slowKarmada) assertSwitched() {
	k.t.Helper()
	assert.True(k.t, k.claims("ReviseReplica"))
	assert.True(k.t, k.claims("/interpret/guarded"))
	assert.Empty(k.t, k.Get(configurationKind, "", "kinterpret").GetAnnotations())
	assert.Empty(k.t, k.template().GetAnnotations())
	assert.Empty(k.t, k.template().GetFinalizers())
}

func (k *slowKarmada) assertReverted() {
	k.t.Helper()
	assert.Empty(k.t, k.Objects[configurationKind])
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
	k.run(applyUnchecked).succeeded(t)
	assert.Equal(t, applyWrites, k.writes)
	k.assertSwitched()
	assert.Contains(t, k.run("apply").stderr, "Nothing to do")

	assert.Contains(t, k.run("revert --yes").failed(t), "nothing was changed; avoid them, or give --allow-unknown")
	assert.Empty(t, k.writes)
	k.run(revertAnyway).succeeded(t)
	assert.Equal(t, revertWrites, k.writes)
	k.assertReverted()
	assert.Contains(t, k.run("revert").stderr, "Nothing to do")
}

func TestAnInterruptedRunIsFinishedOrUndone(t *testing.T) {
	for first, writes := range map[string][]string{applyUnchecked: applyWrites, revertAnyway: revertWrites} {
		for step := range writes {
			for _, second := range []string{applyUnchecked, revertAnyway} {
				t.Run(fmt.Sprintf("%.6s stops after %d writes, then %.6s", first, step, second), func(t *testing.T) {
					k := startSlowKarmada(t)
					if first == revertAnyway {
						k.run(applyUnchecked).succeeded(t)
					}
					k.failsAt = step
					assert.Contains(t, k.run(first).failed(t), "run the command again")
					k.failsAt = -1
					k.run(second).succeeded(t)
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
	assert.Regexp(t, "Rollout app/web: Karmada has not handled its edit", k.run(applyUnchecked+" --wait 1ms").failed(t))
	assert.False(t, k.claims("ReviseReplica"))
}

func TestApplyFinishesAllButResizingWhereTheSchedulerFails(t *testing.T) {
	k := startSlowKarmada(t)
	k.lacksRoom = true
	assert.Contains(t, k.run(applyUnchecked).failed(t), "Karmada cannot schedule Rollout app/web: no room")
	assert.False(t, k.claims("ReviseReplica"))
	assert.Empty(t, k.Get(configurationKind, "", "kinterpret").GetAnnotations())
	k.lacksRoom = false
	k.run(applyUnchecked).succeeded(t)
	k.assertSwitched()
}

func TestADroppedClaimStaysDropped(t *testing.T) {
	const applyAll = "apply --yes --skip-check --allow-unknown --url https://127.0.0.1:1 "
	k := startSlowKarmada(t)
	k.run(applyAll + "--exclude Rollout:InterpretHealth").succeeded(t)
	k.run(revertAnyway + " --operation Retain").succeeded(t)
	assert.Contains(t, k.run(applyAll).stderr, "Nothing to do")
	assert.False(t, k.claims("InterpretHealth") || k.claims("Retain"))

	k.run(applyAll + "--operation Retain").succeeded(t)
	assert.True(t, k.claims("Retain"))
	k.run(applyAll + "--exclude Retain").succeeded(t)
	assert.False(t, k.claims("Retain"))

	k.run(revertAnyway + " --kind Rollout").succeeded(t)
	assert.Regexp(t, "(?s)were dropped.*argoproj.io/v1alpha1/Rollout.*Nothing to do", k.run(applyAll).stderr)
	k.run(applyUnchecked).succeeded(t)
	assert.True(t, k.claims("InterpretHealth") && k.claims("Retain"))

	k.run(revertAnyway + " --kind Rollout").succeeded(t)
	k.run(revertAnyway).succeeded(t)
	k.assertReverted()
}

func TestConsentToDoubtsDoesNotCoverACertainty(t *testing.T) {
	k := startSlowKarmada(t)
	k.Hub = startHub(t, bound{replicas: 1, placement: weighted})
	assert.Contains(t, k.run(applyUnchecked+" --allow-unknown").failed(t), "give --allow-destructive")
}

func TestRevertClearsAStatusThatNobodyMerges(t *testing.T) {
	k := startSlowKarmada(t)
	k.run(applyUnchecked).succeeded(t)
	k.template().Object["status"] = map[string]any{"phase": "Healthy"}
	assert.Contains(t, k.run(revertAnyway).succeeded(t), "Status cleared on the hub")
	assert.NotContains(t, k.template().Object, "status")
}

func TestApplyAsks(t *testing.T) {
	k := startSlowKarmada(t)
	args := karmadaArgs(k.Hub, strings.Replace(applyUnchecked, "--yes", "-o json", 1))
	for _, answer := range []string{"", "\n", "no\n", "yeah\n"} {
		assert.Regexp(t, `(?s)Carry out this plan\? \[y/N\] .*nothing was changed`, runWithStdin(t, answer, args...).failed(t))
		require.Empty(t, k.writes)
	}
	plan := decodeJSON[map[string]any](t, runWithStdin(t, " Y\r\n", args...).succeeded(t))
	assert.Len(t, plan["effects"], 1)
	k.assertSwitched()
}

func rolloutScript(key, script string) string {
	return fmt.Sprintf(`{apiVersion: config.karmada.io/v1alpha1, kind: ResourceInterpreterCustomization, metadata: {name: mine},
 spec: {target: {apiVersion: argoproj.io/v1alpha1, kind: Rollout}, customizations: {%s: {luaScript: %q}}}}`, key, script)
}

// The script keeps a field that only a member's object has, so no answer about the hub's objects shows it.
func TestApplyComparesTheServersScripts(t *testing.T) {
	k := startSlowKarmada(t)
	identity := testtls.NewIdentity(t)
	inFolder(t, map[string]string{
		"ca.pem": string(identity.CertPEM), "key.pem": string(identity.KeyPEM),
		"retain.yaml": rolloutScript("retention", "function Retain(a, b) a.spec.paused = b.spec.paused return a end"),
	})
	apply := func(served ...string) outcome {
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
	assert.Contains(t, apply().failed(t), `differ in Retain of the customization "mine"`)
	apply("retain.yaml").succeeded(t)
}

func TestApplyChecksTheServerFirst(t *testing.T) {
	k := startSlowKarmada(t)
	identity := testtls.NewIdentity(t, "hooks.ns.svc")
	inFolder(t, map[string]string{"ca.pem": string(identity.CertPEM),
		"count.yaml":  rolloutScript("replicaResource", "function GetReplicas() return 12 end"),
		"retain.yaml": rolloutScript("retention", "function Retain(a, b) a.spec.replicas = b.spec.replicas return a end"),
		"merge.yaml":  rolloutScript("statusAggregation", "function AggregateStatus(obj) obj.status = {mine = 1} return obj end"),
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
		assert.Contains(t, k.run("apply --kind Rollout --yes "+flags).failed(t), want, flags)
		require.Empty(t, k.writes)
	}
	k.run("apply --yes --ca-file ca.pem --service ns/hooks --check-via " + good.Listener.Addr().String()).succeeded(t)
	k.assertSwitched()
}

func TestRevertLeavesOtherWebhooksAndKinds(t *testing.T) {
	const theirs = `
- name: theirs.example.com
  clientConfig: {url: "https://127.0.0.1:1"}
  interpreterContextVersions: [v1alpha1]`
	// The Rollout has never been counted, and asking about it would remove it from b.
	config := strings.Replace(claiming("InterpretReplica"), "rules: [", "rules: [{apiGroups: [keda.sh], apiVersions: [v1alpha1], kinds: [ScaledObject], operations: [Retain]}, ", 1)
	k := startSlowKarmada(t)
	k.Hub = startHub(t, bound{replicas: 1, placement: weighted}, config+theirs)

	assert.Contains(t, k.run("revert --kind Nope").failed(t), `does not claim "Nope"`)
	assert.Contains(t, k.run("revert --yes --kind ScaledObject").succeeded(t), "asks about again: 0")
	assert.False(t, k.claims("ScaledObject"))
	assert.True(t, k.claims("Rollout"))
	assert.True(t, k.claims("theirs.example.com"))
}
