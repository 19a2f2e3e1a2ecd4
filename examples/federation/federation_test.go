package federation_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/go-logr/logr"
	"github.com/go-logr/logr/testr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kinterpret/kinterpret/examples/federation"
	"github.com/kinterpret/kinterpret/examples/federation/internal/sandbox"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

const (
	gone       = sandbox.Absent
	ready      = "{.status.readyReplicas}/{.spec.replicas}"
	conditions = `{.status.conditions[?(@.type=="Complete")].type}{.status.conditions[?(@.type=="Failed")].type}`
)

var (
	web      = sandbox.InShop(sandbox.Deployment, "web")
	cart     = sandbox.InShop(sandbox.CloneSet, "cart")
	job      = sandbox.InShop(sandbox.Job, "import")
	service  = sandbox.InShop(sandbox.Service, "web")
	database = sandbox.InShop(sandbox.Secret, "database")
)

// world is a sandbox and a record of what its controller wrote.
type world struct {
	*sandbox.Sandbox
	logger logr.Logger

	mu              sync.Mutex
	writes, refused []string
	// passes counts how often the controller has begun to read the hub.
	passes int
}

func (w *world) record(cluster string, request *http.Request, code int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if cluster == "hub" && request.URL.Path == "/api/v1/namespaces" {
		w.passes++
	}
	if request.Method == http.MethodGet {
		return
	}
	write := fmt.Sprint(cluster, " ", request.Method, " ", request.URL.Path, " ", code)
	w.writes = append(w.writes, write)
	if code == http.StatusBadRequest || code == http.StatusUnprocessableEntity {
		w.refused = append(w.refused, write)
	}
}

// takeWrites returns the writes since it was last called.
func (w *world) takeWrites() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	writes := w.writes
	w.writes = nil
	return writes
}

// await waits for what a JSONPath says on the hub, east and west.
func (w *world) await(t *testing.T, obj *unstructured.Unstructured, path string, want ...string) {
	t.Helper()
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, [3]string(want), w.Ask(t.Context(), obj, path), "%s of %s %s", path, obj.GetKind(), obj.GetName())
	})
}

func (w *world) awaitObserved(t *testing.T, obj *unstructured.Unstructured) {
	t.Helper()
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, w.Ask(t.Context(), obj, "{.metadata.generation}"), w.Ask(t.Context(), obj, "{.status.observedGeneration}"))
	})
}

func (w *world) apply(t *testing.T, text string) {
	t.Helper()
	_, err := w.Hub.Apply(t.Context(), text)
	require.NoError(t, err)
}

// writesOfPasses returns what the controller writes until it has made this many whole passes.
func (w *world) writesOfPasses(t *testing.T, count int) []string {
	t.Helper()
	begun := func() int {
		w.mu.Lock()
		defer w.mu.Unlock()
		return w.passes
	}
	first := begun()
	localclustertest.Eventually(t, func(c *assert.CollectT) { assert.Greater(c, begun(), first+count) })
	return w.takeWrites()
}

// settle returns once the controller has nothing more to write. Three passes outlast an autoscaler's period.
func (w *world) settle(t *testing.T) {
	t.Helper()
	var writes []string
	for range 15 {
		writes = w.writesOfPasses(t, 3)
		if len(writes) == 0 {
			return
		}
	}
	require.Empty(t, writes, "the controller goes on writing")
}

// restart stops the controller, calls meanwhile, and returns what a new one writes.
func (w *world) restart(t *testing.T, meanwhile func()) []string {
	t.Helper()
	require.NoError(t, w.StopController())
	meanwhile()
	w.takeWrites()
	require.NoError(t, w.StartController(w.logger))
	return w.writesOfPasses(t, 3)
}

func (w *world) steer(t *testing.T, annotation, value string) {
	t.Helper()
	require.NoError(t, w.Steer(t.Context(), annotation, value))
}

func start(t *testing.T, others ...string) *world {
	log.SetLogger(logr.Discard())
	s, err := sandbox.Start(others...)
	localclustertest.RequireStarted(t, err)
	localclustertest.StopAtEnd(t, s.Stop)
	w := &world{Sandbox: s, logger: testr.New(t)}
	s.OnRequest = w.record
	return w
}

// The steps build on each other.
func TestFederation(t *testing.T) {
	w := start(t)
	w.apply(t, sandbox.Customization)
	require.NoError(t, w.StartController(w.logger))

	_ = t.Run("workloads are divided and their statuses merged", w.testSpread) &&
		t.Run("a failed Job fails on the hub", w.testFailedJob) &&
		t.Run("updates keep the members' fields", w.testUpdate) &&
		t.Run("a member's refusal shows on the hub", w.testRefusal) &&
		t.Run("once settled, nothing is written", w.testSettled) &&
		t.Run("an edited customization applies at once", w.testEditedCustomization) &&
		t.Run("the application leaves a failing member", w.testFailover) &&
		t.Run("what leaves the hub leaves the members", w.testRemoval)
	require.NoError(t, w.StopController())
	assert.Empty(t, w.refused, "an API server refused an answer")
}

func (w *world) testSpread(t *testing.T) {
	w.apply(t, sandbox.Shop)
	w.await(t, web, ready, "6/6", "4/4", "2/2")
	w.await(t, cart, ready, "3/3", "2/2", "1/1")
	w.awaitObserved(t, web)
	w.awaitObserved(t, cart)
	w.await(t, job, "{.status.succeeded}/{.spec.completions} by {.spec.parallelism} "+conditions, "5/5 by 3 Complete", "3/3 by 2 Complete", "2/2 by 1 Complete")
	w.await(t, service, "{.status.loadBalancer.ingress[*].ip}", "192.0.2.1 192.0.2.2", "192.0.2.1", "192.0.2.2")
	w.await(t, database, "{.data.password}", "ZXhhbXBsZQ==", "ZXhhbXBsZQ==", "ZXhhbXBsZQ==")
	w.await(t, sandbox.InShop(sandbox.ConfigMap, "catalog"), "{.data.currency}", "EUR", "EUR", "EUR")
}

