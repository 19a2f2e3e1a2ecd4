// Package federation is a small federation controller, written to be read. It
// spreads the objects of a hub that have [WeightsAnnotation] over member
// clusters, takes their dependencies along, and reports back their status.
// All that it knows about kinds comes from kinterpret.
//
// It is an example, not a stable API. "make demo" runs it.
package federation

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	runtimecluster "sigs.k8s.io/controller-runtime/pkg/cluster"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/cluster"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/interpreter"
)

const (
	// WeightsAnnotation asks for an object to be federated, as in "east=2,west=1".
	WeightsAnnotation = "federation.example.com/weights"
	// RegistriesAnnotation says where members pull images from, as in "east=mirror.east.example.com".
	RegistriesAnnotation = "federation.example.com/registries"
	// FailoverAnnotation says how long a member's copy may be unhealthy, as in "30s". Without it, for ever.
	FailoverAnnotation = "federation.example.com/failover-after"
	// EvictedAnnotation lists the members that replicas were moved away from. Remove it to move them back.
	EvictedAnnotation = "federation.example.com/evicted"
	// ManagedLabel marks the members' copies. No other object there is changed or deleted.
	ManagedLabel = "federation.example.com/managed"
)

type object = *unstructured.Unstructured

// federator has one worker, so its fields need no lock.
type federator struct {
	hub     runtimecluster.Cluster
	members []member
	kinds   []schema.GroupVersionKind

	in             *interpreter.Interpreter
	index          *dependency.Index
	queue          workqueue.TypedRateLimitingInterface[dependency.Ref]
	unhealthySince map[dependency.Placement]time.Time
}

// Setup adds the controller to the hub's manager. The kinds are those of the
// workloads and of their dependencies; the hub and every member must serve them.
func Setup(mgr manager.Manager, members map[string]*rest.Config, kinds ...schema.GroupVersionKind) error {
	live, err := cluster.AddToManager(mgr)
	if err != nil {
		return err
	}
	in, err := kinterpret.New(kinterpret.WithSources(live.Sources()...))
	if err != nil {
		return err
	}
	f := &federator{
		hub: mgr, kinds: kinds, in: in,
		index: dependency.NewIndex(dependency.Options{}), unhealthySince: map[dependency.Placement]time.Time{},
	}
	watched := []runtimecluster.Cluster{mgr}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		joined, err := join(mgr, name, members[name])
		if err != nil {
			return err
		}
		f.members, watched = append(f.members, joined), append(watched, joined)
	}

	// A template and its copies have one Ref, so an event anywhere reconciles it.
	byRef := handler.TypedEnqueueRequestsFromMapFunc(func(_ context.Context, obj object) []dependency.Ref {
		return []dependency.Ref{dependency.RefOf(obj)}
	})
	loop, err := controller.NewTyped("federation", mgr, controller.TypedOptions[dependency.Ref]{Reconciler: f})
	if err != nil {
		return err
	}
	for _, one := range watched {
		for _, kind := range kinds {
			if err := loop.Watch(source.TypedKind(one.GetCache(), blank(kind), byRef)); err != nil {
				return err
			}
		}
	}
	return loop.Watch(source.TypedFunc[dependency.Ref](func(ctx context.Context, queue workqueue.TypedRateLimitingInterface[dependency.Ref]) error {
		f.queue = queue
		live.Subscribe(func(change cluster.Change) {
			// A cache's list fails only when the manager is stopping.
			_ = f.eachTemplate(ctx, func(template object) error {
				if change.Affects(template.GroupVersionKind()) {
					queue.Add(dependency.RefOf(template))
				}
				return nil
			})
		})
		return nil
	}))
}

// Reconcile brings one object's copies, and its status on the hub, up to date.
func (f *federator) Reconcile(ctx context.Context, ref dependency.Ref) (reconcile.Result, error) {
	err := errors.Join(f.fillIndex(ctx), f.federate(ctx, ref))
	if apierrors.IsConflict(err) || errors.Is(err, interpreter.ErrNotReady) {
		// A cache is behind, or the customizations have not been read yet.
		return reconcile.Result{RequeueAfter: time.Second}, nil
	}
	return reconcile.Result{}, err
}

