package federation

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	runtimecluster "sigs.k8s.io/controller-runtime/pkg/cluster"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/propagation"
)

const fieldManager = "federation"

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

// send brings a member's copy up to date with its part of a template.
func (f *federator) send(ctx context.Context, m member, part object) error {
	observed, err := m.copyOf(ctx, part)
	if err != nil {
		return err
	}
	handOver, err := propagation.Adopt(observed, fieldManager)
	if handOver != nil {
		err = m.GetClient().Patch(ctx, observed, client.RawPatch(types.JSONPatchType, handOver))
	}
	if err != nil {
		return err
	}
	part.SetLabels(labels.Merge(part.GetLabels(), managed))
	manifest, changed, err := propagation.Prepare(ctx, f.in, part, observed, propagation.FieldManager(fieldManager))
	if !changed {
		return err
	}
	err = m.GetClient().Apply(ctx, client.ApplyConfigurationFromUnstructured(manifest), client.FieldOwner(fieldManager), client.ForceOwnership)
	if apierrors.IsNotFound(err) {
		// The retry will find the namespace.
		return errors.Join(err, m.GetClient().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: part.GetNamespace()}}))
	}
	return err
}

// copyOf returns nil if the member lacks the object. What the cache lacks may be the member's own, which Prepare then refuses.
func (m member) copyOf(ctx context.Context, template object) (object, error) {
	observed, err := get(ctx, m.GetCache(), dependency.RefOf(template))
	if observed == nil && err == nil {
		return get(ctx, m.GetAPIReader(), dependency.RefOf(template))
	}
	return observed, err
}

func (m member) remove(ctx context.Context, ref dependency.Ref) error {
	observed, err := get(ctx, m.GetCache(), ref)
	if observed == nil || observed.GetDeletionTimestamp() != nil {
		return err
	}
	return client.IgnoreNotFound(m.GetClient().Delete(ctx, observed,
		client.Preconditions{UID: new(observed.GetUID())}, client.PropagationPolicy(metav1.DeletePropagationBackground)))
}
