package peers

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	fluxobject "github.com/fluxcd/cli-utils/pkg/object"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/kinterpret/kinterpret/adapters/kstatus"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

const (
	// briefly is the timeout of a wait that must not end, and patiently that of one that must.
	briefly   = 2 * time.Second
	patiently = time.Minute
)

// release is one object that Helm waits for, and whose controller is played from recordings.
type release struct {
	hub
	helm      *kube.Client
	object    object
	resources kube.ResourceList
}

func (h hub) install(t *testing.T, recording string) *release {
	recorded := h.recordedObject(t, recording)
	kind := recorded.GroupVersionKind()
	if strings.Contains(kind.Group, ".") {
		_, err := h.Apply(t.Context(), fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
  metadata: {name: %ss.%s},
  spec: {group: %[2]s, scope: Namespaced, names: {plural: %[1]ss, kind: %[3]s}, versions: [{name: %s, served: true, storage: true,
    subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`,
			strings.ToLower(kind.Kind), kind.Group, kind.Kind, kind.Version))
		require.NoError(t, err)
		localclustertest.Eventually(t, func(c *assert.CollectT) {
			_, err := h.Client.RESTMapper().RESTMapping(kind.GroupKind(), kind.Version)
			assert.NoError(c, err)
		})
	}
	r := &release{hub: h, object: h.create(t, story{Template: recording}, "web")}
	r.helm = kube.New(&genericclioptions.ConfigFlags{KubeConfig: &h.Kubeconfig, CacheDir: new(t.TempDir())})
	manifest, err := r.object.MarshalJSON()
	require.NoError(t, err)
	r.resources, err = r.helm.Build(bytes.NewReader(manifest), false)
	require.NoError(t, err)
	return r
}

// become writes a recording's status, as of the object's own generation.
func (r *release) become(t *testing.T, recording string) {
	recorded := r.recordedObject(t, recording).Object["status"].(map[string]any)
	if recorded["observedGeneration"] != nil {
		recorded["observedGeneration"] = r.object.GetGeneration()
	}
	r.object.Object["status"] = recorded
	require.NoError(t, r.Client.Status().Update(t.Context(), r.object))
}

func (r *release) reader() engine.StatusReader {
	return kstatus.NewStatusReader(r.in, r.Client.RESTMapper())
}

func (r *release) waiter(t *testing.T, readers ...engine.StatusReader) kube.Waiter {
	waiter, err := r.helm.GetWaiterWithOptions(kube.StatusWatcherStrategy, kube.WithKStatusReaders(readers...))
	require.NoError(t, err)
	return waiter
}

// poll gives the first status from a poller such as Flux's.
func (r *release) poll(t *testing.T, readers ...engine.StatusReader) status.Status {
	poller := polling.NewStatusPoller(r.Client, r.Client.RESTMapper(), polling.Options{CustomStatusReaders: readers})
	first := <-poller.Poll(t.Context(), fluxobject.ObjMetadataSet{fluxobject.UnstructuredToObjMetadata(r.object)}, polling.PollOptions{PollInterval: time.Hour})
	require.NoError(t, first.Error)
	return first.Resource.Status
}

func TestHelmAndFluxWaitWithOurReader(t *testing.T) {
	h := startHub(t)

	t.Run("a workload that kstatus calls ready too early", func(t *testing.T) {
		r := h.install(t, "kruise/cloneset-quota-ready.yaml")
		require.NoError(t, r.waiter(t).Wait(r.resources, patiently), "plain Helm waits for no status")
		assert.Equal(t, status.CurrentStatus, r.poll(t))
		assert.Equal(t, status.InProgressStatus, r.poll(t, r.reader()))

		waiter, done := r.waiter(t, r.reader()), make(chan error, 1)
		go func() { done <- waiter.Wait(r.resources, patiently) }()
		require.Never(t, func() bool { return len(done) > 0 }, briefly, briefly/10, "it has no pods")
		r.become(t, "kruise/cloneset-quota-ready.yaml")
		require.NoError(t, <-done)
		assert.Equal(t, status.CurrentStatus, r.poll(t, r.reader()))
	})

	t.Run("a job that fails", func(t *testing.T) {
		r := h.install(t, "argo/workflow-failing-failed.yaml")
		r.become(t, "argo/workflow-failing-failed.yaml")
		require.NoError(t, r.waiter(t).Wait(r.resources, patiently), "plain Helm reports success")
		err := r.waiter(t, r.reader()).Wait(r.resources, patiently)
		assert.ErrorContains(t, err, "status: Failed")
		assert.NotContains(t, err.Error(), "deadline exceeded")
	})

	t.Run("Helm's own choice about Jobs", func(t *testing.T) {
		r := h.install(t, "job-running")
		r.become(t, "job-running")
		waiter := r.waiter(t, r.reader())
		assert.NoError(t, waiter.Wait(r.resources, patiently))
		assert.ErrorContains(t, waiter.WaitWithJobs(r.resources, briefly), "not ready")
	})
}
