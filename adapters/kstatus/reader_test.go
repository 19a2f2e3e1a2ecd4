package kstatus_test

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/clusterreader/fake"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/cli-utils/pkg/object"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/adapters/kstatus"
	"github.com/kinterpret/kinterpret/interpreter"
)

var (
	widget     = schema.FromAPIVersionAndKind("demo.io/v1", "Widget")
	cloneSet   = schema.FromAPIVersionAndKind("apps.kruise.io/v1alpha1", "CloneSet")
	deployment = schema.FromAPIVersionAndKind("apps/v1", "Deployment")
	job        = schema.FromAPIVersionAndKind("batch/v1", "Job")
	pod        = schema.FromAPIVersionAndKind("v1", "Pod")
	apiService = schema.FromAPIVersionAndKind("apiregistration.k8s.io/v1", "APIService")
)

const (
	plainWidget = `{apiVersion: demo.io/v1, kind: Widget, metadata: {name: w}}`
	newCloneSet = `{apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, metadata: {name: web, generation: 1}, spec: {replicas: 3}}`
)

func newReader(t *testing.T, sources ...interpreter.Source) engine.StatusReader {
	in, err := kinterpret.New(kinterpret.WithSources(sources...))
	require.NoError(t, err)
	var mapper meta.MultiRESTMapper
	for _, kind := range []schema.GroupVersionKind{widget, cloneSet, deployment, job, pod, apiService} {
		one := meta.NewDefaultRESTMapper([]schema.GroupVersion{kind.GroupVersion()})
		one.Add(kind, meta.RESTScopeNamespace)
		mapper = append(mapper, one)
	}
	return kstatus.NewStatusReader(in, mapper)
}

func parse(t *testing.T, text string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte(text), &obj.Object))
	return obj
}

func read(t *testing.T, reader engine.StatusReader, text string) *event.ResourceStatus {
	result, err := reader.ReadStatusForObject(t.Context(), nil, parse(t, text))
	require.NoError(t, err)
	return result
}

func answering(kind schema.GroupVersionKind, health interpreter.Health, err error) interpreter.Source {
	return interpreter.ForKind("own", kind, interpreter.Hooks{
		InterpretHealth: func(context.Context, interpreter.Request) (interpreter.Health, error) { return health, err },
	})
}

// loading has no hooks, and cannot tell so until a time.
type loading struct{ until time.Time }

func (loading) Name() string { return "loading" }

func (l loading) Hooks(context.Context, schema.GroupVersionKind) (interpreter.Hooks, error) {
	if time.Now().Before(l.until) {
		return interpreter.Hooks{}, interpreter.ErrNotReady
	}
	return interpreter.Hooks{}, nil
}

func TestWhichKindsAreTaken(t *testing.T) {
	reader := newReader(t)
	for kind, want := range map[schema.GroupVersionKind]bool{cloneSet: true, apiService: true, widget: false, deployment: false, job: false, pod: false} {
		assert.Equal(t, want, reader.Supports(kind.GroupKind()), kind)
	}
	assert.True(t, reader.Supports(schema.GroupKind{Group: "argoproj.io", Kind: "Rollout"}), "the mapper has not heard of a new CRD")
	assert.True(t, newReader(t, answering(job, interpreter.Health{}, nil)).Supports(job.GroupKind()), "the user has a hook")
	assert.True(t, newReader(t, loading{time.Now().Add(time.Hour)}).Supports(widget.GroupKind()), "a source is not ready")
}

