package builtin_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/interpreter"
)

type (
	weights = map[string]int64
	shares  = map[string]int32
)

func ExampleSplitByWeight() {
	fmt.Println(builtin.SplitByWeight(10, map[string]int64{"east": 2, "west": 1, "drained": 0}))
	// Output: map[drained:0 east:7 west:3] <nil>
}

func TestSplitGoesByWebstersMethod(t *testing.T) {
	// Largest remainders would give 2, 1 and 1.
	assert.Equal(t, shares{"a": 3, "b": 1, "c": 0}, must(builtin.SplitByWeight(4, weights{"a": 61, "b": 27, "c": 12})))
	assert.Equal(t, shares{"a": 0}, must(builtin.SplitByWeight(0, weights{"a": 0})))
	assert.Equal(t, shares{"a": 1<<30 - 1, "b": 1<<30 - 1}, must(builtin.SplitByWeight(math.MaxInt32-1, weights{"a": math.MaxInt64, "b": math.MaxInt64})))
}

func TestSplitRefusesTheImpossible(t *testing.T) {
	_, err := builtin.SplitByWeight(-1, weights{"a": 1})
	assert.ErrorContains(t, err, "the total is negative")
	_, err = builtin.SplitByWeight(1, weights{"a": -1})
	assert.ErrorContains(t, err, `cluster "a" is negative`)
	_, err = builtin.SplitByWeight(1, nil)
	assert.ErrorContains(t, err, "no cluster has a weight")
}

func TestSplitAgreesWithDivide(t *testing.T) {
	in := interpreter.New(builtin.KnownKinds())
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		total, given := random.Int32N(200), weights{"first": 1}
		for i := range random.IntN(8) {
			given[fmt.Sprint(i)] = random.Int64N(6)
		}
		nameless := &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "apps/v1", "kind": "Deployment", "spec": map[string]any{"replicas": int64(total)},
		}}
		want := shares{}
		for cluster := range given {
			want[cluster] = 0
		}
		for cluster, part := range must(in.Divide(t.Context(), nameless, given)) {
			replicas, _, err := in.GetReplicas(t.Context(), part)
			require.NoError(t, err)
			want[cluster] = replicas
		}
		require.Equal(t, want, must(builtin.SplitByWeight(total, given)), "%d by %v", total, given)
	}
}
