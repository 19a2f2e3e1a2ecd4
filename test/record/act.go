package main

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/testing/recording"
)

func (p *player) act(ctx context.Context, step step) error {
	if err := p.surround(ctx, step); err != nil {
		return err
	}
	if p.object == nil {
		return persist(ctx, func() error { return p.create(ctx, step.Set) })
	}
	if len(step.Set) > 0 {
		return persist(ctx, func() error { return p.update(ctx, step.Set) })
	}
	return nil
}

// surround takes the actions that do not write the object.
func (p *player) surround(ctx context.Context, step step) error {
	for _, obj := range step.Apply {
		err := persist(ctx, func() error {
			return p.clientFor(obj).Apply(ctx, client.ApplyConfigurationFromUnstructured(obj.DeepCopy()), client.ForceOwnership)
		})
		if err != nil {
			return err
		}
	}
	for _, args := range step.Kubectl {
		if _, err := p.stage.kubectl(ctx, p.namespace, replaceEach(p.variables(), args)...); err != nil {
			return err
		}
	}
	if step.Kubelet != nil {
		p.kubelet.follow(step.Kubelet)
	}
	return nil
}

// clientFor lets an object that names a namespace stay there, as what a cluster-scoped object refers to must.
func (p *player) clientFor(obj *unstructured.Unstructured) client.Client {
	if obj.GetNamespace() == "" {
		return p.client
	}
	return client.WithFieldOwner(p.stage.Client, recording.FieldManager)
}

func (p *player) variables() *strings.Replacer {
	if p.object == nil {
		return strings.NewReplacer()
	}
	return strings.NewReplacer("${UID}", string(p.object.GetUID()))
}

// persist repeats a write that lost a race, or reached a webhook that is still starting.
func persist(ctx context.Context, write func() error) error {
	var writeErr error
	waitErr := wait.PollUntilContextCancel(ctx, tick, true, func(context.Context) (bool, error) {
		writeErr = write()
		return !apierrors.IsConflict(writeErr) && !apierrors.IsInternalError(writeErr), nil
	})
	return errors.Join(waitErr, writeErr)
}

func (p *player) create(ctx context.Context, fields map[string]any) error {
	obj, err := withFields(p.scenario.Object, fields)
	if err != nil {
		return err
	}
	if err := p.client.Create(ctx, obj, client.FieldValidation("Strict")); err != nil {
		return err
	}
	p.object = obj
	return nil
}

func (p *player) update(ctx context.Context, fields map[string]any) error {
	if err := p.refresh(ctx); err != nil {
		return err
	}
	obj, err := withFields(p.object, fields)
	if err != nil {
		return err
	}
	if err := p.client.Update(ctx, obj, client.FieldValidation("Strict")); err != nil {
		return err
	}
	p.object = obj
	return nil
}

func (p *player) refresh(ctx context.Context) error {
	return p.client.Get(ctx, client.ObjectKeyFromObject(p.object), p.object)
}

// withFields returns a copy with these values at these JSON Pointers. Nil removes a field.
func withFields(obj *unstructured.Unstructured, fields map[string]any) (*unstructured.Unstructured, error) {
	var patch jsonpatch.Patch
	for _, pointer := range slices.Sorted(maps.Keys(fields)) {
		operation, err := setOperation(pointer, fields[pointer])
		if err != nil {
			return nil, err
		}
		patch = append(patch, operation...)
	}
	before, err := obj.MarshalJSON()
	if err != nil {
		return nil, err
	}
	after, err := patch.ApplyWithOptions(before, &jsonpatch.ApplyOptions{EnsurePathExistsOnAdd: true})
	if err != nil {
		return nil, err
	}
	changed := &unstructured.Unstructured{}
	return changed, changed.UnmarshalJSON(after)
}

func setOperation(pointer string, value any) (jsonpatch.Patch, error) {
	operation := map[string]any{"op": "add", "path": pointer, "value": value}
	if value == nil {
		operation["op"] = "remove"
	}
	text, err := json.Marshal([]any{operation})
	if err != nil {
		return nil, err
	}
	return jsonpatch.DecodePatch(text)
}
