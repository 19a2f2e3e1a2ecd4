package application

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Division is what a [Divider] keeps of one object.
type Division struct {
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

// Part returns the JSON of what a cluster gets, or nil for nothing. It is final after [Divider.Finish].
func (one *Division) Part(cluster string) json.RawMessage { return one.parts[cluster] }

// DividerOptions may be left empty.
type DividerOptions struct {
	// KeepJobTTL leaves jobs their time to live.
	KeepJobTTL bool
	// Warn hears of what is divided though it may not be meant.
	Warn func(error)
	// Explain may add to a hook's error, such as the line of its script.
	Explain func(error) error
}

// A Divider says what each cluster gets of a set of objects, pruned and ready to apply. Each object goes by its
// placement, and a budget or an autoscaler follows its workload. Its Start is safe for concurrent use.
type Divider struct {
	in      *interpreter.Interpreter
	weights map[string]int64
	// clusters are those with a positive weight, sorted.
	clusters []string
	options  DividerOptions
}

// NewDivider fails if the weights are not those that [interpreter.Interpreter.Divide] takes.
func NewDivider(in *interpreter.Interpreter, weights map[string]int64, options DividerOptions) (*Divider, error) {
	clusters, err := apportion.Among(weights)
	if err != nil {
		return nil, err
	}
	return &Divider{in: in, weights: weights, clusters: clusters.Names(), options: options}, nil
}

// Start prunes an object, and places it unless it follows a workload. Position, such as a file and a line, begins its errors.
func (d *Divider) Start(ctx context.Context, obj *unstructured.Unstructured, position string) (*Division, error) {
	one := &Division{position: position, kind: obj.GroupVersionKind().GroupKind(), namespace: obj.GetNamespace(), name: obj.GetName()}
	maker := metav1.GetControllerOf(obj)
	if maker != nil {
		d.warn(fmt.Errorf("%s: %s %s is made by %s %s, which would make another in each cluster", position, one.kind.Kind, one.name, maker.Kind, maker.Name))
	}
	opts := []interpreter.CallOption{interpreter.ShareUnchanged()}
	if !d.options.KeepJobTTL {
		opts = append(opts, interpreter.RemoveJobTTL())
	}
	pruned, err := d.in.Prune(ctx, obj, opts...)
	if err == nil {
		err = d.place(ctx, one, pruned)
	}
	return one, d.fault(one, err)
}

// Finish places the budgets and autoscalers among all the divisions of a set.
func (d *Divider) Finish(ctx context.Context, divisions []*Division) error {
	return errors.Join(d.finishBudgets(ctx, divisions), d.finishAutoscalers(ctx, divisions))
}

func (d *Divider) warn(err error) {
	if d.options.Warn != nil {
		d.options.Warn(err)
	}
}

func (d *Divider) fault(one *Division, err error) error {
	if err == nil {
		return nil
	}
	if d.options.Explain != nil {
		err = d.options.Explain(err)
	}
	return fmt.Errorf("%s: %w", one.position, err)
}

func (d *Divider) place(ctx context.Context, one *Division, whole *unstructured.Unstructured) (err error) {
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
func (d *Divider) follow(ctx context.Context, one, workload *Division) error {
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
func (d *Divider) clustersFor(mode interpreter.PlacementMode) []string {
	if mode != interpreter.PlacementSingle {
		return d.clusters
	}
	return []string{slices.MaxFunc(d.clusters, func(a, b string) int { return cmp.Compare(d.weights[a], d.weights[b]) })}
}

func (one *Division) sendWhole(whole *unstructured.Unstructured, clusters []string) error {
	text, err := json.Marshal(whole.Object)
	one.parts = map[string]json.RawMessage{}
	for _, cluster := range clusters {
		one.parts[cluster] = text
	}
	return err
}

func (d *Divider) divide(ctx context.Context, one *Division, whole *unstructured.Unstructured, opts ...interpreter.CallOption) error {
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
