package federation

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// failingAmong names the members whose copy is unhealthy while another's is healthy.
// What has a lifecycle does not count: a job that has failed stays so, however well its member is.
func (f *federator) failingAmong(ctx context.Context, template object, items []v1alpha1.AggregatedStatusItem) ([]string, error) {
	hasLifecycle, err := f.in.HookEnabled(ctx, template.GroupVersionKind(), v1alpha1.InterpreterOperationInterpretLifecycle)
	if hasLifecycle || err != nil {
		return nil, err
	}
	byHealth := map[v1alpha1.ResourceHealth][]string{}
	for _, item := range items {
		byHealth[item.Health] = append(byHealth[item.Health], item.ClusterName)
	}
	if len(byHealth[v1alpha1.ResourceHealthy]) == 0 {
		return nil, nil
	}
	return byHealth[v1alpha1.ResourceUnhealthy], nil
}

// failOver evicts a member that has been failing for too long. The eviction is kept on the hub, so it outlasts a restart.
func (f *federator) failOver(ctx context.Context, a app, failing sets.Set[string]) error {
	steering := a.steering()
	if steering == nil || steering.GetAnnotations()[FailoverAnnotation] == "" {
		delete(f.failingSince, a.name)
		return nil
	}
	tolerance, err := time.ParseDuration(steering.GetAnnotations()[FailoverAnnotation])
	if err != nil {
		return fmt.Errorf("%s: %w", FailoverAnnotation, err)
	}
	evicted := listIn(steering, EvictedAnnotation)
	since := map[string]time.Time{}
	for name := range failing.Delete(evicted...) {
		since[name] = cmp.Or(f.failingSince[a.name][name], time.Now())
	}
	f.failingSince[a.name] = since
	for _, name := range slices.Sorted(maps.Keys(since)) {
		if time.Since(since[name]) >= tolerance {
			changed := steering.DeepCopy()
			changed.SetAnnotations(labels.Merge(steering.GetAnnotations(), labels.Set{EvictedAnnotation: strings.Join(append(evicted, name), ",")}))
			return f.hub.Patch(ctx, changed, client.MergeFrom(steering))
		}
	}
	return nil
}