func (w *world) testFailedJob(t *testing.T) {
	w.apply(t, `{apiVersion: batch/v1, kind: Job,
  metadata: {namespace: shop, name: doomed, labels: {`+federation.ApplicationLabel+`: doomed},
    annotations: {`+federation.WeightsAnnotation+`: "east=1,west=1"}},
  spec: {completions: 2, parallelism: 2, backoffLimit: 0, ttlSecondsAfterFinished: 0,
    template: {spec: {restartPolicy: Never, containers: [{name: c, image: `+sandbox.FailingImage+`}]}}}}`)
	w.await(t, sandbox.InShop(sandbox.Job, "doomed"), conditions+" {.spec.ttlSecondsAfterFinished}", "Failed 0", "Failed ", "Failed ")
}

func (w *world) testUpdate(t *testing.T) {
	ctx := t.Context()
	addresses := w.Ask(ctx, service, "{.spec.clusterIP}")
	require.NoError(t, w.East.Patch(ctx, web, `{"metadata": {"labels": {"member": "own"}}}`))
	require.NoError(t, w.East.Patch(ctx, cart, `{"spec": {"paused": true}}`))

	require.NoError(t, w.Hub.Patch(ctx, web, `{"metadata": {"labels": {"canary": null}}, "spec": {"replicas": 3}}`))
	require.NoError(t, w.Hub.Patch(ctx, cart, `{"spec": {"replicas": 9}}`))
	require.NoError(t, w.Hub.Patch(ctx, service, `{"spec": {"selector": {"app": "new"}}}`))
	require.NoError(t, w.Hub.Patch(ctx, job, `{"metadata": {"labels": {"audited": "yes"}}}`))
	require.NoError(t, w.Hub.Patch(ctx, database, `{"data": {"password": "bmV3"}}`))

	w.await(t, web, ready+" {.metadata.labels.canary}{.metadata.labels.member}", "3/3 ", "2/2 own", "1/1 ")
	w.await(t, cart, ready+" {.spec.paused}", "9/9 ", "6/6 true", "3/3 ")
	w.awaitObserved(t, web)
	w.awaitObserved(t, cart)
	w.await(t, service, "{.spec.selector.app} {.spec.clusterIP}", "new "+addresses[0], "new "+addresses[1], "new "+addresses[2])
	w.await(t, job, "{.metadata.labels.audited}", "yes", "yes", "yes")
	w.await(t, database, "{.data.password}", "bmV3", "bmV3", "bmV3")
	w.await(t, web, "{.status.replicas}", "3", "2", "1")
}

// West's own Deployment of this name is in good health, which must not pass for the template's.
func (w *world) testRefusal(t *testing.T) {
	const deployment = `{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: taken, %s},
  spec: {replicas: 2, selector: {matchLabels: {app: taken}},
    template: {metadata: {labels: {app: taken}}, spec: {containers: [{name: app, image: "app:1"}]}}}}`
	taken := sandbox.InShop(sandbox.Deployment, "taken")
	_, err := w.West.Apply(t.Context(), fmt.Sprintf(deployment, "labels: {}"))
	require.NoError(t, err)
	w.apply(t, fmt.Sprintf(deployment, "labels: {"+federation.ApplicationLabel+": taken}, annotations: {"+federation.WeightsAnnotation+`: "east=1,west=1"}`))
	w.await(t, taken, ready, "1/2", "1/1", "2/2")
	w.await(t, taken, `{.status.conditions[?(@.type=="Reconciling")].reason}`, "ApplyRefused", "", "")
	require.NoError(t, w.Hub.Client.Delete(t.Context(), taken))
	w.await(t, taken, ready, gone, gone, "2/2")
}

// A restart looks at every object again. Any answer from the wrong source would show as a write.
func (w *world) testSettled(t *testing.T) {
	w.settle(t)
	assert.Empty(t, w.restart(t, func() { require.NoError(t, w.Hub.RestartAPIServer()) }))
}

func (w *world) testEditedCustomization(t *testing.T) {
	w.apply(t, strings.Replace(sandbox.Customization, "obj.spec.replicas = replicas", "obj.spec.replicas = replicas + 10", 1))
	w.await(t, cart, "{.spec.replicas}", "9", "16", "13")
	w.apply(t, sandbox.Customization)
	w.await(t, cart, ready, "9/9", "6/6", "3/3")
}

func (w *world) testFailover(t *testing.T) {
	w.West.Broken.Store(true)
	w.await(t, web, "{.status.availableReplicas}", "2", "2", "")
	w.steer(t, federation.FailoverAnnotation, "1s")
	w.await(t, web, ready, "3/3", "3/3", gone)
	w.await(t, cart, ready, "9/9", "9/9", gone)
	w.await(t, database, "present", "present", "present", gone)
	w.await(t, job, "{.status.succeeded}", "5", "3", "2")
}

func (w *world) testRemoval(t *testing.T) {
	w.restart(t, func() { require.NoError(t, w.Hub.Client.Delete(t.Context(), cart)) })
	w.await(t, cart, "", gone, gone, gone)
	w.await(t, web, ready, "3/3", "3/3", gone)
}
