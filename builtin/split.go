package builtin

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/kinterpret/kinterpret/internal/apportion"
)

// SplitByWeight divides a total, such as replicas or a Job's completions, among
// clusters in proportion to their weights. Every cluster is in the result, a
// weight of 0 gets nothing, and the shares add up to the total.
//
// The shares are those that Divide gives to an object without a namespace and
// a name. So ties always go the same way, where Divide spreads them by the name.
func SplitByWeight(total int32, weights map[string]int64) (map[string]int32, error) {
	if total < 0 {
		return nil, fmt.Errorf("cannot split %d: the total is negative", total)
	}
	shares := make(map[string]int32, len(weights))
	hasWeight := false
	for _, cluster := range slices.Sorted(maps.Keys(weights)) {
		if weights[cluster] < 0 {
			return nil, fmt.Errorf("the weight of cluster %q is negative: %d", cluster, weights[cluster])
		}
		hasWeight = hasWeight || weights[cluster] > 0
		shares[cluster] = 0
	}
	if total == 0 {
		return shares, nil
	}
	if !hasWeight {
		return nil, errors.New("no cluster has a weight above 0")
	}
	clusters, err := apportion.Among(weights)
	if err != nil {
		return nil, err
	}
	for _, cluster := range clusters.Names() {
		shares[cluster] = clusters.Share(cluster, total, apportion.Tie{})
	}
	return shares, nil
}
