// Package parallel works on the items of a list on all cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map returns what work gives for each item, in their order.
func Map[Item, Result any](items []Item, work func(Item) Result) []Result {
	results := make([]Result, len(items))
	var taken atomic.Int64
	workOn := func() {
		for i := int(taken.Add(1)) - 1; i < len(items); i = int(taken.Add(1)) - 1 {
			results[i] = work(items[i])
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) - 1 {
		others.Go(workOn)
	}
	workOn()
	others.Wait()
	return results
}
