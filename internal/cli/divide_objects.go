package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/interpreter"
)

// division is what the command keeps of one object.
type division struct {
	position, namespace, name string
	kind                      schema.GroupKind
	placement                 interpreter.Placement
	// parts is by cluster. JSON takes a small part of a decoded object's memory.
	parts map[string]json.RawMessage
	// podLabels has those of each pod template of a workload.
	podLabels []map[string]string
	// follower is a budget or an autoscaler, which waits until all workloads are known.
	follower *unstructured.Unstructured
}

// divider is safe for concurrent use.
type divider struct {
	in      *stack
	weights map[string]int64
	// clusters are those with a positive weight, sorted.
	clusters     []string
	removeJobTTL bool
	warn         func(error)
}

// start prunes an object, and places it unless it follows a workload.
func (d *divider) start(ctx context.Context, object manifest.Object) (division, error) {
	one := division{
		position: object.Document.Position(), kind: object.Value.GroupVersionKind().GroupKind(),
		namespace: object.Value.GetNamespace(), name: object.Value.GetName(),
	}
	maker := metav1.GetControllerOf(object.Value)
	if maker != nil {
		d.warn(object.Document.ErrorAt(fmt.Errorf("%s %s is made by %s %s, which would make another in each cluster",
			one.kind.Kind, one.name, maker.Kind, maker.Name)))
	}
	pruned, err := d.in.Prune(ctx, object.Value, printingOptions(d.removeJobTTL)...)
	if err == nil {
		err = d.place(ctx, &one, pruned)
	}
	return one, d.fault(&one, err)
}

func (d *divider) fault(one *division, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", one.position, d.in.locate(err))
}

func (d *divider) place(ctx context.Context, one *division, whole *unstructured.Unstructured) (err error) {
	one.placement, err = d.in.InterpretPlacement(ctx, whole)
	if err != nil {
		return err
	}
	one.podLabels, err = d.podLabels(ctx, whole)
	switch {
	case err != nil:
		return err
	case one.placement.Mode != interpreter.PlacementDivided:
		return one.sendWhole(whole, d.clustersFor(one.placement.Mode))
	case one.kind == budgetKind || isAutoscaler(one.kind):
		one.follower = whole
		return nil
	default:
		return d.divide(ctx, one, whole)
	}
}

// follow places a budget or an autoscaler as its workload is placed. That is nil if the input lacks it.
func (d *divider) follow(ctx context.Context, one, workload *division) error {
	switch {
	case workload == nil:
		return d.divide(ctx, one, one.follower)
	case workload.placement.Mode == interpreter.PlacementDivided:
		return d.divide(ctx, one, one.follower, interpreter.TieKey(workload.name))
	default:
		return one.sendWhole(one.follower, d.clustersFor(workload.placement.Mode))
	}
}

// clustersFor returns those that get an object whole. All that is Single goes to the heaviest, and of several to the first.
func (d *divider) clustersFor(mode interpreter.PlacementMode) []string {
	if mode != interpreter.PlacementSingle {
		return d.clusters
	}
	return []string{slices.MaxFunc(d.clusters, func(a, b string) int { return cmp.Compare(d.weights[a], d.weights[b]) })}
}

func (one *division) sendWhole(whole *unstructured.Unstructured, clusters []string) error {
	text, err := json.Marshal(whole.Object)
	one.parts = map[string]json.RawMessage{}
	for _, cluster := range clusters {
		one.parts[cluster] = text
	}
	return err
}

func (d *divider) divide(ctx context.Context, one *division, whole *unstructured.Unstructured, opts ...interpreter.CallOption) error {
	parts, err := d.in.Divide(ctx, whole, d.weights, append(opts, interpreter.ShareUnchanged())...)
	if err != nil {
		return err
	}
	if len(parts) == 0 {
		d.warn(fmt.Errorf("%s: %s %s goes to no cluster: its Divide hook leaves out every one", one.position, one.kind.Kind, one.name))
	}
	one.parts = map[string]json.RawMessage{}
	for cluster, part := range parts {
		one.parts[cluster], err = json.Marshal(part.Object)
		if err != nil {
			return err
		}
	}
	return nil
}
