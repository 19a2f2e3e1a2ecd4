package application

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// label is the node's name for people, on one line.
func (n *Node) label() string {
	return terminal.Line(n.Kind + " " + kinds.Qualified(n.Namespace, n.Name) + bracketed(n.Selector))
}

func (n *Node) marks(style terminal.Style, isOptional bool) []string {
	var marks []string
	if isOptional {
		marks = append(marks, "optional")
	} else if n.Missing {
		marks = append(marks, style.Paint(terminal.Red, "missing"))
	}
	if n.Produced {
		marks = append(marks, "produced")
	}
	if n.Provided {
		marks = append(marks, "provided")
	}
	if n.Shared {
		marks = append(marks, style.Paint(terminal.Yellow, fmt.Sprintf("shared by %d", len(n.Owners))))
	}
	return marks
}

func (n *Node) labelWith(marks []string) string {
	if len(marks) == 0 {
		return n.label()
	}
	return n.label() + " (" + strings.Join(marks, ", ") + ")"
}

// verb is "" for a dependency.
func (e Edge) verb() string {
	if isNeed(e) {
		return ""
	}
	return strings.ToLower(e.Type)
}

// maxIndent keeps the size of a tree in step with the length of a chain.
const maxIndent = 40

// WriteTree draws each top object with what it needs or is related to beneath it, in color if out is a terminal. What a node needs is drawn once.
func (g *Graph) WriteTree(out io.Writer) error {
	buffered := bufio.NewWriter(out)
	g.tree(buffered, terminal.StyleFor(out))
	return buffered.Flush()
}

func (g *Graph) tree(out *bufio.Writer, style terminal.Style) {
	drawn, open := map[*Node]bool{}, map[*Node]bool{}
	var draw func(edge Edge, branch, indent string, depth int)
	draw = func(edge Edge, branch, indent string, depth int) {
		node := edge.target
		marks := node.marks(style, edge.Optional)
		if edge.Selector != "" {
			marks = append(marks, "selected by "+edge.Selector)
		}
		switch {
		case open[node]:
			marks = append(marks, "cycle")
		case drawn[node] && slices.ContainsFunc(node.edges, isTelling):
			marks = append(marks, "see above")
		}
		fmt.Fprintln(out, branch+strings.TrimLeft(edge.verb()+" ", " ")+node.labelWith(marks))
		if drawn[node] {
			return
		}
		drawn[node], open[node] = true, true
		edges := node.edgesToDraw(depth == 0)
		for i, next := range edges {
			fork, stem := "├── ", "│   "
			if i == len(edges)-1 {
				fork, stem = "└── ", "    "
			}
			if depth >= maxIndent {
				stem = ""
			}
			draw(next, indent+fork, indent+stem, depth+1)
		}
		open[node] = false
	}
	for _, root := range g.roots {
		draw(Edge{target: root}, "", "", 0)
	}
}

// isTelling is false for the use of a Namespace, which nearly every object has.
func isTelling(edge Edge) bool { return isNeed(edge) || kindOf(edge.target.Ref) != namespaceKind }

// edgesToDraw are the telling ones, unless a top object has no other.
func (n *Node) edgesToDraw(isTop bool) []Edge {
	if isTop && len(n.edges) == 1 {
		return n.edges
	}
	return slices.DeleteFunc(slices.Clone(n.edges), func(edge Edge) bool { return !isTelling(edge) })
}

// notation is a language for drawing graphs, as formats over made-up node names.
type notation struct {
	start, end string
	// node takes a name and a label; missing and shared take a name.
	node, missing, shared string
	// edge takes two names, and labelledEdge a label too.
	edge, labelledEdge string
	escape             func(string) string
}

// DOT draws the graph for Graphviz.
func (g *Graph) DOT() string {
	return g.draw(notation{
		start: "digraph dependencies {\n  rankdir=LR;\n  node [shape=box];\n", end: "}\n",
		node:    "  %s [label=\"%s\"];\n",
		missing: "  %s [style=dashed, color=red];\n", shared: "  %s [peripheries=2];\n",
		edge: "  %s -> %s;\n", labelledEdge: "  %s -> %s [label=\"%s\"];\n",
		escape: strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;").Replace,
	})
}

// Mermaid draws the graph as a Mermaid flowchart.
func (g *Graph) Mermaid() string {
	return g.draw(notation{
		start:   "flowchart LR\n",
		end:     "  classDef missing stroke:red,stroke-dasharray:4\n  classDef shared stroke-width:3px\n",
		node:    "  %s[\"%s\"]\n",
		missing: "  class %s missing\n", shared: "  class %s shared\n",
		edge: "  %s --> %s\n", labelledEdge: "  %[1]s -->|\"%[3]s\"| %[2]s\n",
		escape: escapeMermaid,
	})
}

// escapeMermaid writes as an entity whatever Mermaid might read as its own syntax, Markdown or HTML.
func escapeMermaid(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -./=,()", r) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}

func (g *Graph) draw(in notation) string {
	var out strings.Builder
	out.WriteString(in.start)
	names := map[*Node]string{}
	for i, node := range g.Nodes {
		names[node] = fmt.Sprint("n", i+1)
		fmt.Fprintf(&out, in.node, names[node], in.escape(node.labelWith(node.marks(terminal.Style{}, node.Optional))))
		if node.Missing {
			fmt.Fprintf(&out, in.missing, names[node])
		}
		if node.Shared {
			fmt.Fprintf(&out, in.shared, names[node])
		}
	}
	for _, node := range g.Nodes {
		for _, edge := range node.edges {
			label := cmp.Or(edge.Selector, edge.verb())
			if label == "" {
				fmt.Fprintf(&out, in.edge, names[node], names[edge.target])
			} else {
				fmt.Fprintf(&out, in.labelledEdge, names[node], names[edge.target], in.escape(label))
			}
		}
	}
	return out.String() + in.end
}
