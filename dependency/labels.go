package dependency

import (
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/util/sets"
)

// term is something that an object can have: a label with some value, a label
// with any value, or, with no key, just a place in the scope.
type term struct {
	scope
	key, value string
	exact      bool
}

// selector is a label selector in one scope, shared by all who use an equal one.
type selector struct {
	labels.Selector
	id identity
	// anchors are terms of which every match has one.
	anchors []term
	matches sets.Set[*node]
	users   map[*node]int
}

// labelIndex joins objects and selectors. Both are filed under terms, so a new
// one of either is tested only against those of the other that share a term with it.
type labelIndex struct {
	selectors map[identity]*selector
	objectsBy postings[*node]
	anchored  postings[*selector]
}

type postings[T comparable] map[term]sets.Set[T]

func (p postings[T]) add(terms []term, item T) {
	for _, t := range terms {
		if p[t] == nil {
			p[t] = sets.New[T]()
		}
		p[t].Insert(item)
	}
}

func (p postings[T]) remove(terms []term, item T) {
	for _, t := range terms {
		if p[t].Delete(item).Len() == 0 {
			delete(p, t)
		}
	}
}

func newLabelIndex() labelIndex {
	return labelIndex{selectors: map[identity]*selector{}, objectsBy: postings[*node]{}, anchored: postings[*selector]{}}
}

// anchor picks the selector's least crowded requirement: a label that every
// workload shares would bring back the scan.
func (l *labelIndex) anchor(in scope, wanted labels.Selector) []term {
	best, fewest := []term{{scope: in}}, -1
	requirements, _ := wanted.Requirements()
	for _, requirement := range requirements {
		var terms []term
		switch requirement.Operator() {
		case selection.Equals, selection.In:
			for _, value := range requirement.ValuesUnsorted() {
				terms = append(terms, term{in, requirement.Key(), value, true})
			}
		case selection.Exists:
			terms = []term{{scope: in, key: requirement.Key()}}
		default:
			continue
		}
		crowd := 0
		for _, t := range terms {
			crowd += len(l.objectsBy[t]) + len(l.anchored[t])
		}
		if fewest < 0 || crowd < fewest {
			best, fewest = terms, crowd
		}
	}
	return best
}

func (l *labelIndex) search(anchors []term, wanted labels.Selector) sets.Set[*node] {
	matches := sets.New[*node]()
	for _, t := range anchors {
		for n := range l.objectsBy[t] {
			if wanted.Matches(labels.Set(n.presence.labels)) {
				matches.Insert(n)
			}
		}
	}
	return matches
}

func (l *labelIndex) use(user *node, in scope, wanted labels.Selector) *selector {
	id := identity{in, wanted.String()}
	s := l.selectors[id]
	if s == nil {
		// A copy, since requirements keep the caller's lists of values.
		s = &selector{Selector: wanted.DeepCopySelector(), id: id, anchors: l.anchor(in, wanted)}
		s.matches = l.search(s.anchors, wanted)
		l.selectors[id] = s
		l.anchored.add(s.anchors, s)
	}
	s.users = tally(s.users, user, +1)
	return s
}

func (l *labelIndex) disuse(user *node, s *selector) {
	if len(tally(s.users, user, -1)) == 0 {
		delete(l.selectors, s.id)
		l.anchored.remove(s.anchors, s)
	}
}

// relabel sets the node's presence. It returns the selectors that now match it (+1) and that no longer do (-1).
func (l *labelIndex) relabel(n *node, present *presence) map[*selector]int {
	before := n.terms()
	l.objectsBy.remove(before, n)
	n.presence = present
	after := n.terms()
	l.objectsBy.add(after, n)

	rematched := map[*selector]int{}
	for _, t := range append(before, after...) {
		for s := range l.anchored[t] {
			switch matches := present != nil && s.Matches(labels.Set(present.labels)); {
			case matches && !s.matches.Has(n):
				s.matches.Insert(n)
				rematched[s] = +1
			case !matches && s.matches.Has(n):
				s.matches.Delete(n)
				rematched[s] = -1
			}
		}
	}
	return rematched
}

func (n *node) terms() []term {
	if n.presence == nil {
		return nil
	}
	in := identify(n.ref).scope
	terms := append(make([]term, 0, 1+2*len(n.presence.labels)), term{scope: in})
	for key, value := range n.presence.labels {
		terms = append(terms, term{scope: in, key: key}, term{in, key, value, true})
	}
	return terms
}
