package hub

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/karmada"
)

var definitions = schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"}

// releaseMarks are the fields that releases have added to a binding's spec, the latest first. 1.14 and 1.16 added none.
var releaseMarks = []struct {
	release karmada.Release
	path    []string
}{
	{karmada.Minor(19), []string{"clusters", "items", "properties", "components"}},
	{karmada.Minor(18), []string{"placement", "properties", "clusterAffinities", "items", "properties", "overflowAffinities"}},
	{karmada.Minor(17), []string{"workloadAffinityGroups"}},
}

// Release tells Karmada's release by its CRD of bindings, if that can be read and fits only one.
func (c *Client) Release(ctx context.Context) (_ karmada.Release, isShown bool) {
	crd, err := c.objects.Resource(definitions).Get(ctx, "resourcebindings."+workGroup.Group, metav1.GetOptions{})
	if err != nil {
		return karmada.Release{}, false
	}
	versions, _, _ := unstructured.NestedSlice(crd.Object, "spec", "versions")
	spec := []string{"schema", "openAPIV3Schema", "properties", "spec", "properties"}
	for _, mark := range releaseMarks {
		hasMark := func(version any) bool {
			fields, _ := version.(map[string]any)
			_, found, _ := unstructured.NestedFieldNoCopy(fields, slices.Concat(spec, mark.path)...)
			return found
		}
		if slices.ContainsFunc(versions, hasMark) {
			return mark.release, true
		}
	}
	return karmada.Release{}, false
}
