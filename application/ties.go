package application

import (
	"context"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// These steps find what ties a workload to one cluster, and shows only beside the other objects.

// makeSingle leaves a placement that the user has stated.
func (one *item) makeSingle(reason string) {
	if one.placement.Mode == interpreter.PlacementDivided && annotation(one.given, interpreter.PlacementAnnotation) == "" {
		one.placement.Mode, one.placement.Reason = interpreter.PlacementSingle, reason
	}
}

// keepPeersTogether takes a StatefulSet for Single if a Service selects one of its pods by name.
// Its pods then find each other by their numbers, and each cluster would count from 0.
func (p *planner) keepPeersTogether(context.Context) {
	for _, one := range p.items {
		pod := jsonvalue.Read(one.given.Object).Get("spec", "selector", appsv1.StatefulSetPodNameLabel).Text()
		if one.whole == nil || kindOf(one.Ref) != serviceKind || !strings.Contains(pod, "-") {
			continue
		}
		set := p.statefulSet(one.Ref.Namespace, pod[:strings.LastIndex(pod, "-")])
		if set != nil {
			set.makeSingle("a Service selects one of its pods by name")
		}
	}
}

// keepWithData ties a workload to what is made in one cluster only, such as a database's Secret, and a lone one to its claim.
func (p *planner) keepWithData(context.Context) {
	for _, one := range p.items {
		if one.whole == nil || !one.runsPods() {
			continue
		}
		for _, need := range one.Needs {
			producer := p.loneProducerOf(need)
			if producer != nil && producer != one {
				one.makeSingle("it needs what " + nameOf(producer.Ref) + " makes")
				one.needsData = one.needsData || producer.placement.HoldsData
			}
		}
		isClaim := func(need Need) bool { return kindOf(need.ref()) == claimKind }
		one.needsData = one.needsData || (one.serves() && slices.ContainsFunc(one.Needs, isClaim))
		one.needsData = one.needsData && !one.isJob && p.existsOnce(one) && annotation(one.given, interpreter.HoldsDataAnnotation) != "false"
	}
}

// loneProducerOf returns nil if pods start without what they need, or can have it in every cluster.
func (p *planner) loneProducerOf(need Need) *item {
	wanted := identityOf(need.ref())
	producer, isProduced := p.producers[wanted]
	position, isKnown := p.byName[wanted]
	isSent := isKnown && p.items[position].whole != nil
	if need.Optional || isSent || !isProduced || p.items[producer].whole == nil || !p.existsOnce(p.items[producer]) {
		return nil
	}
	return p.items[producer]
}
