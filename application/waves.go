package application

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// A caller waits for all of a wave before the next, so a wave must hold nothing that needs a later one. Hooks
// name what an object needs to be created, but not that one workload calls another. So the waves are:
//
//	first    Namespaces and CRDs
//	then     what is ready without pods, each after what it needs
//	then     all workloads together, with their claims and autoscalers, and what their operators answer
//	then     what needs those, such as a webhook configuration that they do not maintain
//	last     what nothing needs, and may wait for anything, such as an Ingress or a budget

// An ordering gives each item its wave.
type ordering struct {
	*planner
	// before has, for each item, those that come in an earlier wave or in the same one.
	before [][]int
	// sequence has each item after all that comes before it.
	sequence []int
	waves    []int
	last     int
	// isNeeded has, for each item, whether another comes after it.
	isNeeded []bool
}

var (
	claimKind   = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	gatewayKind = schema.GroupKind{Group: "gateway.networking.k8s.io", Kind: "Gateway"}
)

func isFirst(one *item) bool { return kindOf(one.Ref) == namespaceKind || kindOf(one.Ref) == crdKind }

func (p *planner) order(ctx context.Context) *ordering {
	o := &ordering{planner: p, before: make([][]int, len(p.items)), waves: make([]int, len(p.items)), isNeeded: make([]bool, len(p.items))}
	for i, one := range p.items {
		o.before[i] = o.predecessors(one)
		for _, other := range o.before[i] {
			o.isNeeded[other] = true
		}
	}
	groups := groupCycles(len(p.items), func(i int) []int { return o.before[i] })
	for _, group := range groups {
		o.sequence = append(o.sequence, group...)
		o.warnOfCycle(group)
	}
	// The first round finds the wave in which the workloads can start, and the second moves them there.
	o.assign(groups, 0)
	o.assign(groups, o.workloadsWave())
	o.postpone(ctx)
	return o
}

func (o *ordering) predecessors(one *item) (before []int) {
	if isFirst(one) {
		return nil
	}
	for _, out := range one.links {
		other := o.items[out.to]
		switch out.relation {
		case v1alpha1.RelationSelects, v1alpha1.RelationProduces:
			continue
		case v1alpha1.RelationCalls:
			// The API server calls a webhook at once, so its pods must be ready.
			if extendsAPIServer(one) {
				before = append(before, selectedBy(other)...)
			}
		case v1alpha1.RelationScales, v1alpha1.RelationUses:
		}
		before = append(before, out.to)
		if out.relation == "" {
			before = append(before, other.bindings...)
		}
	}
	return before
}

func selectedBy(service *item) (selected []int) {
	for _, out := range service.links {
		if out.relation == v1alpha1.RelationSelects {
			selected = append(selected, out.to)
		}
	}
	return selected
}

// bindingsOf returns what grants an account something, as a RoleBinding does. Any other item has none.
func bindingsOf(account *item) (bindings []int) {
	if kindOf(account.Ref) != accountKind {
		return nil
	}
	for _, in := range account.linkedFrom {
		if in.relation == v1alpha1.RelationUses {
			bindings = append(bindings, in.to)
		}
	}
	return bindings
}

func (o *ordering) warnOfCycle(group []int) {
	if len(group) == 1 {
		return
	}
	var others []string
	for _, i := range group[1:] {
		others = append(others, nameOf(o.items[i].Ref))
	}
	o.warnf(WarningCycle, o.items[group[0]].Ref, "and %s need each other, so they are applied together: check their references", strings.Join(others, ", "))
}

// awaitsPods holds for what may become ready only beside the application's own pods: a claim, and an object whose operator is among them.
func (o *ordering) awaitsPods(one *item) bool {
	_, isDefinedHere := o.definers[kindOf(one.Ref)]
	return isDefinedHere || kindOf(one.Ref) == claimKind
}

// assign gives each group the earliest wave that it can have, and none before floor to what involves pods.
func (o *ordering) assign(groups [][]int, floor int) {
	const unassigned = -1
	for i := range o.waves {
		o.waves[i] = unassigned
	}
	for _, group := range groups {
		wave := 0
		for _, i := range group {
			wave = max(wave, o.earliest(i, floor))
		}
		for _, i := range group {
			o.waves[i] = wave
		}
		o.last = max(o.last, wave)
	}
}

func (o *ordering) earliest(i, floor int) int {
	one := o.items[i]
	if isFirst(one) {
		return 0
	}
	wave := 1
	// A Service's load balancer may be one of the workloads.
	if one.runsPods() || o.awaitsPods(one) || one.has(v1alpha1.RelationSelects) {
		wave = max(wave, floor)
	}
	isMaintained := slices.ContainsFunc(o.before[i], func(other int) bool { return o.maintains(o.items[other], one) })
	for _, other := range o.before[i] {
		if isMaintained || o.awaitsPods(o.items[other]) || o.mayAwait(o.items[other], one) {
			wave = max(wave, o.waves[other])
		} else {
			wave = max(wave, o.waves[other]+1)
		}
	}
	return wave
}

