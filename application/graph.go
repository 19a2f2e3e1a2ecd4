package application

import (
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// GraphObject is what a [Graph] needs to know of one object.
type GraphObject struct {
	Ref dependency.Ref
	// GenerateName begins the name that is made up if Ref has none.
	GenerateName string
	Labels       map[string]string
	Needs        []Need
	// Position says where it was read.
	Position string
}

// ForGraph returns what a [Graph] needs of obj. Position says where it was read.
func ForGraph(obj *unstructured.Unstructured, needs []Need, position string) GraphObject {
	return GraphObject{Ref: dependency.RefOf(obj), GenerateName: obj.GetGenerateName(), Labels: obj.GetLabels(), Needs: needs, Position: position}
}

// Graph holds the objects that need or are needed. It is its own JSON form.
type Graph struct {
	Nodes []*Node `json:"nodes"`
	Edges []Edge  `json:"edges"`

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
	// Optional is set if all objects that need it work without it.
	Optional bool `json:"optional,omitempty"`
	// Shared is set if it has several owners.
	Shared bool `json:"shared"`
	// Owners are the IDs of the top objects that need it, directly or through a chain.
	Owners []string `json:"owners,omitempty"`

	// indexed is the object as the index knows it.
	indexed dependency.Object
	wants   []Need
	needs   []Edge
	needed  bool
}

// Edge says that one node needs another.
type Edge struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Selector is set if the dependency was found by its labels.
	Selector string `json:"selector,omitempty"`
	Optional bool   `json:"optional,omitempty"`

	target *Node
}

type nodeKey struct {
	kind                      schema.GroupKind
	namespace, name, selector string
}

func keyOf(ref dependency.Ref, selector string) nodeKey {
	return nodeKey{schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind(), kinds.NamespaceOrDefault(ref.Namespace), ref.Name, selector}
}

type graphBuilder struct {
	index *dependency.Index
	nodes []*Node
	known map[nodeKey]*Node
	// nameless counts the objects without a name at each position.
	nameless map[string]int
}

// NewGraph links objects. Of two with the same name the later counts, and warn hears
// of it. A dependency that cannot be followed is left out: the graph has the
// rest, and the error joins one for each.
func NewGraph(objects []GraphObject, warn func(error)) (*Graph, error) {
	b := graphBuilder{index: dependency.NewIndex(dependency.Options{}), known: map[nodeKey]*Node{}, nameless: map[string]int{}}
	var errs []error
	for _, object := range objects {
		node := b.node(b.named(object), "")
		if node.Position != "" {
			warn(fmt.Errorf("%s: %s replaces the one at %s", object.Position, node.ID, node.Position))
		}
		errs = append(errs, b.add(node, object)...)
	}
	graph := &Graph{Nodes: []*Node{}, Edges: []Edge{}}
	for _, node := range b.nodes {
		errs = append(errs, b.link(node))
		graph.Edges = append(graph.Edges, node.needs...)
	}
	markOptional(graph.Edges)
	graph.roots = roots(b.nodes)
	errs = append(errs, b.findOwners(graph.roots))
	for _, node := range b.nodes {
		if node.needed || len(node.needs) > 0 {
			graph.Nodes = append(graph.Nodes, node)
		}
	}
	return graph, errors.Join(errs...)
}

// named makes up a name for an object that has none, so that it stays apart from others, even on its line.
func (b *graphBuilder) named(object GraphObject) dependency.Ref {
	ref, place := object.Ref, object.Position
	if ref.Name != "" {
		return ref
	}
	b.nameless[place]++
	count := b.nameless[place]
	if count > 1 {
		place = fmt.Sprintf("%s #%d", place, count)
	}
	ref.Name = object.GenerateName + "<" + place + ">"
	return ref
}

