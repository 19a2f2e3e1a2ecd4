package forecast

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
	"github.com/kinterpret/kinterpret/karmada"
)

// judgeSize finds where an object will be, and how many replicas each cluster will run.
func (f *forecaster) judgeSize(ctx context.Context, one *object, template *unstructured.Unstructured) {
	if !one.HasPolicy() {
		return
	}
	// With components Karmada does not ask for a count.
	if len(one.Spec.Components) > 0 {
		f.judgeComponents(ctx, one, template)
		return
	}
	count, requirements, err := f.answers.GetReplicas(ctx, template)
	switch {
	case one.hooks.ours(opCount) && err != nil:
		f.block(one, err)
		return
	case one.hooks.ours(opCount):
		one.size = size{count: count, hasRequirements: requirements != nil}
	case one.hooks.lost(opCount) && one.hooks.byOthers(opCount):
		// Where the template spells out the count, any hook gives that.
		spelled, _, _ := unstructured.NestedInt64(template.Object, "spec", "replicas")
		one.size.unknown = spelled == 0 || spelled != int64(one.size.count)
	case one.hooks.lost(opCount):
		one.size = size{}
	}
	// A guard may withhold the count that the template has all the same.
	whole, _, err := f.Interpreter.GetReplicas(ctx, template)
	if err != nil {
		whole = max(one.size.count, one.Spec.Replicas)
	}

	if one.size.unknown {
		f.doubtSize(one, one.hooks[opCount].next+" will count its replicas")
		return
	}
	// After an interrupted switch, the scheduler may not have handed out a new count yet.
	awaitsScheduler := one.hooks[opCount].unfinished && !one.Holds(one.Spec.Replicas)
	if one.size != recordedSize(one.Binding) || awaitsScheduler {
		f.plan.Steps.Stale.Add(template.GroupVersionKind(), opCount)
		one.after = f.schedule(one.Binding, one.size)
		f.reportMoves(one)
		f.judgeRoom(one, requirements)
	}
	f.judgeCounts(ctx, one, template, whole)
}

// judgeComponents is for an object that Karmada schedules by components. Without them it stays where it is, but in no overflow cluster.
func (f *forecaster) judgeComponents(ctx context.Context, one *object, template *unstructured.Unstructured) {
	if one.hooks.lost(opComponent) && one.hooks.answeredAfter(opCount) {
		f.doubtSize(one, "Karmada may count its replicas instead of its components")
		return
	}
	overflowing, _ := f.State.Overflowing(one.Binding)
	if len(overflowing) == 0 || f.keepsComponents(ctx, one, template) {
		return
	}
	one.after = f.schedule(one.Binding, size{})
	f.reportMoves(one)
}

func (f *forecaster) keepsComponents(ctx context.Context, one *object, template *unstructured.Unstructured) bool {
	if !one.hooks.ours(opComponent) {
		return !one.hooks.lost(opComponent) || one.hooks.byOthers(opComponent)
	}
	// After a failure, the binding stays as it is.
	components, err := f.answers.GetComponents(ctx, template)
	return len(components) > 0 || err != nil
}

// judgeRoom is for a division by free room, which the scheduler refuses whole if there is too little.
// The pods that run already take up room, so even the count that runs now may not fit.
func (f *forecaster) judgeRoom(one *object, requirements *v1alpha1.ReplicaRequirements) {
	placement := &one.Spec.Placement
	if !placement.Divides() || placement.HasStaticWeights() {
		return
	}
	var requests corev1.ResourceList
	if requirements != nil {
		requests = requirements.ResourceRequest
	}
	others, _ := f.State.Eligible(one.Binding)
	if !f.State.HasRoom(append(others, hub.Names(one.Spec.Clusters)...), one.size.count-one.Spec.Replicas, requests) {
		f.add(Effect{Object: one.Template(), Type: Blocked, Clusters: hub.Names(one.Spec.Clusters), Unknown: true,
			Detail: fmt.Sprintf("the members lack room for %d replicas, so the scheduler would fail, and the kind could not be resized", one.size.count)})
	}
}

// doubtSize is for an object whose count somebody else will give.
func (f *forecaster) doubtSize(one *object, doubt string) {
	placement := &one.Spec.Placement
	if placement.Divides() && (len(one.Spec.Clusters) > 1 || placement.Spreads()) {
		one.after = anywhere(one.Binding, f.State.Reachable(one.Binding), doubt)
		f.reportMoves(one)
	}
	if one.hooks.answeredAfter(opRevise) {
		f.addWeighed(one, Effect{Object: one.Template(), Type: Resized, Clusters: hub.Names(one.Spec.Clusters), Unknown: true, Detail: doubt})
	}
}