// mayAwait reports whether what comes first may become ready only once the next is there too.
func (o *ordering) mayAwait(first, next *item) bool {
	// A workload may leave its count to its autoscaler.
	isScaled := o.targetOf(next) == first
	// A certificate's challenge may be answered through the Gateway that it is for.
	isChallenged := kindOf(next.Ref) == gatewayKind && first.has(v1alpha1.RelationProduces)
	return isScaled || isChallenged || first.owner == next
}

// workloadsWave is the latest wave of a workload that comes after no other.
func (o *ordering) workloadsWave() (wave int) {
	followsPods := make([]bool, len(o.items))
	for _, i := range o.sequence {
		followsPods[i] = slices.ContainsFunc(o.before[i], func(other int) bool { return followsPods[other] || o.items[other].runsPods() })
		if o.items[i].runsPods() && !followsPods[i] {
			wave = max(wave, o.waves[i])
		}
	}
	return wave
}

// postpone moves to the last wave what has a health and holds up nothing but would, if it were waited for.
func (o *ordering) postpone(ctx context.Context) {
	for i, one := range o.items {
		// Pods find each other by their Services.
		isOfPods := one.runsPods() || kindOf(one.Ref) == serviceKind
		isAwaited := slices.ContainsFunc(o.before[i], func(other int) bool { return o.mayAwait(o.items[other], one) })
		if o.isNeeded[i] || isFirst(one) || isOfPods || isAwaited {
			continue
		}
		if o.hasHealth(ctx, one) {
			o.waves[i] = o.last
		}
	}
}

// waveOfClaim is that of its first consumer in a cluster, since it may be bound only then. isUsed is false if it has none but jobs, which may not start for long.
func (o *ordering) waveOfClaim(claim *item, cluster string) (wave int, isUsed bool) {
	wave = o.last
	for _, in := range claim.linkedFrom {
		consumer := o.items[in.to]
		if consumer.runsIn(cluster) && (consumer.serves() || consumer.isJob) {
			wave, isUsed = min(wave, o.waves[in.to]), isUsed || consumer.serves()
		}
	}
	return wave, isUsed
}

// applying returns a cluster's waves.
func (o *ordering) applying(ctx context.Context, cluster string) Steps {
	steps := Steps{unawaited: map[identity]bool{}}
	waves := make([][]*unstructured.Unstructured, o.last+1)
	for _, i := range o.sequence {
		one, wave := o.items[i], o.waves[i]
		own, isSent := one.parts[cluster]
		if !isSent {
			continue
		}
		isAwaited := true
		switch {
		case one.Ref.Kind == claimKind.Kind:
			wave, isAwaited = o.waveOfClaim(one, cluster)
		case one.isJob:
			isAwaited = o.isNeeded[i] && o.weights[cluster] > 0
		case o.isBudget(one):
			// Its workloads are awaited. It may ask for more pods than they have, as of one that is stopped.
			isAwaited = false
		case o.targetOf(one) != nil:
			isAwaited = o.isBelowMinimum(ctx, o.targetOf(one), cluster)
		}
		if !isAwaited {
			steps.unawaited[identityOf(one.Ref)] = true
		}
		waves[wave] = append(waves[wave], own.Unstructured)
	}
	steps.Apply = withoutEmpty(waves)
	return steps
}

// leaving sorts the copies of which a cluster gets no part. Those that are deleted go in the reverse order of applying.
func (o *ordering) leaving(cluster string, isKept map[*item]bool) (kept []*unstructured.Unstructured, deleted [][]*unstructured.Unstructured) {
	if len(o.observed[cluster]) == 0 {
		return nil, nil
	}
	waves := make([][]*unstructured.Unstructured, o.last+1)
	for _, i := range o.sequence {
		one := o.items[i]
		switch {
		case one.isSentTo(cluster) || one.copies[cluster] == nil:
		case isKept[one]:
			kept = append(kept, one.copies[cluster])
		default:
			waves[o.waves[i]] = append(waves[o.waves[i]], one.copies[cluster])
		}
	}
	for _, wave := range waves {
		slices.Reverse(wave)
	}
	slices.Reverse(waves)
	return kept, withoutEmpty(waves)
}

func withoutEmpty(waves [][]*unstructured.Unstructured) [][]*unstructured.Unstructured {
	return slices.DeleteFunc(waves, func(wave []*unstructured.Unstructured) bool { return wave == nil })
}
