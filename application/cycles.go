package application

import (
	"math"
	"slices"
)

// groupCycles returns the numbers below count in groups, by Tarjan's algorithm. The members of a
// group all lead to each other, so most groups have one. A group comes after all that it leads to.
func groupCycles(count int, next func(int) []int) (groups [][]int) {
	const unvisited, done = 0, math.MaxInt
	// lowest has, for a number on the stack, the lowest height to which it leads back.
	lowest := make([]int, count)
	var stack []int
	var visit func(int)
	visit = func(number int) {
		stack = append(stack, number)
		height := len(stack)
		lowest[number] = height
		for _, other := range next(number) {
			if lowest[other] == unvisited {
				visit(other)
			}
			lowest[number] = min(lowest[number], lowest[other])
		}
		if lowest[number] < height {
			return
		}
		group := slices.Sorted(slices.Values(stack[height-1:]))
		stack = stack[:height-1]
		for _, member := range group {
			lowest[member] = done
		}
		groups = append(groups, group)
	}
	for number := range count {
		if lowest[number] == unvisited {
			visit(number)
		}
	}
	return groups
}
