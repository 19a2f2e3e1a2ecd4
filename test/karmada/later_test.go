package karmada

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

// releasedVariable names the command of the last release, from which some runs upgrade.
const releasedVariable = "KINTERPRET_RELEASED"

// precious are the kinds of testdata/later-days that hold data or can finish.
var precious = []string{"Cluster", "Kafka", "KafkaNodePool", "KafkaTopic", "VirtualMachine", "PipelineRun", "TaskRun", "TrainJob",
	"Prometheus", "MariaDB", "EventBus", "RemoteDataNodes"}

const stateless = "CloneSet ha/web"

// laterDays is one Karmada's life after a default apply.
type laterDays struct {
	// components turns on MultiplePodTemplatesScheduling.
	components, withoutManagedFields bool
	// releasedRoute, if set, is where the last release has been answering before.
	releasedRoute string

	*story
	later []*unstructured.Unstructured
}

func TestLaterDaysOnARealKarmada(t *testing.T) {
	for name, days := range map[string]laterDays{
		"stock":                             {},
		"components and no managed fields":  {components: true, withoutManagedFields: true},
		"an upgrade on the guarded route":   {components: true, releasedRoute: "/interpret/guarded"},
		"an upgrade on the unguarded route": {releasedRoute: "/interpret"},
	} {
		t.Run(name, days.run)
	}
}

func laterFile(name string) string { return filepath.Join("testdata", "later-days", name+".yaml") }

func (d *laterDays) run(t *testing.T) {
	if d.releasedRoute != "" && os.Getenv(releasedVariable) == "" {
		t.Skipf("%s does not name the command of the last release", releasedVariable)
	}
	d.story = &story{root: t, address: testtls.FreeAddress(t)}
	d.objects = readObjects(t, laterFile("failover"), laterFile("kafka-pools"), laterFile("divided"), laterFile("duplicated"), laterFile("more"))
	d.later = readObjects(t, laterFile("new-after-switch"))
	batch := readObjects(t, laterFile("batch"))
	all := slices.Concat(d.objects, d.later, batch)
	d.installation = install(t, all, fmt.Sprint("MultiplePodTemplatesScheduling=", d.components))
	d.seen = watchMembers(t, d.members, memberKinds(all))
	d.create(t, d.objects)
	d.await(t, "RemoteDataNodes div/data", "6", "6")
	d.await(t, "KafkaNodePool kafka/west", absent, "3")
	// The last release would fail over what has not reported, before the upgrade that is to be tried.
	d.reportAll(t, wellStatuses)
	d.await(t, "Kustomization dup/ks", present, present)
	patch(t, d.members["m1"], d.object("Kustomization dup/ks"), `{"spec":{"suspend":true}}`)
	d.seen.settle(t)
	if d.releasedRoute != "" {
		d.runReleased(t)
	}

	since := d.seen.observe()
	d.startServer()
	if d.releasedRoute != "" {
		// Karmada asks about everything before anybody has run apply.
		d.restartControllers(t)
		d.awaitControllers(t, "Fleet dup/fleet")
		d.seen.settle(t)
	}
	d.applyByDefault(t)
	d.createLater(t)
	d.routineEvents(t)
	d.judge(t, since())
	d.changeAClaimedHook(t)
	d.editAFinishedJobsPolicy(t, batch)
}

