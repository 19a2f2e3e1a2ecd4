package application

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
)

// targetsOf returns the numbers of the nodes to which the edges that count lead.
func targetsOf(nodes []*Node, counts func(Edge) bool) [][]int {
	targets := make([][]int, len(nodes))
	for i, node := range nodes {
		targets[i] = make([]int, 0, len(node.edges))
		for _, edge := range node.edges {
			if counts(edge) {
				targets[i] = append(targets[i], edge.target.number)
			}
		}
	}
	return targets
}

// roots returns the fewest nodes from which all edges that count are reached, in
// order: those that nothing leads to, and one of each cycle that nothing else leads to.
func roots(nodes []*Node, counts func(Edge) bool) (found []*Node) {
	targets := targetsOf(nodes, counts)
	isReached := make([]bool, len(nodes))
	for _, group := range slices.Backward(groupCycles(len(nodes), func(i int) []int { return targets[i] })) {
		isRoot := !slices.ContainsFunc(group, func(i int) bool { return isReached[i] })
		if isRoot && len(targets[group[0]]) > 0 {
			found = append(found, nodes[group[0]])
		}
		for _, i := range group {
			for _, target := range targets[i] {
				isReached[target] = true
			}
		}
	}
	slices.SortFunc(found, func(a, b *Node) int { return a.number - b.number })
	return found
}

// findOwners hands the top objects' IDs down the dependencies. What has its owners from one
// side only shares their list, so a long chain below many owners costs what a short one does.
func findOwners(nodes []*Node) {
	type owners = *[]string
	inherited := make([][]owners, len(nodes))
	for _, root := range roots(nodes, isNeed) {
		inherited[root.number] = []owners{{root.ID}}
	}
	targets := targetsOf(nodes, isNeed)
	for _, group := range slices.Backward(groupCycles(len(nodes), func(i int) []int { return targets[i] })) {
		var lists []owners
		for _, i := range group {
			lists = append(lists, inherited[i]...)
		}
		all := united(lists)
		for _, i := range group {
			nodes[i].setOwners(*all)
			for _, target := range targets[i] {
				inherited[target] = append(inherited[target], all)
			}
		}
	}
}

// united returns the sorted union of lists, which is one of them if they are all the same one.
func united(lists []*[]string) *[]string {
	distinct := sets.New(lists...)
	if len(distinct) == 1 {
		return lists[0]
	}
	var all []string
	for list := range distinct {
		all = append(all, *list...)
	}
	slices.Sort(all)
	return new(slices.Clip(slices.Compact(all)))
}

func (n *Node) setOwners(owners []string) {
	isItsOwn := len(owners) == 1 && owners[0] == n.ID
	if !isItsOwn {
		n.Owners, n.Shared = owners, len(owners) > 1
	}
}