// node finds a node, or adds it as missing.
func (b *graphBuilder) node(ref dependency.Ref, selector string) *Node {
	key := keyOf(ref, selector)
	if b.known[key] == nil {
		node := &Node{Ref: ref, Selector: selector, Missing: true}
		node.ID = ref.String() + bracketed(selector)
		node.indexed.Ref = ref
		node.indexed.Ref.Namespace = key.namespace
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

func (b *graphBuilder) add(node *Node, object GraphObject) (errs []error) {
	node.Position, node.Missing = object.Position, false
	node.indexed.Labels, node.indexed.Dependencies, node.wants = object.Labels, nil, nil
	for _, wanted := range object.Needs {
		placed := wanted.DependentObjectReference
		placed.Namespace = kinds.NamespaceOrDefault(wanted.Namespace)
		// Only an object that has a namespace can be blamed for not passing it on.
		checked := placed
		if object.Ref.Namespace != "" {
			checked = wanted.DependentObjectReference
		}
		_, err := b.index.Resolve(checked)
		if err != nil {
			errs = append(errs, node.fault(err))
			continue
		}
		node.wants, node.indexed.Dependencies = append(node.wants, wanted), append(node.indexed.Dependencies, placed)
	}
	_, err := b.index.SetObject(node.indexed)
	return append(errs, node.fault(err))
}

func (n *Node) fault(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %s: %w", n.Position, n.ID, err)
}

// link gives a node an edge to each thing that it needs.
func (b *graphBuilder) link(node *Node) error {
	// linked has the position of each target's edge.
	linked := map[*Node]int{}
	for i, wanted := range node.wants {
		refs, err := b.index.Resolve(node.indexed.Dependencies[i])
		if err != nil {
			return node.fault(err)
		}
		selector := wanted.SelectorText()
		var edges []Edge
		for _, ref := range refs {
			edges = append(edges, Edge{Selector: selector, target: b.node(ref, "")})
		}
		if edges == nil {
			edges = []Edge{{target: b.node(wanted.ref(), selector)}}
		}
		for _, edge := range edges {
			at, isLinked := linked[edge.target]
			if isLinked {
				node.needs[at].Optional = node.needs[at].Optional && wanted.Optional
			} else if edge.target != node {
				linked[edge.target], edge.target.needed = len(node.needs), true
				edge.From, edge.To, edge.Optional = node.ID, edge.target.ID, wanted.Optional
				node.needs = append(node.needs, edge)
			}
		}
	}
	return nil
}

func markOptional(edges []Edge) {
	isRequired := map[*Node]bool{}
	for _, edge := range edges {
		isRequired[edge.target] = isRequired[edge.target] || !edge.Optional
	}
	for node, required := range isRequired {
		node.Optional, node.Missing = !required, node.Missing && required
	}
}

// roots returns the fewest nodes from which all edges are reached: those that
// nothing needs, and one of each cycle that nothing else needs.
func roots(nodes []*Node) []*Node {
	reached, isRoot := map[*Node]bool{}, map[*Node]bool{}
	var visit func(*Node)
	visit = func(node *Node) {
		reached[node] = true
		for _, edge := range node.needs {
			if !reached[edge.target] {
				visit(edge.target)
			}
		}
	}
	var starts []*Node
	for _, node := range nodes {
		if !reached[node] && len(node.needs) > 0 {
			starts = append(starts, node)
			visit(node)
		}
	}
	// A start can be reached only from a later one.
	clear(reached)
	for _, node := range slices.Backward(starts) {
		if !reached[node] {
			isRoot[node] = true
			visit(node)
		}
	}
	return slices.DeleteFunc(starts, func(node *Node) bool { return !isRoot[node] })
}

func (b *graphBuilder) findOwners(roots []*Node) error {
	for _, root := range roots {
		_, err := b.index.SetOwner(dependency.Owner{Ref: root.indexed.Ref, Dependencies: root.indexed.Dependencies})
		if err != nil {
			return root.fault(err)
		}
	}
	for _, node := range b.nodes {
		for _, ref := range b.index.Owners(node.indexed.Ref) {
			owner := b.node(ref, "")
			if owner != node {
				node.Owners = append(node.Owners, owner.ID)
			}
		}
		node.Shared = len(node.Owners) > 1
	}
	return nil
}