// runReleased switches to the last release, lets it place the later objects too, and stops its server.
func (d *laterDays) runReleased(t *testing.T) {
	released := os.Getenv(releasedVariable)
	stop := d.startProgram(t, "released", released, d.serveArgs()...)
	d.identity.Await(t, d.address.String())
	args := slices.Concat([]string{"karmada", "apply", "--yes", "--allow-destructive", "--kubeconfig", d.hub.Kubeconfig}, d.serverFlags())
	output, err := exec.CommandContext(t.Context(), released, args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
	route := fmt.Sprintf(`[{"op": "replace", "path": "/webhooks/0/clientConfig/url", "value": "https://%s%s"}]`, d.address, d.releasedRoute)
	configuration := blank(ref{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindWebhookConfiguration, Name: "kinterpret"})
	require.NoError(t, d.hub.Client.Patch(t.Context(), configuration, client.RawPatch(types.JSONPatchType, []byte(route))))
	d.createLater(t)
	d.seen.settle(t)
	require.Contains(t, d.seen.counts("KafkaNodePool ha/nodes"), count("3"), "the pool has come as a dependency")
	require.Contains(t, d.seen.counts("VirtualMachine div/new-vm"), absent, "a count has placed the machine")
	require.NoError(t, stop())
}

func (d *laterDays) createLater(t *testing.T) {
	d.create(t, d.later)
	d.objects, d.later = append(d.objects, d.later...), nil
}

// applyByDefault needs no consent, and changes no member's object but by the counts that it has planned.
func (d *laterDays) applyByDefault(t *testing.T) {
	flags := d.serverFlags()
	if d.withoutManagedFields {
		flags = []string{"--url", d.identity.Serve(t, d.strippingProxy()).URL, "--ca-file", d.certFile}
	}
	plan, before := makePlan(t, d.hub.Kubeconfig), d.seen.versions()
	code, stdout := karmada(t.Context(), d.hub.Kubeconfig, t.Output(), append([]string{"apply"}, flags...)...)
	t.Log(stdout)
	require.Zero(t, code)
	d.seen.settle(t)
	for where, version := range d.seen.versions() {
		isPlanned := slices.ContainsFunc(effectsAt(plan, where), func(effect forecast.Effect) bool {
			return effect.Type == forecast.Resized || effect.Type == forecast.Sent || effect.Type == forecast.DependencySent
		})
		assert.True(t, isPlanned || before[where] == version, "asking again has changed %v", where)
	}
}

// strippingProxy takes managedFields out of the requests, as Karmada does from 1.19 on.
func (d *laterDays) strippingProxy() http.Handler {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "https", Host: d.address.String()})
	proxy.Transport = &http.Transport{TLSClientConfig: d.identity.Trusting()}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var envelope map[string]any
		assert.NoError(d.root, json.NewDecoder(r.Body).Decode(&envelope))
		for _, field := range []string{"object", "observedObject"} {
			unstructured.RemoveNestedField(envelope, "request", field, "metadata", "managedFields")
		}
		body, _ := json.Marshal(envelope) // It was decoded from JSON.
		r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
		proxy.ServeHTTP(w, r)
	})
}

const storedResizing = `
apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
metadata: {name: connect}
spec:
  target: {apiVersion: kafka.strimzi.io/v1, kind: KafkaConnect}
  customizations:
    replicaRevision: {luaScript: "function ReviseReplica(obj, n) obj.spec.replicas = n return obj end"}`

// reportAll writes statuses, as the operators in the objects' members would.
func (d *laterDays) reportAll(t *testing.T, statuses map[string]string) {
	for name, status := range statuses {
		localclustertest.Eventually(t, func(c *assert.CollectT) { assert.NotEmpty(c, d.seen.holder(name), name) })
		change := client.RawPatch(types.MergePatchType, []byte(`{"status":`+status+`}`))
		require.NoError(t, d.members[d.seen.holder(name)].Client.Status().Patch(t.Context(), blank(d.object(name)), change), name)
	}
}

func (d *laterDays) routineEvents(t *testing.T) {
	d.reportAll(t, troubledStatuses)
	broken := d.fail(t, stateless)

	apply(t, d.hub, storedResizing)
	d.seen.settle(t)
	d.touch(t, "KafkaConnect div/connect")
	d.touch(t, "Kustomization dup/ks")
	d.touch(t, "Kafka kafka/events")
	d.edit(t, "Fleet dup/autoscaled", `{"spec":{"replicas":null}}`)
	d.edit(t, "Service div/ksvc", `{"spec":{"template":{"metadata":{"annotations":{"autoscaling.knative.dev/min-scale":"1"}}}}}`)
	d.edit(t, "InferenceService div/isvc", `{"spec":{"predictor":{"minReplicas":1}}}`)
	d.edit(t, "OpenTelemetryCollector div/gateway", `{"spec":{"replicas":9}}`)
	d.await(t, "OpenTelemetryCollector div/gateway", "6", "3")
	localclustertest.Eventually(t, func(c *assert.CollectT) { assert.NotEqual(c, broken, d.seen.holder(stateless)) })

	d.restartControllers(t)
	d.awaitControllers(t, "Fleet dup/fleet")
	time.Sleep(45 * time.Second) // Longer than the policy tolerates ill health.
	d.seen.settle(t)
}

