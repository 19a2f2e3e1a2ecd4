package dependency

import (
	"maps"
	"slices"
)

// node is one object, kept for as long as anything concerns it.
type node struct {
	ref Ref
	// claim is set while the object is an owner, and presence while it exists.
	claim                   *claim
	presence                *presence
	ownerEdges, objectEdges edges
	// mentions counts the edges that name the object.
	mentions int

	// reach is, for an owner, each node that it needs, with the number of edges that lead it there.
	reach map[*node]int
	demand
	announced announcement
}

type claim struct {
	clusters []string // sorted
	settings Settings
}

type presence struct{ labels map[string]string }

// edges are one list of dependencies.
type edges struct {
	named     []*node
	selectors []*selector
}

func (e edges) equal(other edges) bool {
	return slices.Equal(e.named, other.named) && slices.Equal(e.selectors, other.selectors)
}

func (e edges) empty() bool { return len(e.named)+len(e.selectors) == 0 }

// node finds or adds the node for ref. [Index.collect] drops it again if nothing comes of it.
func (x *Index) node(ref Ref) *node {
	id := identify(ref)
	n := x.nodes[id]
	if n == nil {
		n = &node{ref: ref}
		x.nodes[id] = n
	}
	return n
}

func (x *Index) collect(n *node) {
	if n.claim == nil && n.presence == nil && n.mentions == 0 && len(n.holders) == 0 && !n.announced.needed {
		delete(x.nodes, identify(n.ref))
	}
}

func (x *Index) link(from *node, targets []target) edges {
	var linked edges
	for _, to := range targets {
		if to.selector != nil {
			linked.selectors = append(linked.selectors, x.labels.use(from, identify(to.ref).scope, to.selector))
			continue
		}
		n := x.node(to.ref)
		n.mentions++
		linked.named = append(linked.named, n)
	}
	return linked
}

func (x *Index) unlink(from *node, linked edges) {
	for _, n := range linked.named {
		n.mentions--
		x.collect(n)
	}
	for _, s := range linked.selectors {
		x.labels.disuse(from, s)
	}
}

// walk works out an owner's reach. Walking from the owner, rather than counting
// references, is what lets a cycle go when its last owner does.
func (n *node) walk() map[*node]int {
	reach, queue := map[*node]int{}, []*node{n}
	visit := func(to *node) {
		if to == n {
			return
		}
		if reach[to]++; reach[to] == 1 {
			queue = append(queue, to)
		}
	}
	for i := 0; i < len(queue); i++ { //nolint:intrange // The queue grows.
		for _, out := range [...]edges{queue[i].ownerEdges, queue[i].objectEdges} {
			for _, to := range out.named {
				visit(to)
			}
			for _, s := range out.selectors {
				for to := range s.matches {
					visit(to)
				}
			}
		}
	}
	return reach
}

// followers are the owners that follow the node's edges.
func (n *node) followers() []*node {
	owners := slices.Collect(maps.Keys(n.holders))
	if n.claim != nil {
		owners = append(owners, n)
	}
	return owners
}

// tally adds to a count, and keeps no entry for zero.
func tally[K comparable](counts map[K]int, key K, by int) map[K]int {
	if counts == nil {
		counts = map[K]int{}
	}
	if counts[key] += by; counts[key] == 0 {
		delete(counts, key)
	}
	return counts
}
