package main

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/object/memberwrites"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/propagation"
)

var asHub = propagation.FieldManager(recording.FieldManager)

// newMember returns a namespace that has these surroundings, and no copy yet.
func (t *trier) newMember(ctx context.Context, surroundings step) (*player, error) {
	t.copies++
	member, err := newPlayer(ctx, t.stage, t.scenario, t.pace, fmt.Sprintf("%s-copy-%d", t.scenario.Name, t.copies))
	if err != nil {
		return nil, err
	}
	// A cluster has room for only one copy of what has no namespace.
	if t.trials.Template.GetNamespace() == "" {
		if err := member.remove(ctx, t.trials.Template); err != nil {
			return nil, err
		}
	}
	return member, member.surround(ctx, surroundings)
}

// remove deletes an object, and waits for its finalizers.
func (p *player) remove(ctx context.Context, obj *unstructured.Unstructured) error {
	return wait.PollUntilContextCancel(ctx, tick, true, func(ctx context.Context) (bool, error) {
		err := p.clientFor(obj).Delete(ctx, obj.DeepCopy())
		return apierrors.IsNotFound(err), client.IgnoreNotFound(err)
	})
}

// own returns a copy of obj for the player's namespace.
func (p *player) own(obj *unstructured.Unstructured) *unstructured.Unstructured {
	return recording.Move(obj, p.namespace)
}

// send brings a member's copy up to date as package propagation says.
func (t *trier) send(ctx context.Context, member *player, template *unstructured.Unstructured) error {
	return persist(ctx, func() error {
		if member.object != nil {
			if err := member.refresh(ctx); err != nil {
				return err
			}
		}
		obj, _, err := propagation.Prepare(ctx, t.in, member.own(template), member.object, asHub)
		if err != nil {
			return err
		}
		if err := member.client.Apply(ctx, client.ApplyConfigurationFromUnstructured(obj), client.ForceOwnership); err != nil {
			return err
		}
		member.object = obj
		return nil
	})
}

// deliver sends a template, and waits for the condition. The hub must then have nothing more to write.
func (t *trier) deliver(ctx context.Context, member *player, template *unstructured.Unstructured, until condition) (recording.Pods, error) {
	if err := t.send(ctx, member, template); err != nil {
		return recording.Pods{}, err
	}
	pods, err := t.settle(ctx, member, template, until)
	if err != nil {
		return pods, err
	}
	return pods, t.requireNoDrift(ctx, member, template)
}

// settle waits for the condition. It then sends the note that Prepare owes, once, to a copy that a controller has begun to steer.
func (t *trier) settle(ctx context.Context, member *player, template *unstructured.Unstructured, until condition) (recording.Pods, error) {
	pods, err := member.settle(ctx, until)
	if err != nil || member.object.GetAnnotations()[memberwrites.NoteAnnotation] != "" {
		return pods, err
	}
	prepared, _, err := propagation.Prepare(ctx, t.in, member.own(template), member.object, asHub)
	if err != nil || !memberwrites.IsSteered(prepared.Object) {
		return pods, err
	}
	if err := t.send(ctx, member, template); err != nil {
		return pods, err
	}
	return member.settle(ctx, until)
}

func (t *trier) requireNoDrift(ctx context.Context, member *player, template *unstructured.Unstructured) error {
	changes, err := propagation.Drift(ctx, t.in, member.own(template), member.object, asHub)
	if len(changes) > 0 {
		return fmt.Errorf("a second Prepare would write again: %v", changes)
	}
	return err
}
