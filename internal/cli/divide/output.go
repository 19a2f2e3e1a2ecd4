package divide

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/pruning"
	"github.com/kinterpret/kinterpret/internal/parallel"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

const formatTable = "table"

func (f *options) write(out io.Writer, plan *application.Result) error {
	if f.output.Name == formatTable {
		return writeTable(out, plan)
	}
	held := map[string][]map[string]any{}
	for cluster, steps := range plan.Clusters {
		objects, err := heldAfterwards(steps)
		if err != nil {
			return err
		}
		held[cluster] = objects
	}
	write := writeYAML
	if f.output.Name == shell.JSON {
		write = writeJSON
	}
	buffered := bufio.NewWriter(out)
	return cmp.Or(write(buffered, held), buffered.Flush())
}

func writeYAML(out io.Writer, held map[string][]map[string]any) error {
	for _, cluster := range slices.Sorted(maps.Keys(held)) {
		heading := "---\n# Cluster: " + terminal.Line(cluster) + "\n"
		encode := func(object map[string]any) (string, error) { return render.YAML(object) }
		err := encodeEach(held[cluster], encode, func(text string) error { return shell.WriteText(out, heading, text) })
		if err != nil {
			return err
		}
	}
	return nil
}

func writeJSON(out io.Writer, held map[string][]map[string]any) error {
	before := "{\n  "
	for _, cluster := range slices.Sorted(maps.Keys(held)) {
		list := &shell.List{Out: out, Format: shell.Format{Name: shell.JSON}, IsNested: true}
		encode := func(object map[string]any) (shell.Item, error) { return shell.EncodeItem(list, object) }
		key, err := shell.JSONText(cluster, "")
		err = cmp.Or(err, shell.WriteText(out, before, key, ":"), encodeEach(held[cluster], encode, list.Add), list.End())
		if err != nil {
			return err
		}
		before = ",\n  "
	}
	return shell.WriteLine(out, "\n}")
}

// encodeEach encodes some objects at a time on all cores, and writes them in order.
func encodeEach[Text ~string](objects []map[string]any, encode func(map[string]any) (Text, error), write func(Text) error) error {
	const atATime = 256
	type encoded struct {
		text Text
		err  error
	}
	for some := range slices.Chunk(objects, atATime) {
		for _, one := range parallel.Map(some, func(object map[string]any) encoded {
			text, err := encode(object)
			return encoded{text, err}
		}) {
			if one.err == nil {
				one.err = write(one.text)
			}
			if one.err != nil {
				return one.err
			}
		}
	}
	return nil
}

// heldAfterwards starts with what is kept, so that "kubectl apply --prune" leaves that. It exists already, and so waits for nothing.
func heldAfterwards(steps application.Steps) ([]map[string]any, error) {
	objects := []map[string]any{}
	for _, kept := range steps.Keep {
		// Not by the kind's Prune, which removes what the cluster has chosen, such as a claim's volume.
		content, err := pruning.Common(kept.Object)
		if err != nil {
			return nil, err
		}
		objects = append(objects, content)
	}
	for _, obj := range slices.Concat(steps.Apply...) {
		// Those are for Prepare, and would make another cluster refuse the object.
		draft := jsonvalue.Draft(obj.Object)
		draft.Get("metadata").Delete("uid", "generation")
		objects = append(objects, draft.Object())
	}
	return objects, nil
}

// writeTable has a row for each object, and a column for each cluster.
func writeTable(out io.Writer, plan *application.Result) error {
	clusters := slices.Sorted(maps.Keys(plan.Clusters))
	rows := [][]terminal.Cell{terminal.Cells(slices.Concat([]string{"KIND", "NAME"}, clusters, []string{"WHY"})...)}
	leaving, leavers := leavingIn(plan)
	isListed := map[dependency.Ref]bool{}
	add := func(decision application.Decision) {
		ref := anyVersion(decision.Object)
		row := terminal.Cells(ref.Kind, kinds.Qualified(ref.Namespace, ref.Name))
		for _, cluster := range clusters {
			row = append(row, cellFor(decision, cluster, leaving[dependency.Placement{Ref: ref, Cluster: cluster}]))
		}
		rows, isListed[ref] = append(rows, append(row, terminal.Cells(decision.Reason)...)), true
	}
	for _, decision := range plan.Decisions {
		add(decision)
	}
	for _, ref := range leavers {
		if !isListed[anyVersion(ref)] {
			add(application.Decision{Object: ref, Reason: "it is no longer in the application"})
		}
	}
	return terminal.WriteTable(out, rows)
}

func anyVersion(ref dependency.Ref) dependency.Ref {
	ref.APIVersion = schema.FromAPIVersionAndKind(ref.APIVersion, "").Group + "/"
	return ref
}

// leavingIn has a cell for each copy that is kept or deleted, and their objects in order.
func leavingIn(plan *application.Result) (cells map[dependency.Placement]terminal.Cell, objects []dependency.Ref) {
	cells = map[dependency.Placement]terminal.Cell{}
	for _, cluster := range slices.Sorted(maps.Keys(plan.Clusters)) {
		mark := func(copies []*unstructured.Unstructured, word string, color terminal.Color) {
			for _, obj := range copies {
				objects = append(objects, dependency.RefOf(obj))
				cells[dependency.Placement{Ref: anyVersion(dependency.RefOf(obj)), Cluster: cluster}] = terminal.Cell{Lines: []string{word}, Color: color}
			}
		}
		mark(plan.Clusters[cluster].Keep, "keep", terminal.Yellow)
		mark(slices.Concat(plan.Clusters[cluster].Delete...), "delete", terminal.Red)
	}
	return cells, objects
}

func cellFor(decision application.Decision, cluster string, leaving terminal.Cell) terminal.Cell {
	pods, isSent := decision.Clusters[cluster]
	switch {
	case leaving.Lines != nil:
		return leaving
	case !isSent:
		return terminal.Cell{Lines: []string{"-"}}
	case pods == 0:
		return terminal.Cell{Lines: []string{"yes"}}
	default:
		return terminal.Cell{Lines: []string{fmt.Sprint(pods)}}
	}
}
