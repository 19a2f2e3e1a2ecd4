package application

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// Graph holds the objects that are linked to others. It is its own JSON form.
type Graph struct {
	Nodes []*Node `json:"nodes"`
	Edges []*Edge `json:"edges"`

	roots []*Node
}

// Node is an object, or a name or a selector that matches none.
type Node struct {
	// ID is unique in the graph.
	ID string `json:"id"`
	dependency.Ref
	// Selector stands in for the name if nothing matches it.
	Selector string `json:"selector,omitempty"`
	Position string `json:"position,omitempty"`
	// Missing is set if it is not in the set, and some object cannot do without it.
	Missing bool `json:"missing"`
	// Produced is set if it is not in the set, but an object of the set makes it.
	Produced bool `json:"produced,omitempty"`
	// Provided is set if it is not in the set, but the cluster is known to have it.
	Provided bool `json:"provided,omitempty"`
	// Optional is set if all objects that need it work without it.
	Optional bool `json:"optional,omitempty"`
	// Shared is set if it has several owners.
	Shared bool `json:"shared"`
	// Owners are the IDs of the top objects that need it, directly or through a chain of dependencies. Nodes may share one list.
	Owners []string `json:"owners,omitempty"`

	// object is set while the graph is built, unless it is not in the set.
	object *Linked
	// number is its place among all nodes.
	number     int
	edges      []Edge
	isLinkedTo bool
}

// EdgeNeeds is the type of an edge for a dependency. Any other has that of its relation.
const EdgeNeeds = "Needs"

// Edge says that one node needs another, or is related to it.
type Edge struct {
	From string `json:"from"`
	To   string `json:"to"`
	Type string `json:"type"`
	// Selector is set if the dependency was found by its labels.
	Selector string `json:"selector,omitempty"`
	Optional bool   `json:"optional,omitempty"`

	target *Node
}

type nodeKey struct {
	identity
	selector string
}

// GraphOptions may be left empty.
type GraphOptions struct {
	// IsProvided reports whether the cluster has an object that the set lacks.
	IsProvided func(dependency.Ref) bool
	// Warn hears of an object that replaces an earlier one of the same name.
	Warn func(error)
}

type graphBuilder struct {
	*directory
	// ofObjects has the node for each position in the directory.
	ofObjects []*Node
	nodes     []*Node
	known     map[nodeKey]*Node
	// nameless counts the objects without a name at each position.
	nameless map[string]int
}

// NewGraph links objects. Of two with the same name the later counts. A dependency that cannot be followed is
// left out: the graph has the rest, and the error joins one for each. A relation is drawn if it leads into the set.
func NewGraph(objects []Linked, options GraphOptions) (*Graph, error) {
	nodes, err := linkedNodes(objects, options.Warn)
	graph := &Graph{Nodes: []*Node{}, Edges: gatherEdges(nodes)}
	markOptional(graph.Edges)
	graph.roots = roots(nodes, func(Edge) bool { return true })
	findOwners(nodes)
	for _, node := range nodes {
		if node.Missing && options.IsProvided != nil && options.IsProvided(node.Ref) {
			node.Missing, node.Provided = false, true
		}
		if node.isLinkedTo || len(node.edges) > 0 {
			graph.Nodes = append(graph.Nodes, node)
		}
	}
	return graph, err
}

// linkedNodes lets go of what it knows of the objects as soon as it can, since a large graph has no room for that too.
func linkedNodes(objects []Linked, warn func(error)) ([]*Node, error) {
	b := graphBuilder{known: make(map[nodeKey]*Node, len(objects)), nameless: map[string]int{}}
	for _, object := range objects {
		object.Ref = b.named(object)
		node := b.node(object.Ref, "")
		switch {
		case node.object == nil:
			b.ofObjects = append(b.ofObjects, node)
		case warn != nil:
			warn(fmt.Errorf("%s: %s replaces the one at %s", object.Position, node.ID, node.Position))
		}
		node.object, node.Position, node.Missing = &object, object.Position, false
	}
	linked := make([]*Linked, len(b.ofObjects))
	for i, node := range b.ofObjects {
		linked[i] = node.object
	}
	b.directory = newDirectory(linked)

	var errs []error
	for _, node := range b.ofObjects {
		errs = append(errs, b.linkNeeds(node))
		node.object.Needs = nil
	}
	for _, node := range b.ofObjects {
		b.linkRelations(node)
	}
	for _, node := range b.ofObjects {
		node.object = nil
	}
	return b.nodes, errors.Join(errs...)
}

