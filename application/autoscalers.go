package application

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/count"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// targetOf returns the workload that an autoscaler follows, or nil if the application lacks it.
func (p *planner) targetOf(one *item) *item {
	targets := p.follow(one.links, v1alpha1.RelationScales)
	if len(targets) == 0 || targets[0].has(v1alpha1.RelationScales) || p.isBudget(targets[0]) {
		return nil
	}
	return targets[0]
}

func (p *planner) autoscalersOf(workload *item) []*item {
	return slices.DeleteFunc(p.follow(workload.linkedFrom, v1alpha1.RelationScales), func(one *item) bool { return p.targetOf(one) != workload })
}

// autoscalerOf returns nil if a workload has none.
func (p *planner) autoscalerOf(workload *item) *item {
	all := p.autoscalersOf(workload)
	if len(all) == 0 {
		return nil
	}
	return all[0]
}

// bounds are an autoscaler's.
type bounds struct {
	// minimum is at least 1, and maximum is 0 if it is not stated.
	minimum, maximum int32
	// startsFromZero is false for one that takes 0 replicas for autoscaling switched off, as Kubernetes' own does.
	startsFromZero bool
}

func boundsOf(autoscaler *unstructured.Unstructured) bounds {
	spec := jsonvalue.Read(autoscaler.Object).Get("spec")
	return bounds{
		minimum:        max(spec.Get("minReplicas").Int32(), spec.Get("minReplicaCount").Int32(), 1),
		maximum:        max(spec.Get("maxReplicas").Int32(), spec.Get("maxReplicaCount").Int32()),
		startsFromZero: autoscaler.GroupVersionKind().Group != "autoscaling",
	}
}

// followWhole sends a workload's autoscalers wherever it goes whole.
func (p *planner) followWhole(ctx context.Context, workload *item) error {
	for _, autoscaler := range p.autoscalersOf(workload) {
		autoscaler.sendWhole("it follows "+nameOf(workload.Ref), workload.clusters()...)
	}
	return p.handOverCount(ctx, workload)
}

// divideAutoscaled sends the workload to the clusters that get a part of its autoscaler.
func (p *planner) divideAutoscaled(ctx context.Context, workload, autoscaler *item) error {
	workloadParts, err := p.in.Divide(ctx, workload.whole, p.weights, interpreter.ShareUnchanged())
	if err != nil {
		return err
	}
	// A cluster is left out if its part would be invalid, as below a schema's minimum.
	weights := maps.Clone(p.weights)
	maps.DeleteFunc(weights, func(cluster string, _ int64) bool { return len(workloadParts) > 0 && workloadParts[cluster] == nil })
	for _, one := range p.autoscalersOf(workload) {
		parts, err := p.in.Divide(ctx, one.whole, weights, interpreter.ShareUnchanged(), interpreter.TieKey(workload.Ref.Name))
		if err != nil {
			return err
		}
		one.reason, one.parts = "it is divided with "+nameOf(workload.Ref), map[string]part{}
		for cluster, obj := range parts {
			if one == autoscaler || autoscaler.parts[cluster].Unstructured != nil {
				one.parts[cluster] = part{Unstructured: obj}
			}
		}
	}
	workload.reason, workload.parts = "it is divided with "+nameOf(autoscaler.Ref), map[string]part{}
	for cluster := range autoscaler.parts {
		workload.parts[cluster] = part{Unstructured: cmp.Or(workloadParts[cluster], workload.whole)}
	}
	return p.handOverCount(ctx, workload)
}

// handOverCount starts each part of an autoscaled workload at its autoscaler's minimum or above, and makes the count the member's.
func (p *planner) handOverCount(ctx context.Context, workload *item) error {
	autoscaler := p.autoscalerOf(workload)
	if autoscaler == nil {
		return nil
	}
	paths, err := p.countPaths(ctx, workload.whole)
	if unlessNoHook(err) != nil {
		return err
	}
	isStated := paths != nil && !count.IsAbsent(workload.whole, workload.pods, p.reviser(ctx, workload.whole))
	owned := strings.Join(append(strings.Fields(annotation(workload.whole, interpreter.MemberOwnedAnnotation)), paths...), " ")
	for cluster, own := range workload.parts {
		limits := boundsOf(autoscaler.parts[cluster].Unstructured)
		own.pods = limits.minimum
		isStopped := paths != nil && !limits.startsFromZero && p.isAtZero(ctx, workload.copies[cluster])
		if isStated || isStopped {
			own.Unstructured, err = p.raised(ctx, own.Unstructured, limits.minimum, isStopped)
		}
		if unlessNoHook(err) != nil {
			return err
		}
		// A count of 0 that stayed the member's would never rise.
		if paths != nil && !isStopped {
			own.Unstructured = annotated(own.Unstructured, interpreter.MemberOwnedAnnotation, owned)
		}
		workload.parts[cluster] = own
	}
	return nil
}

// isBelowMinimum reports whether an autoscaler has yet to raise its workload in a cluster. It does that even without metrics.
func (p *planner) isBelowMinimum(ctx context.Context, workload *item, cluster string) bool {
	observed := workload.copies[cluster]
	if observed == nil {
		return true
	}
	pods, _, err := p.sizeOf(ctx, observed)
	p.fail(observed, err)
	return pods < workload.parts[cluster].pods
}

// isAtZero is false for a nil copy.
func (p *planner) isAtZero(ctx context.Context, observed *unstructured.Unstructured) bool {
	if observed == nil {
		return false
	}
	pods, hasSize, err := p.sizeOf(ctx, observed)
	p.fail(observed, err)
	return hasSize && pods == 0
}

func (p *planner) reviser(ctx context.Context, obj *unstructured.Unstructured) count.Reviser {
	return func(replicas int32) (*unstructured.Unstructured, error) {
		return p.in.ReviseReplica(ctx, obj, int64(replicas), interpreter.ShareUnchanged())
	}
}

// raised returns obj with at least this count. With mustState it also writes one that obj only has by default.
func (p *planner) raised(ctx context.Context, obj *unstructured.Unstructured, minimum int32, mustState bool) (*unstructured.Unstructured, error) {
	pods, _, err := p.sizeOf(ctx, obj)
	if err != nil || (pods >= minimum && !mustState) {
		return obj, err
	}
	return p.reviser(ctx, obj)(max(pods, minimum))
}

// countPaths finds where a kind keeps its count, as the places in which two resized objects differ.
func (p *planner) countPaths(ctx context.Context, obj *unstructured.Unstructured) ([]string, error) {
	// Large enough for any kind that counts a leader or a head too.
	const some = 100
	first, err := p.reviser(ctx, obj)(some)
	if err != nil {
		return nil, err
	}
	second, err := p.reviser(ctx, obj)(2 * some)
	if err != nil {
		return nil, err
	}
	return differences(first.Object["spec"], second.Object["spec"], "spec"), nil
}

func differences(a, b any, path string) (paths []string) {
	if jsonvalue.Equal(a, b) {
		return nil
	}
	switch first := a.(type) {
	case map[string]any:
		second, _ := b.(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(first)) {
			paths = append(paths, differences(first[name], second[name], path+fieldpath.FieldText(name))...)
		}
	case []any:
		second, _ := b.([]any)
		for i := range min(len(first), len(second)) {
			paths = append(paths, differences(first[i], second[i], path+fieldpath.ItemText("name", first[i], i))...)
		}
	default:
		paths = []string{path}
	}
	return paths
}
