package application

import (
	"context"
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// protectSizes keeps what holds data from shrinking.
func (p *planner) protectSizes(ctx context.Context) {
	for _, one := range p.items {
		if p.allowsDataLoss || !one.placement.HoldsData || !one.hasSize || one.isJob || p.autoscalerOf(one) != nil {
			continue
		}
		for _, cluster := range one.clusters() {
			p.fail(one.given, p.protectSize(ctx, one, cluster))
		}
	}
}

func (p *planner) protectSize(ctx context.Context, one *item, cluster string) error {
	own := one.parts[cluster]
	if one.copies[cluster] == nil {
		return nil
	}
	present, _, err := p.sizeOf(ctx, one.copies[cluster])
	if err != nil || present <= own.pods {
		return err
	}
	resized, err := p.reviser(ctx, own.Unstructured)(present)
	if errors.Is(err, interpreter.ErrNoHook) {
		// It cannot be given its present size, so its copy is kept as it is.
		delete(one.parts, cluster)
		return nil
	}
	one.parts[cluster] = part{resized, present}
	p.warnf(WarningDataKept, one.Ref, "holds data, so it keeps %d replicas in %s, not %d: to shrink it, allow data loss", present, cluster, own.pods)
	return err
}

// kept returns the items whose copies stay in a cluster that gets no part of them.
func (p *planner) kept(ctx context.Context, cluster string) map[*item]bool {
	k := keeper{planner: p, cluster: cluster, isKept: map[*item]bool{}}
	if len(p.observed[cluster]) == 0 {
		return k.isKept
	}
	for _, one := range p.items {
		observed := one.copies[cluster]
		_, isSent := one.parts[cluster]
		if isSent {
			k.keepRemovedFor(ctx, one)
		}
		switch {
		case observed == nil:
		case k.isInUse(one):
			k.keep(ctx, one)
		case one.needsData && len(one.parts) == 0:
			p.warnf(WarningDataKept, one.Ref, "needs the data in %s, so it stays there as it is: move the data, and then allow data loss", cluster)
			k.keep(ctx, one)
		case isSent && one.isJob && p.weights[cluster] == 0:
			k.keepWhatItNeeds(ctx, one)
		case !isSent && !p.allowsDataLoss && p.holdsData(ctx, one, observed):
			p.warnf(WarningDataKept, one.Ref, "holds data, so it stays in %s as it is: move the data, and then allow data loss", cluster)
			k.keep(ctx, one)
		}
	}
	return k.isKept
}

// holdsData also asks about the copy, which may have claims that the template has lost.
func (p *planner) holdsData(ctx context.Context, one *item, observed *unstructured.Unstructured) bool {
	if one.placement.HoldsData {
		return true
	}
	placement, err := p.in.InterpretPlacement(ctx, observed)
	p.fail(observed, unlessNoHook(err))
	return placement.HoldsData
}

// A keeper collects what stays in one cluster.
type keeper struct {
	*planner
	cluster string
	isKept  map[*item]bool
}

func (k keeper) keep(ctx context.Context, one *item) {
	if one.copies[k.cluster] == nil || k.isKept[one] {
		return
	}
	k.isKept[one] = true
	k.keepWhatItNeeds(ctx, one)
}

// keepRemovedFor keeps what the application no longer lists, if an object that is sent makes it, would go with it, or needs it for its data.
func (k keeper) keepRemovedFor(ctx context.Context, sent *item) {
	for _, out := range sent.links {
		other := k.items[out.to]
		isForData := sent.placement.HoldsData && !k.allowsDataLoss && out.leadsToSupport()
		if other.whole == nil && (isForData || isFirst(other) || out.relation == v1alpha1.RelationProduces) {
			k.keep(ctx, other)
		}
	}
}

// isInUse holds for a claim that a StatefulSet in this cluster has made. Its name is that of the template, the set and a number.
func (k keeper) isInUse(claim *item) bool {
	if claim.whole != nil || kindOf(claim.Ref) != claimKind {
		return false
	}
	words := strings.Split(claim.Ref.Name, "-")
	for start := 1; start < len(words)-1; start++ {
		set := k.statefulSet(claim.Ref.Namespace, strings.Join(words[start:len(words)-1], "-"))
		if set != nil && set.runsIn(k.cluster) {
			return true
		}
	}
	return false
}

// keepWhatItNeeds goes by the copy, which may be older than the template and need other things.
func (k keeper) keepWhatItNeeds(ctx context.Context, one *item) {
	observed := one.copies[k.cluster]
	linked, err := Link(ctx, k.in, observed)
	k.fail(observed, err)
	for _, out := range append(k.needed(&linked), k.related(&linked)...) {
		if out.leadsToSupport() {
			k.keep(ctx, k.items[out.to])
		}
	}
	// Its pods also need their Services, budgets and autoscalers, and an account its bindings.
	for _, in := range one.linkedFrom {
		isOfItsPods := in.relation == v1alpha1.RelationSelects || in.relation == v1alpha1.RelationScales
		if isOfItsPods {
			k.keep(ctx, k.items[in.to])
		}
	}
	for _, binding := range bindingsOf(one) {
		k.keep(ctx, k.items[binding])
	}
}