// gatherEdges points to the nodes' own edges, which are most of a large graph's memory.
func gatherEdges(nodes []*Node) []*Edge {
	all := []*Edge{}
	for _, node := range nodes {
		for i := range node.edges {
			all = append(all, &node.edges[i])
		}
	}
	return all
}

// named makes up a name for an object that has none, so that it stays apart from others, even on its line.
func (b *graphBuilder) named(object Linked) dependency.Ref {
	ref, place := object.Ref, object.Position
	if ref.Name != "" {
		return ref
	}
	b.nameless[place]++
	count := b.nameless[place]
	if count > 1 {
		place = fmt.Sprintf("%s #%d", place, count)
	}
	ref.Name = object.generateName + "<" + place + ">"
	return ref
}

// node finds a node, or adds it as missing.
func (b *graphBuilder) node(ref dependency.Ref, selector string) *Node {
	key := nodeKey{identityOf(ref), selector}
	if b.known[key] == nil {
		node := &Node{Ref: ref, Selector: selector, Missing: true, number: len(b.nodes)}
		node.ID = ref.String() + bracketed(selector)
		b.known[key], b.nodes = node, append(b.nodes, node)
	}
	return b.known[key]
}

func bracketed(selector string) string {
	if selector == "" {
		return ""
	}
	return "[" + selector + "]"
}

// linkNeeds gives a node an edge to each thing that it needs.
func (b *graphBuilder) linkNeeds(node *Node) error {
	var errs []error
	// linked has the position of each target's edge.
	linked := map[*Node]int{}
	node.edges = make([]Edge, 0, len(node.object.Needs))
	for _, wanted := range node.object.Needs {
		err := b.check(wanted, node.Ref)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %s: %w", node.Position, node.ID, err))
			continue
		}
		for _, edge := range b.edgesFor(wanted) {
			at, isLinked := linked[edge.target]
			if isLinked {
				node.edges[at].Optional = node.edges[at].Optional && wanted.Optional
			} else if edge.target != node {
				linked[edge.target] = len(node.edges)
				node.link(edge)
			}
		}
	}
	return errors.Join(errs...)
}

// check refuses a selector that does not say where to look. Only an object that has a namespace can be blamed for not passing it on.
func (b *graphBuilder) check(wanted Need, owner dependency.Ref) error {
	reference := wanted.DependentObjectReference
	if owner.Namespace == "" {
		reference.Namespace = kinds.NamespaceOrDefault(reference.Namespace)
	}
	_, err := emptyIndex.Resolve(reference)
	return err
}

// emptyIndex only judges references.
var emptyIndex = dependency.NewIndex(dependency.Options{})

func (b *graphBuilder) edgesFor(wanted Need) (edges []Edge) {
	selector := wanted.SelectorText()
	for _, position := range b.find(wanted.DependentObjectReference) {
		edges = append(edges, Edge{Type: EdgeNeeds, Selector: selector, Optional: wanted.Optional, target: b.ofObjects[position]})
	}
	slices.SortFunc(edges, func(a, b Edge) int { return strings.Compare(a.target.ID, b.target.ID) })
	if edges == nil {
		return []Edge{{Type: EdgeNeeds, Optional: wanted.Optional, target: b.node(wanted.ref(), selector)}}
	}
	return edges
}

// linkRelations also leads to what a node produces, if that is needed and not in the set.
func (b *graphBuilder) linkRelations(node *Node) {
	for _, out := range b.related(node.object) {
		if b.ofObjects[out.to] != node {
			node.link(Edge{Type: string(out.relation), target: b.ofObjects[out.to]})
		}
	}
	for _, relation := range node.object.relations {
		made := b.known[nodeKey{identity: identityOf(refOf(relation.DependentObjectReference))}]
		if relation.Type == v1alpha1.RelationProduces && made != nil && made.object == nil {
			made.Missing, made.Produced = false, true
			node.link(Edge{Type: string(relation.Type), target: made})
		}
	}
}

func (n *Node) link(edge Edge) {
	edge.From, edge.To, edge.target.isLinkedTo = n.ID, edge.target.ID, true
	n.edges = append(n.edges, edge)
}

func isNeed(edge Edge) bool { return edge.Type == EdgeNeeds }

func markOptional(edges []*Edge) {
	isRequired := map[*Node]bool{}
	for _, edge := range edges {
		if isNeed(*edge) {
			isRequired[edge.target] = isRequired[edge.target] || !edge.Optional
		}
	}
	for node, required := range isRequired {
		node.Optional, node.Missing = !required, node.Missing && required
	}
}
