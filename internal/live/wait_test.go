package live_test

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/live"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func waitingEverywhere(w *world) {
	waiting := w.start("wait", "deploy/api", "--context", "east,west")
	waiting.goesOnAfter("west: Deployment " + w.namespace + "/api is NotFound")
	w.report(w.east, w.deployment(w.east, "api"), rolledOut)
	waiting.goesOnAfter("east: Deployment " + w.namespace + "/api is Ready")
	api := w.deployment(w.west, "api")
	waiting.goesOnAfter("west: Deployment " + w.namespace + "/api is InProgress")
	w.report(w.west, api, rolledOut)
	assert.Equal(w, 2, strings.Count((<-waiting.ended).Succeeded(w.T), "is Ready"))
}

func jobs(w *world) {
	brief, slow := w.create(w.east, nil, "batch/v1", "Job", "brief", jobSpec), w.create(w.east, nil, "batch/v1", "Job", "slow", jobSpec)
	waiting := w.start("wait", "job/brief", "job/slow")
	waiting.goesOnAfter("brief is InProgress")
	// As the controller of a time to live does, which leaves it terminating for a moment.
	w.report(w.east, brief, jobSucceeded)
	require.NoError(w, w.east.Client.Delete(w.Context(), brief, client.PropagationPolicy("Foreground")))
	brief.SetResourceVersion("")
	require.NoError(w, w.east.Client.Patch(w.Context(), brief, client.RawPatch("application/merge-patch+json", []byte(`{"metadata": {"finalizers": null}}`))))
	waiting.goesOnAfter("brief is Ready")
	w.report(w.east, slow, jobSucceeded)
	(<-waiting.ended).Succeeded(w.T)

	doomed := w.create(w.east, nil, "batch/v1", "Job", "doomed", jobSpec)
	waiting = w.start("wait", "job/doomed", "job/never")
	waiting.goesOnAfter("doomed is InProgress")
	w.report(w.east, doomed, jobFailed)
	assert.Regexp(w, `^error: context east: Job \S+/doomed is Failed: .*BackoffLimitExceeded.*\n$`, (<-waiting.ended).Failed(w.T))
}

func theTimeout(w *world) {
	w.stuckPod(w.create(w.east, w.deployment(w.east, "api"), "apps/v1", "ReplicaSet", "api-1", workloadSpec), "api-1-a")
	assert.Regexp(w, `api is InProgress: .*; Pod api-1-a is Degraded: .*ImagePullBackOff`, w.run("wait", "deploy", "--timeout", "0").Failed(w.T))
	assert.Contains(w, w.run("wait", "deploy", "--timeout", "200ms").Failed(w.T), "error: timed out after 200ms\n")
	assert.Contains(w, w.run("wait", "sts", "--timeout", "0").Failed(w.T), "there is no sts in the namespace")
}

func deletion(w *world) {
	w.run("wait", "deploy", "deploy/api", "--for", "delete").Succeeded(w.T)
	job := w.create(w.east, nil, "batch/v1", "Job", "doomed", jobSpec)
	w.report(w.east, job, jobFailed)
	waiting := w.start("wait", "jobs", "--for=delete")
	waiting.goesOnAfter("doomed is Failed")
	require.NoError(w, w.east.Client.Delete(w.Context(), job, client.PropagationPolicy("Background")))
	assert.Contains(w, (<-waiting.ended).Succeeded(w.T), "doomed is NotFound")
}

func aTypeThatIsToCome(w *world) {
	const object = "{apiVersion: late.example.com/v1, kind: Latecomer, metadata: {name: a}}"
	clitest.InFolder(w.T, map[string]string{"object.yaml": object, "crd.yaml": definition("late.example.com", "Latecomer", "")})
	assert.Contains(w, w.run("wait", "object.yaml").Failed(w.T), "the cluster has no type late.example.com/v1 Latecomer")
	w.run("wait", ".", "--for", "delete").Succeeded(w.T)
	waiting := w.start("wait", ".")
	waiting.goesOnAfter("/a is NotFound")
	w.define("late.example.com", "Latecomer", "")
	w.create(w.east, nil, "late.example.com/v1", "Latecomer", "a", "spec: {}")
	(<-waiting.ended).Succeeded(w.T)
}

func anExpiredWatch(w *world) {
	api := w.deployment(w.east, "api")
	expiries := 0
	w.intercept = func(response http.ResponseWriter, request *http.Request) bool {
		isWatch := request.URL.Query().Has("watch") && strings.HasSuffix(request.URL.Path, "/deployments")
		if !isWatch {
			return false
		}
		// No watch ever tells of the change.
		expiries++
		if expiries == 2 {
			w.report(w.east, api, rolledOut)
		}
		fmt.Fprintln(response, `{"type": "ERROR", "object": {"apiVersion": "v1", "kind": "Status", "status": "Failure", "reason": "Expired", "code": 410}}`)
		return true
	}
	got := w.run("wait", "deploy/api", "--context", "proxy")
	assert.Regexp(w, `^[^\n]*is InProgress[^\n]*\n[^\n]*is Ready[^\n]*\n$`, got.Succeeded(w.T))
	assert.Empty(w, got.Stderr)
}

// West was ready before it went away, which must not count while it is gone.
func aRestart(w *world) {
	w.report(w.west, w.deployment(w.west, "api"), rolledOut)
	api := w.deployment(w.east, "api")
	waiting := w.start("wait", "deploy/api", "--context", "east,west")
	waiting.goesOnAfter("west: Deployment " + w.namespace + "/api is Ready")
	require.NoError(w, w.west.RestartAPIServerAround(func() {
		waiting.goesOnAfter("west: cannot read deployments.apps")
		w.report(w.east, api, rolledOut)
		waiting.goesOnAfter("east: Deployment " + w.namespace + "/api is Ready")
	}))
	(<-waiting.ended).Succeeded(w.T)
}

func watching(w *world) {
	api := w.deployment(w.east, "api")
	watch := w.start("status", "deploy", "--watch", "-o", "json")
	watch.goesOnAfter("InProgress")
	w.report(w.east, api, rolledOut)
	watch.goesOnAfter(`"Ready"`)
	require.NoError(w, w.east.Client.Delete(w.Context(), api))
	watch.goesOnAfter("NotFound")
	watch.interrupt()
	var states []string
	for line := range strings.Lines((<-watch.ended).Succeeded(w.T)) {
		states = append(states, string(clitest.DecodeJSON[live.Object](w.T, line).Readiness.State))
	}
	assert.Equal(w, []string{"InProgress", "Ready", "NotFound"}, states)
}
