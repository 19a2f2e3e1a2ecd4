package infer_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/internal/crd/acceptance"
	"github.com/kinterpret/kinterpret/interpreter"
)

// limited returns the derived hooks and the schema of a kind with these limits on its size and its surge.
func limited(t *testing.T, limits string) (*interpreter.Interpreter, *acceptance.Schema) {
	count := "{type: integer, " + limits + "}"
	crd := definition(t, scale+", "+withSchema("spec: {properties: {size: "+count+", strategy: {properties: {partition: {type: integer}, maxSurge: "+count+"}}}}"))
	source, err := derive.NewSource(crds{crd})
	require.NoError(t, err)
	schema, err := acceptance.Compile(crd.Spec.Versions[0].Schema.OpenAPIV3Schema)
	require.NoError(t, err)
	return interpreter.New(source), schema
}

func specCount(obj *unstructured.Unstructured, path ...string) int64 {
	count, _, _ := unstructured.NestedInt64(obj.Object, append([]string{"spec"}, path...)...)
	return count
}

func TestDivisionLeavesOutTheLightestClusters(t *testing.T) {
	type counts = map[string]int64
	for _, test := range []struct {
		limits        string
		size          int
		weights, want counts
	}{
		{"minimum: 1", 2, counts{"a": 4, "b": 3, "c": 1}, counts{"a": 1, "b": 1}},
		{"minimum: 2", 5, counts{"a": 4, "b": 3, "c": 2}, counts{"a": 3, "b": 2}},
		{"multipleOf: 2", 6, counts{"a": 3, "b": 2}, counts{"a": 4, "b": 2}},
		{"multipleOf: 2", 2, counts{"a": 3, "b": 2}, counts{"a": 2, "b": 0}},
		{"enum: [1, 3, 5]", 5, counts{"a": 3, "b": 2}, counts{"a": 5}},
		{"enum: [2, 4, 6]", 6, counts{"a": 5, "b": 4}, counts{"a": 4, "b": 2}},
		{"maximum: 5", 8, counts{"a": 1, "b": 1}, counts{"a": 4, "b": 4}},
	} {
		in, _ := limited(t, test.limits)
		parts, err := in.Divide(t.Context(), objectOf(t, "Widget", fmt.Sprintf("spec: {size: %d}", test.size)), test.weights)
		require.NoError(t, err, test)
		got := counts{}
		for cluster, part := range parts {
			got[cluster] = specCount(part, "size")
		}
		assert.Equal(t, test.want, got, test)
	}

	in, _ := limited(t, "minimum: 2, maximum: 5")
	weights := counts{"a": 1, "b": 1}
	_, err := in.Divide(t.Context(), objectOf(t, "Widget", "spec: {size: 20}"), weights)
	require.ErrorContains(t, err, `"spec.size": the schema allows neither 20 nor`)
	uncounted := objectOf(t, "Widget", "spec: {}")
	parts, err := in.Divide(t.Context(), uncounted, weights)
	require.NoError(t, err)
	assert.Equal(t, map[string]*unstructured.Unstructured{"a": uncounted, "b": uncounted}, parts)
}

func TestKubernetesAcceptsEveryPart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, limits := range []string{
		"minimum: 1", "minimum: 3, maximum: 20", "minimum: 2, exclusiveMinimum: true", "maximum: 9, exclusiveMaximum: true",
		"multipleOf: 3", "multipleOf: 2, minimum: 3", "enum: [1, 3, 5, 7]", "enum: [0, 4, 8, 16]",
	} {
		in, schema := limited(t, limits)
		for range 200 {
			size := random.Int64N(25)
			partition := random.Int64N(size + 1)
			whole := objectOf(t, "Widget", fmt.Sprintf("spec: {size: %d, strategy: {partition: %d, maxSurge: %[1]d}}", size, partition))
			if len(schema.Judge(whole).Refusals) > 0 {
				continue
			}
			weights := map[string]int64{"a": 1 + random.Int64N(9), "b": random.Int64N(9), "c": random.Int64N(9), "d": random.Int64N(3)}
			story := fmt.Sprint(limits, whole.Object["spec"], weights)
			parts, err := in.Divide(t.Context(), whole, weights)
			require.NoError(t, err, story)
			var sizes, partitions int64
			for _, part := range parts {
				require.Empty(t, schema.Judge(part).Refusals, story)
				require.LessOrEqual(t, specCount(part, "strategy", "partition"), specCount(part, "size"), story)
				sizes += specCount(part, "size")
				partitions += specCount(part, "strategy", "partition")
			}
			require.Equal(t, []int64{size, partition}, []int64{sizes, partitions}, story)
		}
	}
}