func (f *forecaster) reportMoves(one *object) {
	before, after := hub.Names(one.Spec.Clusters), hub.Names(one.after.targets)
	report := func(what EffectType, clusters []string, unknown bool, detail string) {
		if len(clusters) > 0 {
			f.addWeighed(one, Effect{Object: one.Template(), Type: what, Clusters: sortedSet(clusters), Unknown: unknown, Detail: detail})
		}
	}
	why, whyMore := fmt.Sprintf("with a count of %d, the policy gives no replica there", one.size.count), "the policy now gives replicas there"
	if one.size.count == 0 {
		why = "its count is 0, and Karmada keeps no object in a cluster that gets no replica"
	}
	if !f.isWorkload(one.size) {
		why = "without a count or components, it may not stay in an overflow cluster"
		whyMore = "without a count, it goes to every cluster that the policy selects"
	}
	mayLeave := without(one.after.mayLeave, without(after, before))
	report(Removed, without(before, after), false, why)
	report(Removed, mayLeave, true, one.after.doubt)
	report(Sent, without(after, before), false, whyMore)
	report(Sent, one.after.mayJoin, true, one.after.doubt)
}

// revises reports whether Karmada writes the clusters' counts into an object, given a hook for that.
func (f *forecaster) revises(one *object, s size) bool {
	return f.isWorkload(s) && (one.Spec.Placement.Divides() || f.Release.RevisesDuplicates())
}

// judgeCounts compares what each cluster runs now and afterwards. An object that is not revised runs the template's whole count.
func (f *forecaster) judgeCounts(ctx context.Context, one *object, template *unstructured.Unstructured, whole int32) {
	revisedBefore := one.hooks.answeredBefore(opRevise) && f.revises(one, recordedSize(one.Binding))
	revisedAfter := one.hooks.answeredAfter(opRevise) && f.revises(one, one.size)
	if (!revisedBefore && !revisedAfter) || keepsOwnCount(one, template) {
		return
	}
	if revisedAfter && f.passesThroughZero(one) {
		f.addWeighed(one, Effect{Object: one.Template(), Type: Resized, Clusters: hub.Names(one.Spec.Clusters), Unknown: true, Destructive: true,
			Detail: "it may go to 0 until the scheduler has handed out its replicas"})
	}
	if one.after.countsUnknown {
		f.addWeighed(one, Effect{Object: one.Template(), Type: Resized, Clusters: hub.Names(one.after.targets), Unknown: true,
			Detail: one.after.doubt})
		return
	}

	effect := Effect{Object: one.Template(), Type: Resized, Replicas: map[string]Resize{}}
	var changes []string
	for _, was := range one.Spec.Clusters {
		at := slices.IndexFunc(one.after.targets, func(target hub.Target) bool { return target.Name == was.Name })
		if at < 0 {
			continue
		}
		before, after := whole, whole
		if revisedBefore {
			before = was.Replicas
		}
		if revisedAfter {
			after = one.after.targets[at].Replicas
		}
		heldBy, err := f.tryRevision(ctx, one, template, after, revisedAfter)
		if err != nil {
			f.block(one, err)
			return
		}
		if heldBy == karmada.UndividedReplicas {
			after = whole
		}
		if before != after && heldBy != karmada.MemberReplicas {
			effect.Clusters = append(effect.Clusters, was.Name)
			effect.Replicas[was.Name] = Resize{From: before, To: after}
			effect.Destructive = effect.Destructive || after == 0
			changes = append(changes, fmt.Sprintf("%s from %d to %d", was.Name, before, after))
		}
	}
	if changes != nil {
		effect.Detail = strings.Join(changes, ", ")
		f.addWeighed(one, effect)
	}
}

// passesThroughZero reports whether Karmada resizes an object by the empty counts that its clusters have before it is first scheduled as a workload.
func (f *forecaster) passesThroughZero(one *object) bool {
	isGuarded := one.hooks.ours(opRevise) && f.isOn(karmada.ZeroReplicas)
	isClaimedLater := f.startsResizing(claims.Claim{Kind: one.Template().GVK(), Hook: opRevise})
	return !f.isWorkload(recordedSize(one.Binding)) && one.size.count > 0 && !isGuarded && !isClaimedLater
}

// keepsOwnCount reports whether Retain undoes any revision.
func keepsOwnCount(one *object, template *unstructured.Unstructured) bool {
	return template.GetLabels()[stamp.RetainReplicasLabel] == "true" && one.hooks.answeredAfter(opRetain)
}

var errZeroRefused = errors.New("Karmada would ask for 0 replicas, which the guard " + string(karmada.ZeroReplicas) + " refuses") //nolint:staticcheck // Karmada is a name.

// tryRevision runs ReviseReplica as the server would, and names the guard that leaves the template unchanged.
func (f *forecaster) tryRevision(ctx context.Context, one *object, template *unstructured.Unstructured, count int32, isRevised bool) (karmada.GuardName, error) {
	if !isRevised || !one.hooks.ours(opRevise) {
		return "", nil
	}
	// MemberReplicas is asked even if it is off, to name what it would have prevented.
	heldBy, err := f.withGuard(karmada.MemberReplicas).revise(ctx, template, count)
	if heldBy == karmada.ZeroReplicas {
		return "", errZeroRefused
	}
	if heldBy == karmada.MemberReplicas && !f.isOn(heldBy) && one.hooks.gained(opRevise) {
		f.add(Effect{Object: one.Template(), Type: Overwritten, Clusters: hub.Names(one.Spec.Clusters), Unknown: true,
			Detail: fmt.Sprintf("the template leaves the count to the member, and ReviseReplica writes %d", count)})
	}
	return heldBy, err
}
