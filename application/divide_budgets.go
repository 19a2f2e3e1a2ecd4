package application

import (
	"context"
	"errors"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

var budgetKind = schema.GroupKind{Group: "policy", Kind: "PodDisruptionBudget"}

// finishBudgets places each budget with a workload whose pods it selects.
func (d *Divider) finishBudgets(ctx context.Context, divisions []*Division) error {
	pods := newPodIndex()
	var workloads []*Division
	for _, one := range divisions {
		for _, labels := range one.podLabels {
			pods.add(len(workloads), one.namespace, labels)
			workloads = append(workloads, one)
		}
	}
	var errs []error
	for _, one := range divisions {
		if one.follower == nil || one.kind != budgetKind {
			continue
		}
		selector := jsonvalue.As[*metav1.LabelSelector](jsonvalue.Read(one.follower.Object).Get("spec", "selector"))
		var leader *Division
		for _, number := range pods.matching(one.namespace, selector) {
			if leader == nil || claimOnBudget(workloads[number]) > claimOnBudget(leader) {
				leader = workloads[number]
			}
		}
		errs = append(errs, d.fault(one, d.follow(ctx, one, leader)))
	}
	return errors.Join(errs...)
}

// claimOnBudget ranks the workloads that one budget selects. A CronJob often has the
// labels of the Deployment or the database that it serves, and must not take their budget.
func claimOnBudget(workload *Division) int {
	rising := []interpreter.PlacementMode{interpreter.PlacementSingle, interpreter.PlacementReplicated, interpreter.PlacementDivided}
	if workload.placement.HoldsData {
		return len(rising)
	}
	return slices.Index(rising, workload.placement.Mode)
}

// podLabels takes the labels from the templates, and adds those that the selectors say a controller gives.
func (d *Divider) podLabels(ctx context.Context, obj *unstructured.Unstructured) (all []map[string]string, _ error) {
	templates, err := d.in.GetPodTemplates(ctx, obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		labels := templateLabels(obj, "/spec/template")
		if len(labels) == 0 {
			return nil, nil
		}
		return []map[string]string{labels}, nil
	}
	for _, pods := range templates {
		labels := templateLabels(obj, pods.Path)
		if pods.Selector != nil {
			maps.Copy(labels, pods.Selector.MatchLabels)
		}
		all = append(all, labels)
	}
	return all, err
}

func templateLabels(obj *unstructured.Unstructured, pointer string) map[string]string {
	labels := map[string]string{}
	place, err := jsonvalue.Locate(obj.Object, pointer+"/metadata/labels")
	if err == nil && pointer != "" {
		maps.Copy(labels, jsonvalue.As[map[string]string](jsonvalue.Read(place.Value)))
	}
	return labels
}
