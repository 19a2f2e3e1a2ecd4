package main

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/testing/recording"
)

// trySuspension suspends a copy that works, and resumes it.
func (t *trier) trySuspension(ctx context.Context, member *player) {
	stopped := condition{Pods: new(0)}
	if t.KeepsPods {
		stopped.Pods = new(t.whole.Count())
	}
	isSuspended := t.try(ctx, recording.Trial{Name: recording.TrialSuspend}, t.delivery(member, stopped))
	if isSuspended {
		t.try(ctx, recording.Trial{Name: recording.TrialResume}, t.delivery(member, t.asWhole()))
	}
}

// tryHold creates a copy suspended, which must not start in the time that the first took, and then
// releases it. That judges the switch also of kinds that have no pods, or that let running ones go on.
func (t *trier) tryHold(ctx context.Context) {
	var member *player
	t.try(ctx, recording.Trial{Name: recording.TrialHold}, func(ctx context.Context, results []*unstructured.Unstructured) (recording.Pods, error) {
		var err error
		member, err = t.newMember(ctx, t.surroundings)
		if err != nil {
			return recording.Pods{}, err
		}
		pods, err := t.deliver(ctx, member, results[0], condition{After: metav1.Duration{Duration: t.startup}})
		if err != nil {
			return pods, err
		}
		if pods.Count() > 0 || t.works.check(member.object, pods) == nil {
			return pods, errors.New("it has started though it is suspended")
		}
		return pods, nil
	})
	if member != nil {
		t.try(ctx, recording.Trial{Name: recording.TrialRelease}, t.delivery(member, t.asWhole()))
	}
}

// delivery is the check that a member comes to a condition when it is sent the hook's result.
func (t *trier) delivery(member *player, until condition) check {
	return func(ctx context.Context, results []*unstructured.Unstructured) (recording.Pods, error) {
		return t.deliver(ctx, member, results[0], until)
	}
}
