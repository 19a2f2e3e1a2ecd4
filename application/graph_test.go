package application

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
)

func ref(text string) dependency.Ref {
	namespace, name, namespaced := strings.Cut(text, "/")
	if !namespaced {
		namespace, name = "", text
	}
	return dependency.Ref{APIVersion: "v1", Kind: "Secret", Namespace: namespace, Name: name}
}

// object makes a Secret labelled with its name's first letter. A need like "=x" selects by that label.
func object(name string, needs ...string) Linked {
	o := Linked{Ref: ref(name), labels: labelList{"first", ref(name).Name[:1]}, Position: "in.yaml"}
	for _, need := range needs {
		wanted := v1alpha1.DependentObjectReference{APIVersion: "v1", Kind: "Secret", Namespace: ref(need).Namespace, Name: ref(need).Name}
		if letter, selects := strings.CutPrefix(need, "="); selects {
			wanted.Name, wanted.LabelSelector = "", &metav1.LabelSelector{MatchLabels: map[string]string{"first": letter}}
		}
		o.Needs = append(o.Needs, Need{DependentObjectReference: wanted})
	}
	return o
}

func build(t *testing.T, objects ...Linked) *Graph {
	t.Helper()
	graph, err := NewGraph(objects, GraphOptions{Warn: func(err error) { t.Error(err) }})
	require.NoError(t, err)
	return graph
}

func tree(graph *Graph) string {
	var out strings.Builder
	_ = graph.WriteTree(&out)
	return strings.ReplaceAll(out.String(), "Secret ", "")
}

func TestTrees(t *testing.T) {
	for want, objects := range map[string][]Linked{
		"a\n└── c (shared by 2)\n    └── d (missing, shared by 2)\nb\n└── c (shared by 2, see above)\n": {
			object("c", "d"), object("a", "c"), object("b", "c"), object("alone"),
		},
		"a\n├── b\n│   └── c (missing)\n└── c (missing)\n": {object("a", "b", "c", "b"), object("b", "c")},
		"a\n└── b\n    ├── a (cycle)\n    └── c\n        └── d (missing)\n": {
			object("c", "d"), object("a", "b"), object("b", "a", "c"),
		},
		"a\n├── x1 (selected by first=x)\n├── x2 (selected by first=x)\n└── [first=y] (missing)\n": {
			object("a", "=x", "=y", "=a"), object("x2"), object("x1"), object("other/x3"),
		},
		"a\n├── b\n└── default/c\n": {object("a", "default/b", "c"), object("b"), object("default/c")},
	} {
		require.Equal(t, want, tree(build(t, objects...)))
	}
}

func TestOnlySeveralOwnersBreakExclusivity(t *testing.T) {
	require.NoError(t, build(t, object("a", "b", "c"), object("b", "c", "a")).Exclusive())
	require.EqualError(t, build(t, object("a", "c"), object("b", "c")).Exclusive(), "v1 Secret c is shared by v1 Secret a and v1 Secret b")
}

func TestFaultsLeaveTheRest(t *testing.T) {
	var warnings []error
	graph, err := NewGraph([]Linked{object("n/a", "n/old"), object("n/a", "bare", "n/b")}, GraphOptions{Warn: func(err error) { warnings = append(warnings, err) }})
	require.ErrorIs(t, err, dependency.ErrNoNamespace)
	require.Len(t, warnings, 1)
	require.Equal(t, "n/a\n└── n/b (missing)\n", tree(graph))
}

func TestNamesStayText(t *testing.T) {
	graph := build(t, object("a", "\"];\n<b>\\#`"))
	require.Contains(t, graph.DOT(), `  n2 [label="Secret \"];\\n<b>\\#`+"`"+` (missing)"];`+"\n  n2 [style=dashed, color=red];\n  n1 -> n2;\n}\n")
	require.Contains(t, graph.Mermaid(), `  n2["Secret #34;#93;#59;#92;n#60;b#62;#92;#35;#96; (missing)"]`+"\n  class n2 missing\n  n1 --> n2\n")
}

func TestATreeGrowsInStepWithItsEdges(t *testing.T) {
	const levels = 1000
	var ladder []Linked
	for i := range levels {
		next := []string{fmt.Sprint("l", i+1), fmt.Sprint("r", i+1)}
		ladder = append(ladder, object(fmt.Sprint("l", i), next...), object(fmt.Sprint("r", i), next...))
	}
	graph := build(t, ladder...)
	text := tree(graph)
	require.Equal(t, len(graph.Edges)+2, strings.Count(text, "\n"))
	require.Less(t, len(text), 400*len(graph.Edges))
}
