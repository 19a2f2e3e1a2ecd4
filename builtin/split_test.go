package builtin_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/builtin"
)

type (
	weights = map[string]int64
	shares  = map[string]int32
)

func ExampleSplitByWeight() {
	fmt.Println(builtin.SplitByWeight(10, map[string]int64{"east": 2, "west": 1, "drained": 0}))
	// Output: map[drained:0 east:7 west:3] <nil>
}

func TestSplitBreaksTiesAndSurvivesExtremes(t *testing.T) {
	assert.Equal(t, shares{"a": 1, "b": 0}, must(builtin.SplitByWeight(1, weights{"b": 1, "a": 1})))
	assert.Equal(t, shares{"a": 0, "b": 2}, must(builtin.SplitByWeight(2, weights{"a": 1, "b": 3})))
	assert.Equal(t, shares{"a": 0}, must(builtin.SplitByWeight(0, weights{"a": 0})))
	assert.Equal(t, shares{"a": 1 << 30, "b": 1<<30 - 1}, must(builtin.SplitByWeight(math.MaxInt32, weights{"a": math.MaxInt64, "b": math.MaxInt64})))
}

func TestSplitRefusesTheImpossible(t *testing.T) {
	_, err := builtin.SplitByWeight(-1, weights{"a": 1})
	assert.ErrorContains(t, err, "the total is negative")
	_, err = builtin.SplitByWeight(1, weights{"a": -1})
	assert.ErrorContains(t, err, `cluster "a" is negative`)
	_, err = builtin.SplitByWeight(1, nil)
	assert.ErrorContains(t, err, "no cluster has a weight")
}

func TestSplitIsFairAndComplete(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		total, given, sum := random.Int32N(200), weights{"first": 1}, int64(1)
		for i := range random.IntN(8) {
			weight := random.Int64N(6)
			given[fmt.Sprint(i)], sum = weight, sum+weight
		}
		split := must(builtin.SplitByWeight(total, given))
		require.Equal(t, split, must(builtin.SplitByWeight(total, given)))
		left := total
		for cluster, weight := range given {
			left -= split[cluster]
			require.Less(t, math.Abs(float64(total)*float64(weight)/float64(sum)-float64(split[cluster])), 1.0, "%d by %v", total, given)
		}
		require.Zero(t, left)
	}
}
