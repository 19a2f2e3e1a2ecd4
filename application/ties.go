package application

import (
	"cmp"
	"context"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// These steps find what ties a workload to one cluster, and shows only beside the other objects.

// dataAnnotation names, on each copy of a claim, the cluster in which its workloads run. The other copies are empty.
const dataAnnotation = "kinterpret/data-in"

// makeSingle leaves a placement that the user has stated.
func (one *item) makeSingle(reason string) {
	if one.placement.Mode != interpreter.PlacementSingle && annotation(one.given, interpreter.PlacementAnnotation) == "" {
		one.placement.Mode, one.placement.Reason = interpreter.PlacementSingle, reason
	}
}

// forgoesData holds if the user has said that losing its data does no harm.
func (one *item) forgoesData() bool {
	return annotation(one.given, interpreter.HoldsDataAnnotation) == "false"
}

// keepPeersTogether takes a StatefulSet for Single if a Service selects one of its pods by name.
// Its pods then find each other by their numbers, and each cluster would count from 0.
func (p *planner) keepPeersTogether(context.Context) {
	for _, one := range p.items {
		set := p.setOfPeer(one)
		if set != nil && set.placement.Mode == interpreter.PlacementDivided {
			set.makeSingle("a Service selects one of its pods by name")
		}
	}
}

// setOfPeer returns the StatefulSet of which a Service selects one pod by name, or nil.
func (p *planner) setOfPeer(service *item) *item {
	pod := jsonvalue.Read(service.given.Object).Get("spec", "selector", appsv1.StatefulSetPodNameLabel).Text()
	if service.whole == nil || kindOf(service.Ref) != serviceKind || !strings.Contains(pod, "-") {
		return nil
	}
	return p.statefulSet(service.Ref.Namespace, pod[:strings.LastIndex(pod, "-")])
}

// tie finds each object's anchor and claims. What it depends on comes first, since a tie makes that Single in turn.
func (p *planner) tie(ctx context.Context) {
	isSeen := map[*item]bool{}
	// In a cycle, one has to come before what it depends on. It is tied again if that then becomes Single.
	dependents := map[*item][]*item{}
	var visit, settle func(*item)
	settle = func(one *item) {
		p.tieOne(ctx, one)
		for _, dependent := range dependents[one] {
			if p.existsOnce(one) && !p.existsOnce(dependent) && dependent.anchor == nil {
				settle(dependent)
			}
		}
	}
	visit = func(one *item) {
		if one.whole == nil || isSeen[one] {
			return
		}
		isSeen[one] = true
		others := append(p.supportsOf(ctx, one), one.callees...)
		for _, other := range others {
			visit(other)
		}
		settle(one)
		for _, other := range others {
			dependents[other] = append(dependents[other], one)
		}
	}
	// Where a cycle is entered decides who follows whom.
	for _, one := range sortedByName(p.items) {
		visit(one)
	}
}

// tieOne decides whether one object is Single, and whether it needs data.
func (p *planner) tieOne(ctx context.Context, one *item) {
	p.tieToAnchor(one, p.supportsOf(ctx, one))
	one.hasDataAnchor = one.anchor != nil && one.anchor.isWithData()
	// An address does not say that the caller cannot do without. So it yields to a need, and keeps nothing from starting elsewhere.
	// A database is there for the callers of all clusters. To follow it would take the weights from nearly every workload.
	if one.anchor == nil {
		p.tieToAnchor(one, slices.DeleteFunc(slices.Clone(one.callees), (*item).isWithData))
	}
	p.tieToClaims(one)
	one.needsData = p.existsOnce(one) && !one.forgoesData() && (one.mountsData || one.hasDataAnchor)
}

// noteOperators tells each operator that objects wait for it, and where they hold data.
func (p *planner) noteOperators(ctx context.Context) {
	for _, one := range p.items {
		if one.whole == nil {
			continue
		}
		for _, operator := range p.awaitedOperators(ctx, one) {
			operator.isOperator = true
			if one.placement.HoldsData {
				operator.operatesIn = append(operator.operatesIn, one.holders()...)
			}
		}
	}
}

func (one *item) isWithData() bool { return one.placement.HoldsData || one.needsData }

// supportsOf returns the objects that must be in one's own cluster for it to work.
func (p *planner) supportsOf(ctx context.Context, one *item) (supports []*item) {
	// A budget follows its pods alone.
	if p.isBudget(one) {
		return nil
	}
	autoscaler := p.autoscalerOf(one)
	if autoscaler != nil {
		supports = p.supportsOf(ctx, autoscaler)
	}
	if one.runsPods() || one.placement.Mode == interpreter.PlacementSingle {
		for _, need := range one.Needs {
			supports = append(supports, p.supplierOf(need))
		}
		supports = append(supports, p.follow(one.links, v1alpha1.RelationUses)...)
		supports = append(supports, one.owner)
	}
	// Of several that may write it, any can be the one that it waits for.
	supports = append(supports, p.awaitedOperators(ctx, one)...)
	return slices.DeleteFunc(supports, func(other *item) bool { return other == nil || other == one || other.whole == nil })
}

// awaitedOperators are none for an object without health, which holds up nothing where no operator runs.
func (p *planner) awaitedOperators(ctx context.Context, one *item) []*item {
	operators := p.operatorsOf(one)
	if len(operators) == 0 || !p.hasHealth(ctx, one) {
		return nil
	}
	return operators
}

// supplierOf returns the application's object that is needed, or that makes what is. It is nil if pods start without.
func (p *planner) supplierOf(need Need) *item {
	wanted := identityOf(need.ref())
	position, isKnown := p.byName[wanted]
	producer, isProduced := p.producers[wanted]
	switch {
	case need.Optional || need.Name == "":
		return nil
	case isKnown && p.items[position].whole != nil:
		return p.items[position]
	case isProduced:
		return p.items[producer]
	case wanted.kind == claimKind:
		return p.setOfClaim(need.ref())
	default:
		return nil
	}
}

// ownerOf returns what gathers a workload by its labels, as a Kafka does its node pools, or nil. Neither runs without the other.
func (p *planner) ownerOf(workload *item) *item {
	if !workload.runsPods() {
		return nil
	}
	gathers := func(need Need) bool { return need.Name == "" && kindOf(need.ref()) == kindOf(workload.Ref) }
	for _, other := range p.follow(workload.linkedFrom, "") {
		if slices.ContainsFunc(other.Needs, gathers) {
			return other
		}
	}
	return nil
}

// tieToAnchor prefers an anchor with data, which cannot move.
func (p *planner) tieToAnchor(one *item, supports []*item) {
	for _, other := range supports {
		isBetter := one.anchor == nil || (other.isWithData() && !one.anchor.isWithData())
		if !isBetter || !p.existsOnce(other) {
			continue
		}
		closesCycle := one.isAnchor && other.leadsTo(one)
		if !closesCycle {
			one.anchor = other
		}
	}
	if one.anchor != nil {
		one.anchor.isAnchor = true
		one.makeSingle("it works only beside " + nameOf(one.anchor.Ref))
	}
}

// leadsTo follows the anchors, among which there must be no cycle.
func (one *item) leadsTo(other *item) bool {
	return one == other || (one.anchor != nil && one.anchor.leadsTo(other))
}

// tieToClaims keeps a workload with a claim whose data is in one cluster, whatever its count becomes.
func (p *planner) tieToClaims(one *item) {
	if !one.runsPods() || one.forgoesData() {
		return
	}
	mountsData := false
	for _, need := range one.Needs {
		if !isForClaim(need) {
			continue
		}
		position, isKnown := p.byName[identityOf(need.ref())]
		if isKnown && p.items[position].forgoesData() {
			continue
		}
		mountsData = true
		if isKnown && !p.allowsDataLoss {
			one.claimsIn = append(one.claimsIn, p.items[position].dataIn()...)
		}
	}
	isStopped := one.hasSize && one.pods == 0 && p.autoscalerOf(one) == nil
	// One that was divided before it was stopped has data in each of its clusters.
	wasDivided := len(one.copies) > 1
	if len(one.claimsIn) > 0 || (mountsData && isStopped && !wasDivided) {
		one.makeSingle("the data of its claim is in one cluster")
	}
	// A job's own copy says where it has run.
	one.mountsData = mountsData && p.existsOnce(one) && (!one.isJob || len(one.claimsIn) > 0)
}

// hasMountedClaim asks the copies, which may be older than the template.
func (p *planner) hasMountedClaim(ctx context.Context, one *item) bool {
	for _, observed := range one.copies {
		linked, err := Link(ctx, p.in, observed)
		p.fail(observed, err)
		if slices.ContainsFunc(linked.Needs, isForClaim) {
			return true
		}
	}
	return false
}

func isForClaim(need Need) bool { return kindOf(need.ref()) == claimKind }

// dataIn returns the clusters that a claim's copies name. They differ only once a lost cluster is back.
func (claim *item) dataIn() (clusters []string) {
	for _, observed := range claim.copies {
		clusters = append(clusters, annotation(observed, dataAnnotation))
	}
	slices.Sort(clusters)
	return slices.DeleteFunc(slices.Compact(clusters), func(cluster string) bool { return cluster == "" })
}

// noteData writes on each claim where its data is, so that this is known also when its workload has changed or gone.
func (p *planner) noteData(context.Context) {
	for _, claim := range p.items {
		if claim.whole == nil || kindOf(claim.Ref) != claimKind || claim.forgoesData() {
			continue
		}
		site := p.siteOfData(claim)
		if site == "" {
			continue
		}
		noted := annotated(claim.whole, dataAnnotation, site)
		for cluster := range claim.parts {
			claim.parts[cluster] = part{Unstructured: noted}
		}
	}
}

// siteOfData is "" for a claim that is not used yet, or that a workload mounts in several clusters.
func (p *planner) siteOfData(claim *item) string {
	var used []string
	for _, user := range p.follow(claim.linkedFrom, "") {
		if user.runsPods() && !p.existsOnce(user) {
			return ""
		}
		if user.mountsData && !user.isJob {
			used = append(used, user.clusters()...)
		}
	}
	slices.Sort(used)
	noted := claim.dataIn()
	// Workloads that were sent before the note may be in different clusters. The note then stays as it is.
	confirmed := slices.DeleteFunc(slices.Clone(noted), func(cluster string) bool { return !slices.Contains(used, cluster) })
	return cmp.Or(slices.Concat(confirmed, used, noted)...)
}