func TestStatuses(t *testing.T) {
	const (
		workflow = `{apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: run}, status: {phase: %s}}`
		release  = `{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: app, generation: 2}, spec: {suspend: %t},
  status: {observedGeneration: %d, conditions: [%s]}}`
		failing = `{type: Ready, status: "False", reason: InstallFailed}`
		ready   = `{type: Ready, status: "True"}`
		own     = `{apiVersion: demo.io/v1, kind: Widget, metadata: {name: w, generation: 2}, status: {observedGeneration: %d}}`
	)
	reader := newReader(t, answering(widget, interpreter.Health{Healthy: true}, nil))
	for name, test := range map[string]struct {
		object string
		want   status.Status
	}{
		"no status yet":                    {newCloneSet, status.InProgressStatus},
		"a job that runs":                  {fmt.Sprintf(workflow, "Running"), status.InProgressStatus},
		"a job that has succeeded":         {fmt.Sprintf(workflow, "Succeeded"), status.CurrentStatus},
		"a job that has failed":            {fmt.Sprintf(workflow, "Failed"), status.FailedStatus},
		"degraded may pass":                {fmt.Sprintf(release, false, 2, failing), status.InProgressStatus},
		"suspended, and so not observed":   {fmt.Sprintf(release, true, 1, ready), status.CurrentStatus},
		"the user's hook":                  {fmt.Sprintf(own, 2), status.CurrentStatus},
		"the user's hook on an old status": {fmt.Sprintf(own, 1), status.InProgressStatus},
		"being deleted": {
			`{apiVersion: demo.io/v1, kind: Widget, metadata: {name: w, deletionTimestamp: "2026-01-01T00:00:00Z"}}`, status.TerminatingStatus},
		"an unknown kind, as kstatus reads it": {
			`{apiVersion: demo.io/v1, kind: Gadget, metadata: {name: g}, status: {conditions: [{type: Stalled, status: "True"}]}}`, status.FailedStatus},
		// Supports takes one while a source is not ready. Helm's hooks must not then pass for done, as they do in plain kstatus.
		"a Job that runs": {
			`{apiVersion: batch/v1, kind: Job, metadata: {name: j}, status: {active: 1, startTime: "2026-01-01T00:00:00Z"}}`, status.InProgressStatus},
	} {
		t.Run(name, func(t *testing.T) {
			result := read(t, reader, test.object)
			assert.Equal(t, test.want, result.Status, result.Message)
			assert.Equal(t, object.UnstructuredToObjMetadata(parse(t, test.object)), result.Identifier)
		})
	}
}

// Kstatus takes a deadline's error for the end of the whole wait, but a webhook's timeout is one too.
func TestAFailingHookIsUnknown(t *testing.T) {
	result := read(t, newReader(t, answering(widget, interpreter.Health{Healthy: true}, context.DeadlineExceeded)), plainWidget)
	assert.Equal(t, status.UnknownStatus, result.Status)
	assert.ErrorIs(t, result.Error, context.DeadlineExceeded)
	assert.Contains(t, result.Message, "Widget")
}

func TestASourceThatIsNotReady(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		soon := newReader(t, loading{time.Now().Add(3 * time.Second)})
		assert.Equal(t, status.CurrentStatus, read(t, soon, plainWidget).Status)

		late := newReader(t, loading{time.Now().Add(time.Hour)})
		result := read(t, late, plainWidget)
		assert.Equal(t, status.UnknownStatus, result.Status)
		assert.ErrorIs(t, result.Error, interpreter.ErrNotReady)

		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := late.ReadStatusForObject(ctx, nil, parse(t, plainWidget))
		assert.ErrorIs(t, err, context.DeadlineExceeded)
	})
}

func TestReadingFromACluster(t *testing.T) {
	obj := parse(t, newCloneSet)
	for want, cluster := range map[status.Status]*fake.ClusterReader{
		status.InProgressStatus: {GetResource: obj},
		status.NotFoundStatus:   {GetErr: apierrors.NewNotFound(schema.GroupResource{}, "web")},
		status.UnknownStatus:    {GetErr: apierrors.NewForbidden(schema.GroupResource{}, "web", nil)},
	} {
		result, err := newReader(t).ReadStatus(t.Context(), cluster, object.UnstructuredToObjMetadata(obj))
		require.NoError(t, err)
		assert.Equal(t, want, result.Status)
	}
}
