package federation

import (
	"context"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/propagation"
)

const fieldManager = "federation"

// member is one cluster's side of one application, during one pass.
type member struct {
	client   client.Client
	copies   map[dependency.Ref]object
	refusals map[dependency.Ref]error
}

func newMember(connection client.Client, copies []object) *member {
	m := &member{client: connection, copies: map[dependency.Ref]object{}, refusals: map[dependency.Ref]error{}}
	for _, obj := range copies {
		m.copies[dependency.RefOf(obj)] = obj
	}
	return m
}

// apply sends the waves up to the first that is not ready.
func (m *member) apply(ctx context.Context, in *interpreter.Interpreter, steps application.Steps) (isReady bool, _ error) {
	for _, wave := range steps.Apply {
		var errs []error
		for _, part := range wave {
			err := m.send(ctx, in, part)
			errs = append(errs, err)
			// A conflict says only that the copy has changed since it was read.
			if !apierrors.IsConflict(err) {
				m.refusals[dependency.RefOf(part)] = err
			}
		}
		err := errors.Join(errs...)
		if err != nil {
			return false, err
		}
		for _, part := range wave {
			if !steps.IsAwaited(part) {
				continue
			}
			readiness, err := in.Readiness(ctx, m.copies[dependency.RefOf(part)])
			if err != nil || readiness.State != interpreter.ReadinessReady {
				return false, err
			}
		}
	}
	return true, nil
}

// send brings a copy up to date, and writes nothing if it is.
func (m *member) send(ctx context.Context, in *interpreter.Interpreter, part object) error {
	observed, err := m.occupant(ctx, part)
	if err != nil {
		return err
	}
	manifest, changed, err := propagation.Prepare(ctx, in, part, observed, propagation.FieldManager(fieldManager))
	if err != nil {
		return err
	}
	if changed {
		// The client leaves the member's answer in the manifest.
		err = m.client.Apply(ctx, client.ApplyConfigurationFromUnstructured(manifest), client.FieldOwner(fieldManager), client.ForceOwnership)
		observed = manifest
	}
	if err == nil {
		m.copies[dependency.RefOf(part)] = observed
	}
	return err
}

// occupant returns the object that has a part's name, or nil. It may be the member's own, which Prepare then refuses.
func (m *member) occupant(ctx context.Context, part object) (object, error) {
	known := m.copies[dependency.RefOf(part)]
	if known != nil {
		return known, nil
	}
	found := &unstructured.Unstructured{}
	found.SetGroupVersionKind(part.GroupVersionKind())
	err := m.client.Get(ctx, client.ObjectKeyFromObject(part), found)
	if err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return found, nil
}

// remove deletes the first wave. Once that has gone, a later plan begins with the next.
func (m *member) remove(ctx context.Context, steps application.Steps) error {
	if len(steps.Delete) == 0 {
		return nil
	}
	var errs []error
	for _, obj := range steps.Delete[0] {
		if obj.GetDeletionTimestamp() != nil {
			continue
		}
		err := m.client.Delete(ctx, obj, client.Preconditions{UID: new(obj.GetUID())}, client.PropagationPolicy(metav1.DeletePropagationBackground))
		errs = append(errs, client.IgnoreNotFound(err))
	}
	return errors.Join(errs...)
}
