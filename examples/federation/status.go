package federation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/interpreter"
)

// report merges the members' statuses into the template's, and acts on their health.
func (f *federator) report(ctx context.Context, template object, manifests map[string]object) error {
	var items []v1alpha1.AggregatedStatusItem
	for _, m := range f.members {
		if manifests[m.name] == nil {
			continue
		}
		item, err := f.observe(ctx, m, dependency.RefOf(template))
		if err != nil {
			return err
		}
		items = append(items, item)
	}
	switch merged, err := f.in.AggregateStatus(ctx, template, items); {
	case errors.Is(err, interpreter.ErrNoHook):
	case err != nil:
		return err
	case !equality.Semantic.DeepEqual(merged.Object["status"], template.Object["status"]):
		// The event of this write leads here again.
		return f.hub.GetClient().Status().Update(ctx, merged)
	}
	return f.failOver(ctx, template, items)
}

func (f *federator) observe(ctx context.Context, m member, ref dependency.Ref) (v1alpha1.AggregatedStatusItem, error) {
	item := v1alpha1.AggregatedStatusItem{ClusterName: m.name, Health: v1alpha1.ResourceUnknown}
	observed, err := cached(ctx, m, ref)
	if observed == nil {
		return item, err
	}
	item.Applied = true
	if item.Status, err = f.in.ReflectStatus(ctx, observed); err != nil {
		return item, err
	}
	switch health, err := f.in.InterpretHealth(ctx, observed); {
	case health.Healthy, errors.Is(err, interpreter.ErrNoHook):
		item.Health = v1alpha1.ResourceHealthy
	case err == nil:
		item.Health = v1alpha1.ResourceUnhealthy
	}
	return item, nil
}

// failOver evicts a member that has been unhealthy for too long, if another is
// healthy. The eviction is kept on the hub, so it outlasts a restart. A Job
// stays put, because its members' completions cannot be changed.
func (f *federator) failOver(ctx context.Context, template object, items []v1alpha1.AggregatedStatusItem) error {
	annotations, ref := template.GetAnnotations(), dependency.RefOf(template)
	if annotations[FailoverAnnotation] == "" || template.GroupVersionKind() == jobKind {
		return nil
	}
	tolerance, err := time.ParseDuration(annotations[FailoverAnnotation])
	if err != nil {
		return fmt.Errorf("%s: %w", FailoverAnnotation, err)
	}
	refuge := slices.ContainsFunc(items, func(item v1alpha1.AggregatedStatusItem) bool { return item.Health == v1alpha1.ResourceHealthy })
	for _, item := range items {
		placement := dependency.Placement{Ref: ref, Cluster: item.ClusterName}
		if item.Health != v1alpha1.ResourceUnhealthy || !refuge {
			delete(f.unhealthySince, placement)
			continue
		}
		if f.unhealthySince[placement].IsZero() {
			f.unhealthySince[placement] = time.Now()
		}
		if left := tolerance - time.Since(f.unhealthySince[placement]); left > 0 {
			f.queue.AddAfter(ref, left)
			continue
		}
		delete(f.unhealthySince, placement)
		annotations[EvictedAnnotation] = strings.Join(append(listIn(template, EvictedAnnotation), item.ClusterName), ",")
		template.SetAnnotations(annotations)
		return f.hub.GetClient().Update(ctx, template)
	}
	return nil
}
