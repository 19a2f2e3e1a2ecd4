package application

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// existsOnce holds for what goes to one cluster: a Single object, and a workload with one replica.
func (p *planner) existsOnce(one *item) bool {
	if one.placement.Mode != interpreter.PlacementDivided {
		return one.placement.Mode == interpreter.PlacementSingle
	}
	autoscaler := p.autoscalerOf(one)
	if autoscaler != nil {
		return boundsOf(autoscaler.whole).maximum == 1
	}
	return one.hasSize && one.pods == 1
}

// heaviest returns "" if none of these clusters has a weight. Of several, it takes the first.
func (p *planner) heaviest(clusters []string) (found string) {
	for _, cluster := range clusters {
		if p.weights[cluster] > p.weights[found] {
			found = cluster
		}
	}
	return found
}

// chooseHome takes the cluster that has the most of what exists once, so that a new object joins the others. Data counts first.
func (p *planner) chooseHome(context.Context) {
	type rank struct{ data, objects int }
	ranks := map[string]rank{}
	// What can move says nothing of where the home has been.
	isSettled := map[string]bool{}
	for _, one := range p.items {
		if one.whole == nil || len(one.copies) != 1 || !p.existsOnce(one) {
			continue
		}
		cluster := one.holders()[0]
		own := ranks[cluster]
		own.objects++
		if one.isWithData() {
			own.data++
		}
		ranks[cluster] = own
		isSettled[cluster] = isSettled[cluster] || one.isWithData() || one.isJob
	}
	p.home = slices.MaxFunc(p.weighted.Names(), func(a, b string) int {
		return cmp.Or(cmp.Compare(ranks[a].data, ranks[b].data), cmp.Compare(ranks[a].objects, ranks[b].objects), cmp.Compare(p.weights[a], p.weights[b]))
	})
	p.unseen = p.findUnseen(isSettled[p.home])
}

// placeWorkloads places all but budgets, each autoscaler along with its workload, and each anchor before what follows it.
func (p *planner) placeWorkloads(ctx context.Context) {
	var visit func(*item)
	visit = func(one *item) {
		if one == nil || one.whole == nil || one.parts != nil || p.isBudget(one) || p.targetOf(one) != nil {
			return
		}
		visit(one.anchor)
		p.fail(one.given, p.place(ctx, one))
	}
	for _, one := range p.items {
		visit(one)
	}
}

func (p *planner) place(ctx context.Context, one *item) error {
	if one.isJob {
		isSettled, err := p.placeSentJob(ctx, one)
		if isSettled || err != nil {
			return err
		}
	}
	autoscaler := p.autoscalerOf(one)
	switch {
	case p.existsOnce(one):
		p.placeOnce(ctx, one)
	case one.placement.Mode == interpreter.PlacementReplicated:
		one.sendWhole("each cluster needs its own", p.weighted.Names()...)
	case autoscaler != nil:
		return p.divideAutoscaled(ctx, one, autoscaler)
	default:
		return p.divide(ctx, one)
	}
	return p.followWhole(ctx, one)
}

// siteOf returns the cluster in which an object that exists once belongs: with its claims, its anchor or the data
// that it operates, or else at home, for which isTied is false. The site is then "" if the data is in no cluster that has a weight.
func (p *planner) siteOf(one *item) (site string, isTied bool) {
	operated := p.heaviest(slices.Sorted(slices.Values(one.operatesIn)))
	switch {
	case len(one.claimsIn) > 0:
		return p.heaviest(one.claimsIn), true
	case one.anchor == nil && operated != "":
		return operated, true
	case one.anchor == nil:
		return p.home, false
	}
	site = p.heaviest(one.anchor.clusters())
	if site == "" && (p.allowsDataLoss || !one.needsData || !one.hasDataAnchor) {
		return p.home, false
	}
	return site, true
}

func (p *planner) placeOnce(ctx context.Context, one *item) {
	reason := "it has one replica"
	if one.placement.Mode == interpreter.PlacementSingle {
		reason = cmp.Or(one.placement.Reason, "it must exist once")
	}
	holders := one.holders()
	present := p.heaviest(holders)
	site, isTied := p.siteOf(one)
	holdsData := one.placement.HoldsData && !p.allowsDataLoss
	isAtRisk := one.isWithData() && !p.allowsDataLoss
	hasVolume := one.mountsData && p.hasMountedClaim(ctx, one)
	if len(one.claimsIn) > 0 && !hasVolume && !holdsData {
		// It is new to its claim, and would find an empty twin where it is.
		present = ""
	}
	canFollow := isTied && site != "" && !holdsData && !hasVolume
	switch {
	case canFollow || (!holdsData && slices.Contains(holders, site)):
		one.sendWhole(reason, site)
	case present != "":
		one.sendWhole(reason+", and stays where it is", present)
	case isAtRisk && len(holders) > 0 && (holdsData || hasVolume || site == ""):
		one.sendWhole("its data is in a cluster that has no weight")
	case site == "":
		one.sendWhole("it would start without its data")
		p.warnf(WarningNotStarted, one.Ref, "is not started, since the data that it needs is in no cluster with a weight: give that cluster one, or allow data loss")
	case isAtRisk && p.mayBeLost(ctx, one):
		one.sendWhole("it would start without its data")
		p.warnf(WarningNotStarted, one.Ref, "is in no observed cluster, and is not started empty, since %s may have its data: observe that cluster, or allow data loss",
			cmp.Or(p.unseen, "a lost cluster"))
	default:
		one.sendWhole(reason, site)
	}
}

