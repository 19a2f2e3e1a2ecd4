package live_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/cli"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

// world is a test's namespace in two real clusters. Its context "proxy" is east behind a server that notes each request, and "down" has no server.
type world struct {
	*testing.T
	east, west *localcluster.Cluster
	namespace  string
	kubeconfig string

	mu       sync.Mutex
	requests []*http.Request
	// intercept, if set, may answer in place of the proxy.
	intercept func(http.ResponseWriter, *http.Request) bool
}

func newWorld(t *testing.T, east, west *localcluster.Cluster) *world {
	w := &world{T: t, east: east, west: west, namespace: strings.ToLower(strings.NewReplacer("_", "-", "/", "-").Replace(t.Name()))}
	w.namespace = strings.Trim(w.namespace[max(len(w.namespace)-40, 0):], "-")
	for _, cluster := range []*localcluster.Cluster{east, west} {
		_, err := cluster.Apply(t.Context(), "{apiVersion: v1, kind: Namespace, metadata: {name: "+w.namespace+"}}")
		require.NoError(t, err)
	}
	address, err := url.Parse(east.Config.Host)
	require.NoError(t, err)
	forward := httputil.NewSingleHostReverseProxy(address)
	forward.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {}
	forward.Transport, err = rest.TransportFor(east.Config)
	require.NoError(t, err)
	proxy := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		w.mu.Lock()
		w.requests = append(w.requests, request)
		isAnswered := w.intercept != nil && w.intercept(response, request)
		w.mu.Unlock()
		if !isAnswered {
			forward.ServeHTTP(response, request)
		}
	}))
	t.Cleanup(proxy.Close)
	down := httptest.NewServer(nil)
	down.Close()
	w.kubeconfig = filepath.Join(t.TempDir(), "kubeconfig")
	servers := map[string]*rest.Config{"east": east.Config, "west": west.Config, "proxy": {Host: proxy.URL}, "down": {Host: down.URL}}
	require.NoError(t, localcluster.WriteKubeconfig(w.kubeconfig, "east", servers))
	return w
}

func (w *world) requestsFor(resource string) []*http.Request {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(w.requests), func(request *http.Request) bool { return !strings.HasSuffix(request.URL.Path, "/"+resource) })
}

// create puts one object into the namespace, controlled by owner if that is not nil.
func (w *world) create(cluster *localcluster.Cluster, owner *unstructured.Unstructured, apiVersion, kind, name, fields string) *unstructured.Unstructured {
	w.Helper()
	owners := ""
	if owner != nil {
		owners = fmt.Sprintf("{apiVersion: %s, kind: %s, name: %s, uid: %q, controller: true}", owner.GetAPIVersion(), owner.GetKind(), owner.GetName(), owner.GetUID())
	}
	const form = "{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: %s, labels: {app: web}, ownerReferences: [%s]}, %s}"
	applied, err := cluster.Apply(w.Context(), fmt.Sprintf(form, apiVersion, kind, name, w.namespace, owners, fields))
	require.NoError(w, err)
	return applied[0]
}

func (w *world) report(cluster *localcluster.Cluster, obj *unstructured.Unstructured, status string) {
	w.Helper()
	require.NoError(w, cluster.Client.Status().Patch(w.Context(), obj, client.RawPatch(types.MergePatchType, []byte(`{"status": `+status+`}`))))
}

const (
	podSpec      = "{containers: [{name: main, image: 'web:1'}]}"
	workloadSpec = "spec: {replicas: 1, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: " + podSpec + "}}"
	jobSpec      = "spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'web:1'}]}}}"

	rolledOut  = `{"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "readyReplicas": 1, "availableReplicas": 1}`
	unpullable = `{"phase": "Pending", "containerStatuses": [{"name": "main", "image": "web:1", "imageID": "", "ready": false, "restartCount": 0,
		"state": {"waiting": {"reason": "ImagePullBackOff", "message": "Back-off pulling image"}}}]}`
	jobSucceeded = `{"succeeded": 1, "startTime": "2026-01-01T00:00:00Z", "completionTime": "2026-01-01T00:01:00Z",
		"conditions": [{"type": "SuccessCriteriaMet", "status": "True"}, {"type": "Complete", "status": "True"}]}`
	jobFailed = `{"failed": 1, "startTime": "2026-01-01T00:00:00Z",
		"conditions": [{"type": "FailureTarget", "status": "True"}, {"type": "Failed", "status": "True", "reason": "BackoffLimitExceeded"}]}`
)

func (w *world) deployment(cluster *localcluster.Cluster, name string) *unstructured.Unstructured {
	return w.create(cluster, nil, "apps/v1", "Deployment", name, workloadSpec)
}

func (w *world) stuckPod(owner *unstructured.Unstructured, name string) {
	w.report(w.east, w.create(w.east, owner, "v1", "Pod", name, "spec: "+podSpec), unpullable)
}

// definition is a CRD that accepts any fields.
func definition(group, kind, subresources string) string {
	const form = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[3]s.%[1]s}, spec: {group: %[1]s, scope: Namespaced,
  names: {kind: %[2]s, plural: %[3]s}, versions: [{name: v1, served: true, storage: true, subresources: {%[4]s},
  schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`
	return fmt.Sprintf(form, group, kind, strings.ToLower(kind)+"s", subresources)
}

func (w *world) define(group, kind, subresources string) {
	w.Helper()
	_, err := w.east.Apply(w.Context(), definition(group, kind, subresources))
	require.NoError(w, err)
	localclustertest.Eventually(w.T, func(c *assert.CollectT) {
		assert.Zero(c, w.run("status", kind+"."+group).Code)
	})
}

func (w *world) arguments(args []string) []string {
	return append(args, "--kubeconfig", w.kubeconfig, "-n", w.namespace)
}

func (w *world) run(args ...string) clitest.Outcome { return clitest.Run(w.T, w.arguments(args)...) }

// running is a command that has not been waited for.
type running struct {
	*testing.T
	mu        sync.Mutex
	stdout    strings.Builder
	interrupt func()
	ended     chan clitest.Outcome
}

func (w *world) start(args ...string) *running {
	ctx, cancel := context.WithCancel(w.Context())
	r := &running{T: w.T, interrupt: cancel, ended: make(chan clitest.Outcome, 1)}
	go func() {
		var stderr strings.Builder
		code := cli.Run(ctx, w.arguments(args), cli.Process{Stdout: r, Stderr: &stderr})
		r.ended <- clitest.Outcome{Code: code, Stdout: r.printed(), Stderr: stderr.String()}
	}()
	return r
}

func (r *running) Write(text []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.stdout.Write(text)
}

func (r *running) printed() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.stdout.String()
}

// goesOnAfter waits for some text, and demands that the command still runs.
func (r *running) goesOnAfter(text string) {
	r.Helper()
	localclustertest.Eventually(r.T, func(c *assert.CollectT) {
		assert.True(c, strings.Contains(r.printed(), text) || len(r.ended) > 0, r.printed())
	})
	if len(r.ended) > 0 {
		r.Fatalf("it has ended: %+v", <-r.ended)
	}
}
