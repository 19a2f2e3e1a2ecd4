package hub

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/util/retry"
)

// touchFinalizer is on a template for the moment between two requests.
const touchFinalizer = "kinterpret.local/asked"

// Karmada writes a template's status as its members report, so conflicts are common and brief.
var onConflict = wait.Backoff{Steps: 10, Duration: 10 * time.Millisecond, Factor: 1.5, Jitter: 0.5}

// Touch makes Karmada ask about a template again. It returns the template's resourceVersion, or "" if it is gone or going.
//
// It adds a finalizer and removes it. Karmada takes that for an edit, but sends no finalizers
// to the members. A label or an annotation would reach them, and some operators copy those into their pods.
func (c *Client) Touch(ctx context.Context, template Ref) (string, error) {
	objects, err := c.templatesLike(template)
	if err != nil {
		return "", err
	}
	_, addErr := setFinalizer(ctx, objects, template.Name, true)
	// A finalizer that stayed would hold up the template's deletion. A request that failed may still have added it.
	touched, err := setFinalizer(context.WithoutCancel(ctx), objects, template.Name, false)
	switch {
	case apierrors.IsNotFound(err), err == nil && touched.DeletionTimestamp != nil:
		return "", nil
	case err != nil:
		return "", c.errorf("removing the finalizer %s from %s: %w", touchFinalizer, template, err)
	case addErr != nil:
		return "", c.errorf("editing %s: %w", template, addErr)
	default:
		return touched.ResourceVersion, nil
	}
}

func setFinalizer(ctx context.Context, objects metadata.ResourceInterface, name string, isWanted bool) (obj *metav1.PartialObjectMetadata, _ error) {
	err := retry.RetryOnConflict(onConflict, func() (err error) {
		obj, err = objects.Get(ctx, name, metav1.GetOptions{})
		if err != nil || slices.Contains(obj.Finalizers, touchFinalizer) == isWanted {
			return err
		}
		var finalizers []string
		for _, other := range obj.Finalizers {
			if other != touchFinalizer {
				finalizers = append(finalizers, other)
			}
		}
		if isWanted {
			finalizers = append(finalizers, touchFinalizer)
		}
		patch, _ := json.Marshal(map[string]any{"metadata": map[string]any{"finalizers": finalizers, "resourceVersion": obj.ResourceVersion}}) // It is plain data.
		obj, err = objects.Patch(ctx, name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: fieldManager})
		return err
	})
	return obj, err
}

// ClearStatus removes a template's status, if the template is still there.
func (c *Client) ClearStatus(ctx context.Context, template Ref) error {
	objects, err := c.templatesLike(template)
	if err != nil {
		return err
	}
	_, err = objects.Patch(ctx, template.Name, types.MergePatchType, []byte(`{"status":null}`), metav1.PatchOptions{FieldManager: fieldManager}, "status")
	if err != nil && !apierrors.IsNotFound(err) {
		return c.errorf("clearing the status of %s: %w", template, err)
	}
	return nil
}

func (c *Client) templatesLike(template Ref) (metadata.ResourceInterface, error) {
	resource, err := c.resource(template.GVK())
	return c.metadata.Resource(resource).Namespace(template.Namespace), err
}
