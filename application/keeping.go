package application

import (
	"cmp"
	"context"
	"errors"
	"slices"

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
	if err != nil {
		return err
	}
	if present <= own.pods {
		return p.protectComponents(ctx, one, cluster)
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

// protectComponents keeps a copy as it is if one of its components would shrink, though others make up for that.
func (p *planner) protectComponents(ctx context.Context, one *item, cluster string) error {
	present, presentErr := p.in.GetComponents(ctx, one.copies[cluster])
	wanted, wantedErr := p.in.GetComponents(ctx, one.parts[cluster].Unstructured)
	replicas := map[string]int32{}
	for _, component := range wanted {
		replicas[component.Name] = component.Replicas
	}
	for _, component := range present {
		if replicas[component.Name] < component.Replicas {
			delete(one.parts, cluster)
		}
	}
	return unlessNoHook(cmp.Or(presentErr, wantedErr))
}

// kept returns the items whose copies stay in a cluster that gets no part of them.
func (p *planner) kept(ctx context.Context, cluster string) map[*item]bool {
	k := keeper{planner: p, cluster: cluster, isKept: map[*item]bool{}}
	if len(p.observed[cluster]) == 0 {
		return k.isKept
	}
	for _, one := range p.items {
		observed := one.copies[cluster]
		isSent := one.isSentTo(cluster)
		if isSent {
			k.keepRemovedFor(ctx, one)
		}
		if isSent && one.placement.HoldsData && !p.allowsDataLoss {
			k.keepOperators(ctx, one)
		}
		switch {
		case observed == nil:
		case k.isInUse(one):
			k.keep(ctx, one)
		case one.needsData && !one.placement.HoldsData && len(one.parts) == 0:
			p.warnf(WarningDataKept, one.Ref, "needs data that is in no cluster with a weight, so it stays in %s as it is: move the data, and then allow data loss", cluster)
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

// keepOperators keeps what runs an object, as a database's operator does.
func (k keeper) keepOperators(ctx context.Context, one *item) {
	for _, operator := range k.operatorsOf(one) {
		if !operator.isSentTo(k.cluster) {
			k.keep(ctx, operator)
		}
	}
}

// isInUse holds for a claim that a StatefulSet in this cluster has made.
func (k keeper) isInUse(claim *item) bool {
	if claim.whole != nil || kindOf(claim.Ref) != claimKind {
		return false
	}
	set := k.setOfClaim(claim.Ref)
	return set != nil && set.runsIn(k.cluster)
}

// keepWhatItNeeds goes by the copy, which may be older than the template and need other things.
func (k keeper) keepWhatItNeeds(ctx context.Context, one *item) {
	observed := one.copies[k.cluster]
	linked, err := Link(ctx, k.in, observed)
	k.fail(observed, err)
	for _, out := range append(k.needed(&linked), k.related(&linked)...) {
		if out.leadsToSupport() || out.relation == v1alpha1.RelationProduces {
			k.keep(ctx, k.items[out.to])
		}
	}
	k.keepOperators(ctx, one)
	// Its pods also need their Services, budgets, autoscalers and what else steers them, and an account its bindings.
	for _, in := range one.linkedFrom {
		isSteering := in.relation == v1alpha1.RelationUses && one.runsPods()
		if isSteering || in.relation == v1alpha1.RelationSelects || in.relation == v1alpha1.RelationScales {
			k.keep(ctx, k.items[in.to])
		}
		if in.relation == v1alpha1.RelationSelects && one.serves() {
			k.keepCallers(ctx, k.items[in.to])
		}
	}
	for _, binding := range one.bindings {
		k.keep(ctx, k.items[binding])
	}
}

// keepCallers keeps the ways in to a Service whose pods stay, such as an Ingress.
func (k keeper) keepCallers(ctx context.Context, service *item) {
	if service.copies[k.cluster] == nil {
		return
	}
	isOther := func(called *item) bool { return called != service }
	for _, caller := range k.follow(service.linkedFrom, v1alpha1.RelationCalls) {
		// A webhook of which some Service has gone would make the API server refuse requests.
		mayBreak := extendsAPIServer(caller) && slices.ContainsFunc(k.follow(caller.links, v1alpha1.RelationCalls), isOther)
		if !mayBreak {
			k.keep(ctx, caller)
		}
	}
}
