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
	"github.com/kinterpret/kinterpret/propagation"
)

// report merges the members' statuses into the template's, and acts on their health.
func (f *federator) report(ctx context.Context, template object, manifests map[string]object, refusals map[string]error) error {
	var items []v1alpha1.AggregatedStatusItem
	for _, m := range f.members {
		if manifests[m.name] == nil {
			continue
		}
		observed, err := get(ctx, m.GetCache(), dependency.RefOf(template))
		if err != nil {
			return err
		}
		item, err := propagation.Report(ctx, f.in, m.name, observed, propagation.Refused(refusals[m.name]))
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

// failOver evicts a member that has been unhealthy for too long, if another is
// healthy. The eviction is kept on the hub, so it outlasts a restart. What has a
// lifecycle stays put, because work that was sent cannot be divided anew. So does what holds data.
func (f *federator) failOver(ctx context.Context, template object, items []v1alpha1.AggregatedStatusItem) error {
	annotations, ref := template.GetAnnotations(), dependency.RefOf(template)
	if annotations[FailoverAnnotation] == "" {
		return nil
	}
	hasLifecycle, err := f.in.HookEnabled(ctx, template.GroupVersionKind(), v1alpha1.InterpreterOperationInterpretLifecycle)
	if hasLifecycle || err != nil {
		return err
	}
	placed, err := f.in.InterpretPlacement(ctx, template)
	if placed.HoldsData || err != nil {
		return err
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
