package application

import (
	"cmp"
	"context"
	"slices"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/apportion"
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
	for _, one := range p.items {
		if one.whole == nil || len(one.copies) != 1 || !p.existsOnce(one) {
			continue
		}
		own := ranks[one.holders()[0]]
		own.objects++
		if one.placement.HoldsData {
			own.data++
		}
		ranks[one.holders()[0]] = own
	}
	p.home = slices.MaxFunc(p.weighted.Names(), func(a, b string) int {
		return cmp.Or(cmp.Compare(ranks[a].data, ranks[b].data), cmp.Compare(ranks[a].objects, ranks[b].objects), cmp.Compare(p.weights[a], p.weights[b]))
	})
	p.unseen = p.findUnseen(ranks[p.home].objects > 0)
}

// placeWorkloads places all but budgets, and each autoscaler along with its workload.
func (p *planner) placeWorkloads(ctx context.Context) {
	for _, one := range p.items {
		if one.whole == nil || p.isBudget(one) || p.targetOf(one) != nil {
			continue
		}
		p.fail(one.given, p.place(ctx, one))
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

func (p *planner) placeOnce(ctx context.Context, one *item) {
	reason := "it has one replica"
	if one.placement.Mode == interpreter.PlacementSingle {
		reason = cmp.Or(one.placement.Reason, "it must exist once")
	}
	holders := one.holders()
	present := p.heaviest(holders)
	holdsData := one.placement.HoldsData && !p.allowsDataLoss
	isAtRisk := holdsData || (one.needsData && !p.allowsDataLoss)
	switch {
	case !holdsData && slices.Contains(holders, p.home):
		one.sendWhole(reason, p.home)
	case present != "":
		one.sendWhole(reason+", and stays where it is", present)
	case isAtRisk && len(holders) > 0:
		one.sendWhole("its data is in a cluster that has no weight")
	case isAtRisk && p.mayBeLost(ctx, one):
		one.sendWhole("it would start without its data")
		p.warnf(WarningNotStarted, one.Ref, "is in no observed cluster, and is not started empty, since %s may have its data: observe that cluster, or allow data loss",
			cmp.Or(p.unseen, "a lost cluster"))
	default:
		one.sendWhole(reason, p.home)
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
	parts, err := p.in.Divide(ctx, one.whole, p.weights, interpreter.ShareUnchanged())
	if err != nil {
		return err
	}
	isCounted, err := p.in.HookEnabled(ctx, one.whole.GroupVersionKind(), v1alpha1.InterpreterOperationReviseReplica)
	if err != nil {
		return err
	}
	one.reason, one.parts = "it is divided by the weights", make(map[string]part, len(parts))
	for cluster, obj := range parts {
		own := part{Unstructured: obj}
		// The share spares most parts a call of the hook.
		if isCounted && !one.isJob {
			own.pods = p.weighted.Share(cluster, one.pods, apportion.Tie{Namespace: one.Ref.Namespace, Name: one.Ref.Name})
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
