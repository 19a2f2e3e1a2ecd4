package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
)

// tryReplicas adds to the count. The pods must grow in proportion, since a replica may be a group of them.
func (t *trier) tryReplicas(ctx context.Context, member *player) {
	before, _, err := t.in.GetReplicas(ctx, t.trials.Template)
	if err != nil || before == 0 {
		return
	}
	after := before + cmp.Or(t.Step, 1)
	want := t.whole.Count() * int(after) / int(before)
	t.try(ctx, recording.Trial{Name: recording.TrialReplicas, Replicas: int64(after)}, t.resize(&member, want))
}

// tryComponents adds to one component after the other, in a copy of its own.
func (t *trier) tryComponents(ctx context.Context) {
	components, err := t.in.GetComponents(ctx, t.trials.Template)
	if err != nil {
		return
	}
	var member *player
	counts, want, step := map[string]int32{}, t.whole.Count(), cmp.Or(t.Step, 1)
	for _, component := range components {
		trial := recording.Trial{Name: recording.TrialComponents, Counts: maps.Clone(counts)}
		trial.Counts[component.Name] = component.Replicas + step
		if t.try(ctx, trial, t.resize(&member, want+int(step))) {
			counts, want = trial.Counts, want+int(step)
		}
	}
}

// resize is the check that a result runs this many pods. It starts a copy if there is no member yet, or if the size is fixed.
func (t *trier) resize(member **player, pods int) check {
	return func(ctx context.Context, results []*unstructured.Unstructured) (recording.Pods, error) {
		if *member == nil || t.FixedSize {
			started, err := t.newMember(ctx, t.surroundings)
			if err != nil {
				return recording.Pods{}, err
			}
			*member = started
		}
		if (*member).object == nil && !t.FixedSize {
			if _, err := t.deliver(ctx, *member, t.trials.Template, t.works); err != nil {
				return recording.Pods{}, err
			}
		}
		until := condition{Pods: &pods, also: func(obj *unstructured.Unstructured, _ recording.Pods) error {
			return t.requireHealthy(ctx, obj)
		}}
		return t.deliver(ctx, *member, results[0], until)
	}
}

// requireHealthy stands in for the step's condition, which is true of only one size.
func (t *trier) requireHealthy(ctx context.Context, obj *unstructured.Unstructured) error {
	health, err := t.in.InterpretHealth(ctx, obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		return nil
	}
	if err == nil && !health.Healthy {
		return fmt.Errorf("it is %s: %s", health.State, health.Message)
	}
	return err
}

// tryDivide sends each part to a member of its own. Together they must run the pods of the whole.
func (t *trier) tryDivide(ctx context.Context) {
	t.try(ctx, recording.Trial{Name: recording.TrialDivide}, func(ctx context.Context, parts []*unstructured.Unstructured) (recording.Pods, error) {
		healthy := condition{also: func(obj *unstructured.Unstructured, _ recording.Pods) error { return t.requireHealthy(ctx, obj) }}
		var members []*player
		for _, part := range parts {
			member, err := t.newMember(ctx, t.surroundings)
			if err != nil {
				return recording.Pods{}, err
			}
			if pods, err := t.deliver(ctx, member, part, healthy); err != nil {
				return pods, err
			}
			members = append(members, member)
		}
		return t.awaitWhole(ctx, members)
	})
}

// awaitWhole goes round the members until their pods add up, since a job is healthy before it has them all.
func (t *trier) awaitWhole(ctx context.Context, members []*player) (recording.Pods, error) {
	var unmet error
	for {
		var sum recording.Pods
		for _, member := range members {
			pods, err := member.settle(ctx, condition{})
			if err != nil {
				return recording.Pods{}, cmp.Or(unmet, err)
			}
			for _, group := range pods.Groups {
				sum.Groups.Add(group.Count, group.Requests)
			}
		}
		unmet = requirePods(t.whole.Groups, sum)
		if unmet == nil {
			return sum, nil
		}
	}
}