func (f *federator) federate(ctx context.Context, ref dependency.Ref) error {
	template, err := get(ctx, f.hub.GetCache(), ref)
	if err != nil {
		return err
	}
	manifests, err := f.track(ctx, ref, template)
	if err != nil {
		return err
	}
	need, _ := f.index.Lookup(ref)
	var errs []error
	refusals := map[string]error{}
	for _, m := range f.members {
		switch {
		case manifests[m.name] != nil:
			err := f.send(ctx, m, manifests[m.name])
			errs = append(errs, err)
			// A conflict says only that our cache is behind.
			if !apierrors.IsConflict(err) {
				refusals[m.name] = err
			}
		case template != nil && slices.Contains(need.Clusters, m.name):
			errs = append(errs, f.send(ctx, m, template.DeepCopy()))
		case template == nil || f.index.Releasable(ref, m.name):
			errs = append(errs, m.remove(ctx, ref))
		}
	}
	if len(manifests) > 0 {
		errs = append(errs, f.report(ctx, template, manifests, refusals))
	}
	return errors.Join(errs...)
}

// track plans where a template goes, which is nowhere if it is nil or has no
// weights, and tells the index. Dependencies that come or go as a result are queued.
func (f *federator) track(ctx context.Context, ref dependency.Ref, template object) (map[string]object, error) {
	if template == nil {
		f.enqueue(f.index.RemoveOwner(ref), f.index.RemoveObject(ref))
		maps.DeleteFunc(f.unhealthySince, func(p dependency.Placement, _ time.Time) bool { return p.Ref == ref })
		return nil, nil
	}
	needs, err := dependency.Discover(ctx, f.in, template)
	if err != nil {
		return nil, err
	}
	holders, err := f.holdersOf(ctx, ref)
	if err != nil {
		return nil, err
	}
	manifests, err := f.plan(ctx, template, holders)
	if err != nil {
		return nil, err
	}
	change, err := f.index.SetObject(dependency.Object{Ref: ref, Labels: template.GetLabels(), Dependencies: needs})
	f.enqueue(change)
	if err != nil {
		return nil, err
	}
	if len(manifests) == 0 {
		f.enqueue(f.index.RemoveOwner(ref))
		return nil, nil
	}
	change, err = f.index.SetOwner(dependency.Owner{Ref: ref, Dependencies: needs, Clusters: slices.Collect(maps.Keys(manifests))})
	f.enqueue(change)
	return manifests, err
}

// fillIndex gives the index every template after a start. Until that has
// succeeded, no dependency counts as unused.
func (f *federator) fillIndex(ctx context.Context) error {
	if f.index.Synced() {
		return nil
	}
	err := f.eachTemplate(ctx, func(template object) error {
		_, err := f.track(ctx, dependency.RefOf(template), template)
		return err
	})
	if err == nil {
		f.enqueue(f.index.MarkSynced())
	}
	return err
}

func (f *federator) enqueue(changes ...dependency.Change) {
	for _, change := range changes {
		for _, placement := range slices.Concat(change.Placed, change.Withdrawn) {
			if slices.Contains(f.kinds, kindOf(placement.Ref)) {
				f.queue.Add(placement.Ref)
			}
		}
	}
}

func (f *federator) eachTemplate(ctx context.Context, visit func(object) error) error {
	var errs []error
	for _, kind := range f.kinds {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind)
		errs = append(errs, f.hub.GetCache().List(ctx, list))
		for i := range list.Items {
			errs = append(errs, visit(&list.Items[i]))
		}
	}
	return errors.Join(errs...)
}

// get returns nil if the cluster has no such object.
func get(ctx context.Context, from client.Reader, ref dependency.Ref) (object, error) {
	obj := blank(kindOf(ref))
	if err := from.Get(ctx, client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name}, obj); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return obj, nil
}

func kindOf(ref dependency.Ref) schema.GroupVersionKind {
	return schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind)
}

func blank(kind schema.GroupVersionKind) object {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(kind)
	return obj
}
