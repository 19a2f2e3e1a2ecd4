package dependency

import (
	"maps"
	"slices"
)

// An update edits the graph, plans what that does to the owners' reach, and
// then either commits the plan or undoes the edit.

// plan holds, for each affected owner, the entries of its reach to write. Zero removes one.
type plan map[*node]map[*node]int

func (p plan) rewalk(owners ...*node) {
	for _, owner := range owners {
		if p[owner] != nil {
			continue
		}
		reach := map[*node]int{}
		if owner.claim != nil {
			reach = owner.walk()
		}
		for n := range owner.reach {
			reach[n] += 0
		}
		p[owner] = reach
	}
}

// setOwner gives n these dependencies and this claim, which is nil to remove it.
func (x *Index) setOwner(n *node, targets []target, claimed *claim) (Change, error) {
	defer x.collect(n)
	oldEdges, oldClaim := n.ownerEdges, n.claim
	n.ownerEdges, n.claim = x.link(n, targets), claimed

	updates := plan{}
	updates.rewalk(n)
	if !n.ownerEdges.equal(oldEdges) {
		updates.rewalk(n.followers()...)
	}
	if err := x.checkExclusive(n, updates); err != nil {
		x.unlink(n, n.ownerEdges)
		n.ownerEdges, n.claim = oldEdges, oldClaim
		return Change{}, err
	}

	// What n already needs is counted under its old clusters and settings.
	for needed := range n.reach {
		needed.count(n, oldClaim, -1)
	}
	n.reach = nil
	defer x.unlink(n, oldEdges)
	return x.commit(n, updates), nil
}

// setObject gives n these dependencies and this presence, which is nil to remove it.
func (x *Index) setObject(n *node, targets []target, present *presence) (Change, error) {
	defer x.collect(n)
	oldEdges, oldPresence := n.objectEdges, n.presence
	n.objectEdges = x.link(n, targets)
	rematched := x.labels.relabel(n, present)

	updates := plan{}
	if !n.objectEdges.equal(oldEdges) {
		updates.rewalk(n.followers()...)
	}
	// Nothing lies beyond a leaf, so its own entry is all that can change. This
	// keeps it linear to add or remove the many matches of one selector.
	leaf := oldEdges.empty() && n.objectEdges.empty() && n.ownerEdges.empty()
	for s, sign := range rematched {
		for user, uses := range s.users {
			if leaf {
				updates.adjust(user.followers(), n, sign*uses)
			} else {
				updates.rewalk(user.followers()...)
			}
		}
	}
	if err := x.checkExclusive(n, updates); err != nil {
		x.labels.relabel(n, oldPresence)
		x.unlink(n, n.objectEdges)
		n.objectEdges = oldEdges
		return Change{}, err
	}
	defer x.unlink(n, oldEdges)
	return x.commit(n, updates), nil
}

func (p plan) adjust(owners []*node, n *node, by int) {
	for _, owner := range owners {
		if owner == n {
			continue
		}
		if p[owner] == nil {
			p[owner] = map[*node]int{n: owner.reach[n]}
		}
		p[owner][n] += by
	}
}

func (x *Index) commit(edited *node, updates plan) Change {
	touched := []*node{edited}
	for owner, entries := range updates {
		for n, edges := range entries {
			touched = append(touched, n)
			switch had := owner.reach[n]; {
			case had == edges:
				continue
			case had == 0:
				n.count(owner, owner.claim, +1)
			case edges == 0:
				n.count(owner, owner.claim, -1)
			}
			owner.reach = tally(owner.reach, n, edges-owner.reach[n])
		}
	}
	return x.settle(touched)
}

// checkExclusive finds a conflict that the plan would make: always the same one of several.
func (x *Index) checkExclusive(edited *node, updates plan) error {
	if !x.options.Exclusive {
		return nil
	}
	// keeper is the owner, at most one here, that has n and does not give it up.
	keeper := func(n *node) *node {
		for holder := range n.holders {
			if edges, planned := updates[holder][n]; !planned || edges > 0 {
				return holder
			}
		}
		return nil
	}
	if holder := keeper(edited); holder != nil && edited.claim != nil {
		return &ConflictError{Dependency: edited.ref, Holder: edited.ref, Claimant: holder.ref}
	}
	taken := map[*node]*node{}
	for _, owner := range sortedNodes(updates) {
		for _, n := range sortedNodes(updates[owner]) {
			if updates[owner][n] == 0 {
				continue
			}
			for _, holder := range [...]*node{keeper(n), taken[n]} {
				if holder != nil && holder != owner {
					return &ConflictError{Dependency: n.ref, Holder: holder.ref, Claimant: owner.ref}
				}
			}
			if n.claim != nil {
				return &ConflictError{Dependency: n.ref, Holder: n.ref, Claimant: owner.ref}
			}
			taken[n] = owner
		}
	}
	return nil
}

func sortedNodes[V int | map[*node]int](byNode map[*node]V) []*node {
	return slices.SortedFunc(maps.Keys(byNode), func(a, b *node) int { return a.ref.compare(b.ref) })
}
