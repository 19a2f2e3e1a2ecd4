package manual

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/propagation"
)

func TestTheWalkthroughShowsRealResults(t *testing.T) {
	shown := blocks(read(t, "docs/walkthrough.md"), "yaml")
	require.Len(t, shown, 5)
	object := func(text string) *unstructured.Unstructured {
		obj := &unstructured.Unstructured{}
		require.NoError(t, yaml.Unmarshal([]byte(text), obj))
		return obj
	}
	assertSpec := func(want string, obj *unstructured.Unstructured) {
		got, err := yaml.Marshal(obj.Object["spec"])
		require.NoError(t, err)
		assert.YAMLEq(t, want, string(got))
	}
	in, err := kinterpret.New()
	require.NoError(t, err)

	parts, err := in.Divide(t.Context(), object(shown[0]), map[string]int64{"east": 2, "west": 1})
	require.NoError(t, err)
	assertSpec(shown[1], parts["east"])

	apply, _, err := propagation.Prepare(t.Context(), in, parts["east"], nil)
	require.NoError(t, err)
	want := object(shown[2])
	assert.Subset(t, apply.GetAnnotations(), want.GetAnnotations())
	apply.SetAnnotations(want.GetAnnotations())
	assert.Equal(t, want, apply)

	retained, err := in.Retain(t.Context(), parts["east"], object(shown[3]))
	require.NoError(t, err)
	assertSpec(shown[4], retained)
}
