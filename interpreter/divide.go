package interpreter

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/object/count"
)

// Divide returns a copy of obj for each cluster whose weight is positive, so that
// together they do its work. If there is only one, it gets obj unchanged.
//
// This is the explicit request: [Interpreter.InterpretPlacement] says whether to make it.
//
// The count is divided through GetReplicas and ReviseReplica, if the kind has both and
// obj states one. The Divide hook then divides the other counts, and may leave out a cluster that has nothing
// to do. With neither way the error is [ErrNoHook], and for what must run in one cluster
// [ErrIndivisible]. A Job that was sent cannot be divided anew: its completions cannot change.
func (in *Interpreter) Divide(ctx context.Context, obj *unstructured.Unstructured, weights map[string]int64, opts ...CallOption) (map[string]*unstructured.Unstructured, error) {
	clusters, invalid := apportion.Among(weights)
	division := &Division{Whole: obj, Weights: weights, clusters: clusters}
	var parts map[string]*unstructured.Unstructured
	divide := func(hooks Hooks, request Request) (err error) {
		// A hook that needs copies gets them for each part, made from the caller's.
		request.Object, request.Division = obj, division
		d := divider{in: in.unobserved(), hooks: hooks, request: request}
		parts, err = d.divide(ctx)
		return err
	}
	err := in.dispatch(ctx, call{
		op:      v1alpha1.InterpreterOperationDivide,
		request: Request{Object: obj, Division: division},
		invalid: invalid,
	}, answering{
		run:     divide,
		unaided: func(request Request) error { return divide(Hooks{}, request) },
	}, opts)
	if err != nil {
		return nil, err
	}
	return parts, nil
}

// DividePart runs only the Divide hook, on one cluster's part, whose count is already
// divided. It is for continuing a hook's request in a webhook server or with
// [Request.Next]. The result is nil if the cluster is left out.
func (in *Interpreter) DividePart(ctx context.Context, part *unstructured.Unstructured, division Division, opts ...CallOption) (*unstructured.Unstructured, error) {
	invalid := division.prepare()
	var finished *unstructured.Unstructured
	err := in.dispatch(ctx, call{
		op:      v1alpha1.InterpreterOperationDivide,
		request: Request{Object: part, Division: &division},
		invalid: invalid,
	}, answering{
		run: func(hooks Hooks, request Request) (err error) {
			request.Cluster = division.Cluster
			finished, err = checkPart(hooks.Divide(ctx, request))
			return err
		},
		unaided: func(request Request) (err error) {
			_, err = in.dividesCount(ctx, part, Hooks{})
			if err != nil {
				return err
			}
			finished, err = handOver(part, part, request.ShareUnchanged)
			return err
		},
	}, opts)
	if err != nil {
		return nil, err
	}
	return finished, nil
}

// dividesCount reports whether the kind has both replica hooks. If it has no Divide among hooks either, the error is [ErrNoHook].
func (in *Interpreter) dividesCount(ctx context.Context, obj *unstructured.Unstructured, hooks Hooks) (bool, error) {
	for _, op := range [...]v1alpha1.InterpreterOperation{v1alpha1.InterpreterOperationInterpretReplica, v1alpha1.InterpreterOperationReviseReplica} {
		enabled, err := in.HookEnabled(ctx, obj.GroupVersionKind(), op)
		if err == nil && !enabled && hooks.Divide == nil {
			err = ErrNoHook
		}
		if !enabled {
			return false, err
		}
	}
	return true, nil
}

// divider is one call of Divide.
type divider struct {
	in *Interpreter
	// hooks has no Divide if only the count is divided.
	hooks   Hooks
	request Request
}

func (d *divider) divide(ctx context.Context) (map[string]*unstructured.Unstructured, error) {
	whole, clusters := d.request.Object, d.request.Division.clusters.Names()
	isCounted, err := d.in.dividesCount(ctx, whole, d.hooks)
	if err != nil {
		return nil, err
	}
	if len(clusters) == 1 {
		unchanged, err := handOver(whole, whole, d.request.ShareUnchanged)
		return map[string]*unstructured.Unstructured{clusters[0]: unchanged}, err
	}

	start := func(Request) (*unstructured.Unstructured, error) { return whole, nil }
	if isCounted {
		total, _, err := d.in.GetReplicas(ctx, whole)
		if err != nil {
			return nil, d.refusalOr(ctx, d.requestFor(clusters[0]), err)
		}
		start = func(request Request) (*unstructured.Unstructured, error) { return d.resized(ctx, request, total) }
	}
	parts := make(map[string]*unstructured.Unstructured, len(clusters))
	for _, cluster := range clusters {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		request := d.requestFor(cluster)
		part, err := start(request)
		if err != nil {
			return nil, d.refusalOr(ctx, request, forCluster(cluster, err))
		}
		part, err = d.finish(ctx, request, part)
		if err == nil {
			part, err = handOver(part, whole, d.request.ShareUnchanged)
		}
		if err != nil {
			return nil, forCluster(cluster, err)
		}
		if part != nil {
			parts[cluster] = part
		}
	}
	if len(parts) == 0 {
		d.request.Warn(errors.New("the Divide hook returned nil for every cluster, so the object runs nowhere"))
	}
	return parts, nil
}

// resized returns the whole with the cluster's share of total. A count that it leaves out stays out:
// that one is an autoscaler's, and a share of 0 would switch the autoscaler off.
func (d *divider) resized(ctx context.Context, request Request, total int32) (*unstructured.Unstructured, error) {
	whole := d.request.Object
	revise := func(replicas int32) (*unstructured.Unstructured, error) {
		return d.in.ReviseReplica(ctx, whole, int64(replicas), request.carried(), ShareUnchanged())
	}
	part, err := revise(request.Division.Share(total))
	if err == nil && count.IsFilledIn(whole, part, total, revise) {
		return whole, nil
	}
	return part, err
}

// requestFor lets the steps share with the whole, so that a part is copied once at most.
func (d *divider) requestFor(cluster string) Request {
	request, division := d.request, *d.request.Division
	division.Cluster = cluster
	request.Cluster, request.Division, request.ShareUnchanged = cluster, &division, true
	return request
}

// finish runs the Divide hook on a part.
func (d *divider) finish(ctx context.Context, request Request, part *unstructured.Unstructured) (_ *unstructured.Unstructured, err error) {
	if d.hooks.Divide == nil {
		return part, nil
	}
	request.Object = part
	if !d.hooks.ReadOnly {
		request, err = request.detached()
		if err != nil {
			return nil, err
		}
	}
	return checkPart(d.hooks.Divide(ctx, request))
}

// refusalOr asks the hook after the count could not be divided. If the object is indivisible, that is the better reason.
func (d *divider) refusalOr(ctx context.Context, request Request, failure error) error {
	_, err := d.finish(ctx, request, d.request.Object)
	if errors.Is(err, ErrIndivisible) {
		return err
	}
	return failure
}

// forCluster names the part that failed. A refusal is about the whole.
func forCluster(cluster string, err error) error {
	if errors.Is(err, ErrIndivisible) {
		return err
	}
	return fmt.Errorf("cluster %.64q: %w", cluster, err)
}

func checkPart(part *unstructured.Unstructured, err error) (*unstructured.Unstructured, error) {
	if part == nil {
		return nil, err
	}
	return checkObject(part, err)
}
