package main

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/propagation"
)

// tryRest checks that neither kind of hub writes to a copy that has settled: one that applies, and one that updates.
func (t *trier) tryRest(ctx context.Context, member *player) {
	t.try(ctx, recording.Trial{Name: recording.TrialPrepare}, func(ctx context.Context, _ []*unstructured.Unstructured) (recording.Pods, error) {
		return recording.Pods{}, t.requireNoDrift(ctx, member, t.trials.Template)
	})
	t.try(ctx, recording.Trial{Name: recording.TrialRetain}, func(ctx context.Context, _ []*unstructured.Unstructured) (recording.Pods, error) {
		return recording.Pods{}, persist(ctx, func() error { return t.requireIdleUpdate(ctx, member) })
	})
}

// requireIdleUpdate fails if an update would change the copy, after defaults and
// admission. It is a dry run, so that a fault does not spoil the later trials.
func (t *trier) requireIdleUpdate(ctx context.Context, member *player) error {
	if err := member.refresh(ctx); err != nil {
		return err
	}
	// This is the template with the stamps that the copy has.
	desired, _, err := propagation.Prepare(ctx, t.in, member.own(t.trials.Template), nil, asHub, propagation.TakeOver())
	if err != nil {
		return err
	}
	now := recording.Trials{Template: desired, Observed: member.object}
	_, results, err := now.Call(ctx, t.in, recording.Trial{Name: recording.TrialRetain})
	if err != nil {
		return err
	}
	updated, err := builtin.RetainMetadata(results[0], member.object)
	if err != nil {
		return err
	}
	// What admission does even to the unchanged copy is no fault of a hook.
	unchanged := member.object.DeepCopy()
	for _, obj := range []*unstructured.Unstructured{unchanged, updated} {
		if err := member.client.Update(ctx, obj, client.DryRunAll, client.FieldValidation("Strict")); err != nil {
			return err
		}
		obj.SetManagedFields(nil)
	}
	changes, err := recording.Changes(unchanged, updated)
	if len(changes) > 0 {
		return fmt.Errorf("an update would change %v", changes)
	}
	return err
}

// tryPrune creates what Prune leaves of the first copy in another namespace, where it must work as well.
func (t *trier) tryPrune(ctx context.Context) {
	t.try(ctx, recording.Trial{Name: recording.TrialPrune}, func(ctx context.Context, results []*unstructured.Unstructured) (recording.Pods, error) {
		member, err := t.newMember(ctx, t.surroundings)
		if err != nil {
			return recording.Pods{}, err
		}
		member.scenario.Object = member.own(results[0])
		if err := member.act(ctx, step{}); err != nil {
			return recording.Pods{}, err
		}
		return member.settle(ctx, t.asWhole())
	})
}
