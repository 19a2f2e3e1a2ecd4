package karmada

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
)

// members watches every object that Karmada sends, and stands in for the operators.
type members struct {
	mutex   sync.Mutex
	now     map[place]count
	history []event
	// version has each object's resourceVersion.
	version map[place]string
	// lastWrite is when any object last changed in any way.
	lastWrite time.Time
	// failing has the places whose operator reports a failure.
	failing map[place]bool
}

// An event is an object's arrival, its new count, or its deletion.
type event struct {
	place
	count count
}

func watchMembers(t *testing.T, clusters map[string]*localcluster.Cluster, kinds []schema.GroupVersionKind) *members {
	m := &members{now: map[place]count{}, version: map[place]string{}, failing: map[place]bool{}}
	for name, cluster := range clusters {
		informers := dynamicinformer.NewDynamicSharedInformerFactory(dynamic.NewForConfigOrDie(cluster.Config), 0)
		written := func(obj any) { m.written(t.Context(), name, cluster, obj.(*unstructured.Unstructured)) }
		handler := cache.ResourceEventHandlerFuncs{
			AddFunc:    written,
			UpdateFunc: func(_, obj any) { written(obj) },
			DeleteFunc: func(obj any) { m.note(name, obj.(*unstructured.Unstructured), absent) },
		}
		for _, kind := range kinds {
			mapping, err := cluster.Client.RESTMapper().RESTMapping(kind.GroupKind(), kind.Version)
			require.NoError(t, err)
			_, err = informers.ForResource(mapping.Resource).Informer().AddEventHandler(handler)
			require.NoError(t, err)
		}
		informers.Start(t.Context().Done())
		informers.WaitForCacheSync(t.Context().Done())
	}
	return m
}

func (m *members) written(ctx context.Context, name string, cluster *localcluster.Cluster, obj *unstructured.Unstructured) {
	// No controller here removes a finalizer, such as a claim's.
	if obj.GetDeletionTimestamp() != nil {
		m.note(name, obj, absent)
		return
	}
	m.note(name, obj, countOf(obj))
	status := m.statusFor(name, obj)
	if status != "" {
		// If this fails the object is gone, or the test is over.
		_ = cluster.Client.Status().Patch(ctx, obj.DeepCopy(), client.RawPatch(types.MergePatchType, []byte(`{"status":`+status+`}`)))
	}
}

func countOf(obj *unstructured.Unstructured) count {
	for _, field := range []string{"replicas", "workers", "instances", "instanceCount"} {
		replicas, found, _ := unstructured.NestedInt64(obj.Object, "spec", field)
		if found {
			return count(fmt.Sprint(replicas))
		}
	}
	return present
}

func (m *members) note(cluster string, obj *unstructured.Unstructured, now count) {
	if obj.GetLabels()["karmada.io/managed"] == "" {
		return
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	where := place{Cluster: cluster, Object: hub.RefOf(obj).String()}
	m.lastWrite = time.Now()
	m.version[where] = obj.GetResourceVersion()
	if m.now[where] != now {
		m.now[where] = now
		m.history = append(m.history, event{where, now})
	}
}

// statusFor returns what the object's operator would write, as JSON. Most kinds get nothing.
func (m *members) statusFor(cluster string, obj *unstructured.Unstructured) string {
	m.mutex.Lock()
	fails := m.failing[place{Cluster: cluster, Object: hub.RefOf(obj).String()}]
	m.mutex.Unlock()
	switch obj.GetKind() {
	case "CloneSet":
		ready := countOf(obj)
		if fails {
			ready = "0"
		}
		return fmt.Sprintf(`{"observedGeneration":%d,"replicas":%[2]s,"updatedReplicas":%[2]s,"expectedUpdatedReplicas":%[2]s,`+
			`"readyReplicas":%[3]s,"availableReplicas":%[3]s,"updatedReadyReplicas":%[3]s,"updatedAvailableReplicas":%[3]s}`, obj.GetGeneration(), countOf(obj), ready)
	case "HelmRelease":
		ready, reason := "True", "InstallSucceeded"
		if fails {
			ready, reason = "False", "InstallFailed"
		}
		return fmt.Sprintf(`{"observedGeneration":%d,"conditions":[{"type":"Ready","status":%q,"reason":%q,"message":%[3]q,`+
			`"observedGeneration":%[1]d,"lastTransitionTime":"2026-01-01T00:00:00Z"}]}`, obj.GetGeneration(), ready, reason)
	default:
		return ""
	}
}

// holder returns the first member that has an object, or "".
func (m *members) holder(object string) string {
	at := slices.IndexFunc(m.counts(object), func(one count) bool { return one != absent })
	return []string{"", "m1", "m2"}[at+1]
}

func (m *members) versions() map[place]string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return maps.Clone(m.version)
}

// fail makes an object fail in the one member that has it, and returns that member.
func (m *members) fail(object string) (cluster string) {
	cluster = m.holder(object)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.failing[place{cluster, object}] = true
	return cluster
}

// counts returns what an object's count is in m1 and in m2.
func (m *members) counts(object string) []count {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return []count{m.now[place{"m1", object}], m.now[place{"m2", object}]}
}

// settle returns when nothing has been written to a member for a while.
func (m *members) settle(t *testing.T) {
	t.Helper()
	const quiet = 8 * time.Second
	start := time.Now()
	require.Eventually(t, func() bool {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		return time.Since(start) > quiet && time.Since(m.lastWrite) > quiet
	}, patience, time.Second/4, "the members do not come to rest")
}

// observe returns a function that tells what has become of each object since this call.
func (m *members) observe() func() outcome {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	before, start := maps.Clone(m.now), len(m.history)
	return func() outcome {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		seen := outcome{}
		for where, was := range before {
			if was != absent {
				seen[where] = []count{was}
			}
		}
		for _, change := range m.history[start:] {
			if seen[change.place] == nil {
				seen[change.place] = []count{absent}
			}
			seen[change.place] = append(seen[change.place], change.count)
		}
		return seen
	}
}

// memberKinds lists the kinds of the objects that Karmada can send.
func memberKinds(objects []*unstructured.Unstructured) (kinds []schema.GroupVersionKind) {
	for _, obj := range objects {
		kind := obj.GroupVersionKind()
		if kind.Group != hub.PolicyGroup.Group && kind.Kind != "Namespace" && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
