package main

import (
	"context"
	"encoding/json"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// A cluster reads and writes kinds whose Go types the project does not have.
type cluster struct{ client.Client }

// fields are the members of a JSON object.
type fields = map[string]any

// each visits all objects of a kind that are not being deleted, also after an error.
func (c cluster) each(ctx context.Context, apiVersion, kind string, visit func(*unstructured.Unstructured) error) error {
	list := &unstructured.UnstructuredList{Object: fields{"apiVersion": apiVersion, "kind": kind + "List"}}
	errs := []error{c.List(ctx, list)}
	for _, obj := range list.Items {
		if obj.GetDeletionTimestamp() == nil {
			errs = append(errs, visit(&obj))
		}
	}
	return errors.Join(errs...)
}

func (c cluster) get(ctx context.Context, apiVersion, kind, namespace, name string) (*unstructured.Unstructured, error) {
	obj := &unstructured.Unstructured{Object: fields{"apiVersion": apiVersion, "kind": kind}}
	return obj, c.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, obj)
}

func (c cluster) mergeSpec(ctx context.Context, obj client.Object, spec fields) error {
	patch, err := json.Marshal(fields{"spec": spec})
	if err != nil {
		return err
	}
	return c.Patch(ctx, obj, client.RawPatch(types.MergePatchType, patch))
}

func (c cluster) mergeStatus(ctx context.Context, obj client.Object, status fields) error {
	patch, err := json.Marshal(fields{"status": status})
	if err != nil {
		return err
	}
	return c.Status().Patch(ctx, obj, client.RawPatch(types.MergePatchType, patch))
}

func (c cluster) ensure(ctx context.Context, obj client.Object) error {
	return client.IgnoreAlreadyExists(c.Create(ctx, obj))
}

// text is empty if the object has no string at the path.
func text(obj *unstructured.Unstructured, path ...string) string {
	value, _, _ := unstructured.NestedString(obj.Object, path...)
	return value
}

// isReported reports whether the status is about the present spec.
func isReported(obj *unstructured.Unstructured) bool {
	reported, _, _ := unstructured.NestedInt64(obj.Object, "status", "observedGeneration")
	return reported == obj.GetGeneration()
}