func (d *laterDays) judge(t *testing.T, seen outcome) {
	t.Logf("changed:\n%s", seen.changes())
	for where, counts := range seen.changes() {
		kind, _, _ := strings.Cut(where.Object, " ")
		assert.True(t, where.Object == stateless || !slices.Contains(counts[1:], absent), "%v was deleted: %q", where, counts)
		assert.True(t, where.Object == "Fleet dup/new-zero" || !slices.Contains(counts[1:], "0"), "%v lost its pods: %q", where, counts)
		if !slices.Contains(precious, kind) {
			continue
		}
		other := place{Cluster: map[string]string{"m1": "m2", "m2": "m1"}[where.Cluster], Object: where.Object}
		existedElsewhere := seen[other] != nil && seen[other][0] != absent
		assert.False(t, counts[0] == absent && existedElsewhere, "%v is a second copy", where)
		assert.True(t, slices.IsSorted(counts), "%v shrank: %q", where, counts)
	}
	for _, name := range []string{"Fleet dup/new-autoscaled", "Fleet dup/new-zero", "OpenTelemetryCollector div/new-agent", "Service div/ksvc", "InferenceService div/isvc"} {
		assert.NotContains(t, d.seen.counts(name), absent, name)
	}
	d.await(t, "OpenTelemetryCollector div/scraper", "3", "3")
	d.await(t, "RemoteDataNodes div/data", "6", "6")
	d.await(t, "KafkaConnect div/connect", "4", "4")
	suspended, _, _ := unstructured.NestedBool(get(t, d.members["m1"], d.object("Kustomization dup/ks")).Object, "spec", "suspend")
	assert.True(t, suspended, "the member's suspension is gone")
	for _, obj := range d.objects {
		assert.NotContains(t, get(t, d.hub, hub.RefOf(obj)).GetFinalizers(), "kinterpret.local/asked")
	}
}

func (d *laterDays) changeAClaimedHook(t *testing.T) {
	stricter := []string{"-f", laterFile("stricter-health")}
	names(t, makePlan(t, d.hub.Kubeconfig, stricter...), "Prometheus ha/prom", forecast.FailedOver)
	code, _ := karmada(t.Context(), d.hub.Kubeconfig, t.Output(), append([]string{"apply", "--skip-check"}, stricter...)...)
	assert.Equal(t, 1, code)
}

// editAFinishedJobsPolicy makes Karmada schedule a job anew when its member has no room to run it again.
func (d *laterDays) editAFinishedJobsPolicy(t *testing.T, batch []*unstructured.Unstructured) {
	const job = "JobSet batch/report"
	d.create(t, batch)
	d.objects = append(d.objects, batch...)
	d.reportAll(t, map[string]string{job: completedJobSet})
	d.awaitOnHub(t, d.object(job), "Completed", "status", "terminalState")
	member, before := d.seen.holder(job), d.seen.counts(job)

	node := blank(ref{APIVersion: "v1", Kind: "Node", Name: "node"})
	shrink := client.RawPatch(types.MergePatchType, []byte(`{"status":{"allocatable":{"cpu":"1"}}}`))
	require.NoError(t, d.members[member].Client.Status().Patch(t.Context(), node, shrink))
	cluster := ref{APIVersion: "cluster.karmada.io/v1alpha1", Kind: "Cluster", Name: member}
	d.awaitOnHub(t, cluster, "1", "status", "resourceSummary", "allocatable", "cpu")

	d.edit(t, "PropagationPolicy batch/jobs", `{"spec":{"placement":{"clusterAffinity":{"clusterNames":["m1","m2","m3"]}}}}`)
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		binding := get(c, d.hub, ref{APIVersion: "work.karmada.io/v1alpha2", Kind: "ResourceBinding", Namespace: "batch", Name: "report-jobset"})
		assert.Contains(c, binding.GetAnnotations()["policy.karmada.io/applied-placement"], "m3")
	})
	d.seen.settle(t)
	assert.Equal(t, before, d.seen.counts(job), "the job was run again")
}

func (d *laterDays) awaitOnHub(t *testing.T, object ref, want string, path ...string) {
	t.Helper()
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		value, _, _ := unstructured.NestedString(get(c, d.hub, object).Object, path...)
		assert.Equal(c, want, value)
	})
}
