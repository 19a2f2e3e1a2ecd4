package federation

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	runtimecluster "sigs.k8s.io/controller-runtime/pkg/cluster"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/interpreter"
)

var managed = labels.Set{ManagedLabel: "true"}

// member is a cluster whose cache holds only our copies.
type member struct {
	name string
	runtimecluster.Cluster
}

func join(mgr manager.Manager, name string, config *rest.Config) (member, error) {
	connected, err := runtimecluster.New(config, func(o *runtimecluster.Options) { o.Cache.DefaultLabelSelector = managed.AsSelector() })
	if err != nil {
		return member{}, err
	}
	return member{name, connected}, mgr.Add(connected)
}

func (f *federator) sendDependency(ctx context.Context, m member, template object) error {
	manifest, err := f.prune(ctx, template)
	if err != nil {
		return err
	}
	return f.send(ctx, m, manifest, template)
}

// send makes a member's copy what manifest says, apart from the fields that the member owns.
func (f *federator) send(ctx context.Context, m member, manifest, template object) error {
	manifest = manifest.DeepCopy()
	manifest.SetLabels(labels.Merge(manifest.GetLabels(), managed))
	desired, err := builtin.Stamp(manifest, template)
	if err != nil {
		return err
	}
	observed, err := cached(ctx, m, dependency.RefOf(template))
	if err != nil {
		return err
	}
	if observed == nil {
		return m.create(ctx, desired)
	}

	if desired, err = builtin.RetainMetadata(desired, observed); err != nil {
		return err
	}
	switch retained, err := f.in.Retain(ctx, desired, observed); {
	case err == nil:
		desired = retained
	case !errors.Is(err, interpreter.ErrNoHook):
		return err
	}

	// Pruned, the two differ only in what is ours to say.
	want, wantErr := f.prune(ctx, desired)
	have, haveErr := f.prune(ctx, observed)
	if err := errors.Join(wantErr, haveErr); err != nil || equality.Semantic.DeepEqual(want, have) {
		return err
	}
	return m.GetClient().Update(ctx, desired)
}

// create fails, and is retried, while the member has an object of its own by that name.
func (m member) create(ctx context.Context, obj object) error {
	err := m.GetClient().Create(ctx, obj)
	if !apierrors.IsNotFound(err) {
		return err
	}
	if err := m.GetClient().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: obj.GetNamespace()}}); err != nil {
		return err
	}
	return m.GetClient().Create(ctx, obj)
}

func (m member) remove(ctx context.Context, ref dependency.Ref) error {
	observed, err := cached(ctx, m, ref)
	if observed == nil || observed.GetDeletionTimestamp() != nil {
		return err
	}
	return client.IgnoreNotFound(m.GetClient().Delete(ctx, observed,
		client.Preconditions{UID: new(observed.GetUID())}, client.PropagationPolicy(metav1.DeletePropagationBackground)))
}
