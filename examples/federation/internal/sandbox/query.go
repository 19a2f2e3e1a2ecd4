package sandbox

import (
	"context"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/jsonpath"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Absent is what [Cluster.Query] says of an object that does not exist.
const Absent = "absent"

// Query is "kubectl get -o jsonpath", for the object with the kind and name of like. Its text is that of any error.
func (c *Cluster) Query(ctx context.Context, like *unstructured.Unstructured, template string) string {
	obj, path := like.DeepCopy(), jsonpath.New("query").AllowMissingKeys(true)
	var text strings.Builder
	err := c.Client.Get(ctx, client.ObjectKeyFromObject(obj), obj)
	if err == nil {
		err = path.Parse(template)
	}
	if err == nil {
		err = path.Execute(&text, obj.Object)
	}
	switch {
	case apierrors.IsNotFound(err):
		return Absent
	case err != nil:
		return err.Error()
	default:
		return text.String()
	}
}

// Patch applies a JSON merge patch to the object with the kind and name of like.
func (c *Cluster) Patch(ctx context.Context, like *unstructured.Unstructured, patch string) error {
	return c.Client.Patch(ctx, like.DeepCopy(), client.RawPatch(types.MergePatchType, []byte(patch)))
}

// Steer sets an annotation of the shop's Namespace on the hub.
func (s *Sandbox) Steer(ctx context.Context, annotation, value string) error {
	return s.Hub.Patch(ctx, InShop(Namespace, "shop"), fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, annotation, value))
}

// Ask puts one [Cluster.Query] to the hub, east and west.
func (s *Sandbox) Ask(ctx context.Context, like *unstructured.Unstructured, template string) [3]string {
	return [3]string{s.Hub.Query(ctx, like, template), s.East.Query(ctx, like, template), s.West.Query(ctx, like, template)}
}
