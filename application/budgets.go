package application

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// isBudget holds for what is divided along with the pods that it selects.
func (p *planner) isBudget(one *item) bool {
	return one.placement.Mode == interpreter.PlacementDivided && !one.runsPods() && len(p.follow(one.links, v1alpha1.RelationSelects)) > 0
}

func (p *planner) placeBudgets(ctx context.Context) {
	for _, one := range p.items {
		if one.whole != nil && p.isBudget(one) {
			p.fail(one.given, p.placeBudget(ctx, one))
		}
	}
}

// claimOnBudget ranks the workloads that one budget selects. A CronJob often has the
// labels of the Deployment or the database that it serves, and must not take their budget.
func claimOnBudget(workload *item) int {
	rising := []interpreter.PlacementMode{interpreter.PlacementSingle, interpreter.PlacementReplicated, interpreter.PlacementDivided}
	switch {
	case !workload.serves():
		return -1
	case workload.placement.HoldsData:
		return len(rising)
	default:
		return slices.Index(rising, workload.placement.Mode)
	}
}

func (p *planner) placeBudget(ctx context.Context, budget *item) error {
	selected := p.follow(budget.links, v1alpha1.RelationSelects)
	leader := slices.MaxFunc(selected, func(a, b *item) int { return cmp.Compare(claimOnBudget(a), claimOnBudget(b)) })
	pods, total := p.podsUnder(budget)
	if leader.placement.Mode != interpreter.PlacementDivided || len(pods) == 0 {
		budget.sendWhole("it follows "+nameOf(leader.Ref), leader.clusters()...)
		return nil
	}
	parts, err := p.in.Divide(ctx, budget.whole, pods, interpreter.ShareUnchanged(), interpreter.TieKey(leader.Ref.Name))
	if err != nil {
		return err
	}
	budget.reason, budget.parts = "it is divided with "+nameOf(leader.Ref), map[string]part{}
	allowsEviction := protectedBy(budget.whole, total) < total
	var protected int64
	for cluster, obj := range parts {
		if allowsEviction && protectedBy(obj, pods[cluster]) >= pods[cluster] {
			obj = edited(obj, pods[cluster]-1, "spec", "minAvailable")
		}
		protected += protectedBy(obj, pods[cluster])
		budget.parts[cluster] = part{Unstructured: obj}
	}
	wanted := protectedBy(budget.whole, total)
	if protected < wanted {
		p.warnf(WarningBudgetWeakened, budget.Ref, "protects %d pods in all, not %d, so that each cluster can evict one: add replicas, or use fewer clusters", protected, wanted)
	}
	return nil
}

// podsUnder counts the pods that a budget selects: in each cluster that has some, and if they were not divided.
func (p *planner) podsUnder(budget *item) (byCluster map[string]int64, total int64) {
	byCluster = map[string]int64{}
	for _, workload := range p.backendsOf(budget) {
		for cluster, own := range workload.parts {
			if own.pods > 0 {
				byCluster[cluster] += int64(own.pods)
			}
		}
		pods := workload.pods
		autoscaler := p.autoscalerOf(workload)
		if autoscaler != nil {
			pods = max(pods, boundsOf(autoscaler.whole).minimum)
		}
		total += int64(pods)
	}
	return byCluster, total
}

// protectedBy says how many of its pods a budget keeps from eviction. It rounds a percentage up, as Kubernetes does.
func protectedBy(budget *unstructured.Unstructured, pods int64) int64 {
	spec := jsonvalue.Read(budget.Object).Get("spec")
	scaled := func(field jsonvalue.Field) int64 {
		value := jsonvalue.As[intstr.IntOrString](field)
		number, _ := intstr.GetScaledValueFromIntOrPercent(&value, int(pods), true) // The API server refuses what this cannot read.
		return int64(number)
	}
	if spec.Get("maxUnavailable").Exists() {
		return max(pods-scaled(spec.Get("maxUnavailable")), 0)
	}
	return min(scaled(spec.Get("minAvailable")), pods)
}
