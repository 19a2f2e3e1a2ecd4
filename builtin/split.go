package builtin

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
)

// SplitByWeight divides a total, such as replicas or a Job's completions, among
// clusters in proportion to their weights. Every cluster is in the result, and
// the shares add up to the total.
//
// Each gets its exact share rounded down. What is left goes to the largest
// remainders, then the largest weights, then the first names, so the result
// depends on nothing but the arguments. A weight of 0 gets nothing.
func SplitByWeight(total int32, weights map[string]int64) (map[string]int32, error) {
	if total < 0 {
		return nil, fmt.Errorf("cannot split %d: the total is negative", total)
	}
	clusters, sum := slices.Sorted(maps.Keys(weights)), new(big.Int)
	shares := make(map[string]int32, len(clusters))
	for _, cluster := range clusters {
		if weights[cluster] < 0 {
			return nil, fmt.Errorf("the weight of cluster %q is negative: %d", cluster, weights[cluster])
		}
		sum.Add(sum, big.NewInt(weights[cluster]))
		shares[cluster] = 0
	}
	if total == 0 {
		return shares, nil
	}
	if sum.Sign() == 0 {
		return nil, errors.New("no cluster has a weight above 0")
	}

	left, remainders := total, make(map[string]*big.Int, len(clusters))
	for _, cluster := range clusters {
		share := big.NewInt(weights[cluster])
		share, remainders[cluster] = share.QuoRem(share.Mul(share, big.NewInt(int64(total))), sum, new(big.Int))
		shares[cluster] = int32(share.Int64())
		left -= shares[cluster]
	}
	slices.SortFunc(clusters, func(a, b string) int {
		return cmp.Or(remainders[b].Cmp(remainders[a]), cmp.Compare(weights[b], weights[a]), cmp.Compare(a, b))
	})
	for _, cluster := range clusters[:left] {
		shares[cluster]++
	}
	return shares, nil
}