// placeUsers takes what steers a workload, such as a canary, out of the clusters that lack the workload. There it would never be ready.
func (p *planner) placeUsers(context.Context) {
	for _, one := range p.items {
		if one.whole == nil || p.existsOnce(one) || one.runsPods() {
			continue
		}
		for _, workload := range p.follow(one.links, v1alpha1.RelationUses) {
			if workload.runsPods() {
				maps.DeleteFunc(one.parts, func(cluster string, _ part) bool { return !workload.isSentTo(cluster) })
				one.reason = "it follows " + nameOf(workload.Ref)
			}
		}
	}
}

// mayBeLost tells an object whose cluster has gone from a new one: there is a cluster that may have it, or the hub has seen it work.
func (p *planner) mayBeLost(ctx context.Context, one *item) bool {
	if p.unseen != "" {
		return true
	}
	if len(p.observed) == 0 || len(jsonvalue.Read(one.given.Object).Get("status").Object()) == 0 {
		return false
	}
	health, err := p.in.InterpretHealth(ctx, one.given)
	p.fail(one.given, unlessNoHook(err))
	return health.Healthy
}

// divide leaves out the clusters that would get no pod. Where one has had pods, they are then deleted only when the others' are ready.
func (p *planner) divide(ctx context.Context, one *item) error {
	isCounted, err := p.in.HookEnabled(ctx, one.whole.GroupVersionKind(), v1alpha1.InterpreterOperationReviseReplica)
	if err != nil {
		return err
	}
	whole, weights := one.whole, p.weights
	// A cluster without its pods would have calls unanswered, or objects that never become ready.
	hasEnough := int(one.pods) >= len(p.weighted.Names())
	isWantedEverywhere := (one.isOperator || (one.isCalled && hasEnough)) && isCounted && one.pods > 0
	isFilledIn := isWantedEverywhere && slices.ContainsFunc(p.weighted.Names(), func(cluster string) bool { return p.share(one, cluster, one.pods) == 0 })
	if isFilledIn {
		whole, weights, err = p.withPodInEach(ctx, one)
	}
	if err != nil {
		return err
	}
	parts, err := p.in.Divide(ctx, whole, weights, interpreter.ShareUnchanged())
	if err != nil {
		return err
	}
	one.reason, one.parts = "it is divided by the weights", make(map[string]part, len(parts))
	for cluster, obj := range parts {
		own := part{Unstructured: obj}
		// The share spares most parts a call of the hook. A custom kind's Divide may change the count, as to fit its schema.
		if isCounted && !isFilledIn && !one.isJob && kinds.IsKubernetesGroup(kindOf(one.Ref).Group) {
			own.pods = p.share(one, cluster, one.pods)
		}
		if own.pods == 0 && one.hasSize {
			own.pods, _, err = p.sizeOf(ctx, obj)
		}
		if err != nil {
			return err
		}
		if own.pods > 0 || one.pods == 0 {
			one.parts[cluster] = own
		}
	}
	if one.isJob {
		one.noteParts()
	}
	if len(one.parts) == 0 {
		p.warnf(WarningUnplaced, one.Ref, "goes to no cluster, since its Divide hook leaves out every one: check its counts")
	}
	return nil
}

// share is a cluster's part of this many of a workload's pods.
func (p *planner) share(one *item, cluster string, pods int32) int32 {
	return p.weighted.Share(cluster, pods, apportion.Tie{Namespace: one.Ref.Namespace, Name: one.Ref.Name})
}

// withPodInEach returns what to divide, and by which weights, so that each cluster gets a pod and its share of the rest.
// Only an operator is given more replicas than it has.
func (p *planner) withPodInEach(ctx context.Context, one *item) (whole *unstructured.Unstructured, weights map[string]int64, err error) {
	clusters := int32(min(len(p.weighted.Names()), math.MaxInt32))
	weights = map[string]int64{}
	for _, cluster := range p.weighted.Names() {
		weights[cluster] = 1 + int64(p.share(one, cluster, max(one.pods-clusters, 0)))
	}
	if !one.isOperator {
		return one.whole, weights, nil
	}
	whole, err = p.raised(ctx, one.whole, clusters, false)
	return whole, weights, err
}
