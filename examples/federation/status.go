package federation

import (
	"context"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/propagation"
)

// report merges the members' statuses into the hub's, and acts on their health.
func (f *federator) report(ctx context.Context, a app, plan *application.Result) error {
	places := placesIn(plan)
	failing := sets.New[string]()
	var errs []error
	for _, template := range a.objects {
		ref := dependency.RefOf(template)
		hasCopy := func(name string) bool { return a.members[name].copies[ref] != nil }
		// The hub's status is then all that is known of it, such as that a job has finished.
		if !slices.ContainsFunc(places[ref], hasCopy) {
			continue
		}
		var items []v1alpha1.AggregatedStatusItem
		for _, name := range places[ref] {
			m := a.members[name]
			item, err := propagation.Report(ctx, f.in, name, m.copies[ref], propagation.Refused(m.refusals[ref]))
			items, errs = append(items, item), append(errs, err)
		}
		names, err := f.failingAmong(ctx, template, items)
		failing.Insert(names...)
		errs = append(errs, err, f.merge(ctx, template, items))
	}
	return errors.Join(append(errs, f.failOver(ctx, a, failing))...)
}

// placesIn names, for each object, the members that get it or keep it.
func placesIn(plan *application.Result) map[dependency.Ref][]string {
	places := map[dependency.Ref][]string{}
	for _, name := range slices.Sorted(maps.Keys(plan.Clusters)) {
		steps := plan.Clusters[name]
		for _, obj := range append(slices.Concat(steps.Apply...), steps.Keep...) {
			ref := dependency.RefOf(obj)
			places[ref] = append(places[ref], name)
		}
	}
	return places
}

func (f *federator) merge(ctx context.Context, template object, items []v1alpha1.AggregatedStatusItem) error {
	merged, err := f.in.AggregateStatus(ctx, template, items)
	switch {
	case errors.Is(err, interpreter.ErrNoHook):
		return nil
	case err != nil:
		return err
	case equality.Semantic.DeepEqual(merged.Object["status"], template.Object["status"]):
		return nil
	default:
		return f.hub.Status().Update(ctx, merged)
	}
}
