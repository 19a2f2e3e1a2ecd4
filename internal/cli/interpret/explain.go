package interpret

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/terminal"
	"github.com/kinterpret/kinterpret/interpreter"
)

// explain tells how a call was answered, or how far it got.
func explain(out io.Writer, call *operation.Call, result operation.Result, trace interpreter.Trace) error {
	var rows [][]terminal.Cell
	add := func(label string, lines ...string) {
		rows = append(rows, append(terminal.Cells(label), terminal.Cell{Lines: lines}))
	}
	add("passed over:", cmp.Or(strings.Join(trace.Skipped, ", "), "none"))
	add("answered by:", cmp.Or(answerer(trace), "none"))
	add("took:", trace.Duration.Round(time.Microsecond).String())
	if len(trace.Output) > 0 {
		add("printed:", strings.Split(strings.ReplaceAll(strings.Join(trace.Output, "\n"), "\t", " "), "\n")...)
	}
	health := result.Health
	if health.State != "" {
		add("state:", strings.TrimSuffix(string(health.State)+": "+health.Message, ": "))
	}
	diff, err := changesIn(call, result)
	if err != nil {
		return err
	}
	if diff == "" && (result.Object != nil || len(result.Parts) > 0) {
		add("changed:", "nothing")
	}
	err = terminal.WriteTable(out, rows)
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(out, terminal.StyleFor(out).Diff(diff))
	return err
}

// changesIn is a diff from the call's object to each object in its result.
func changesIn(call *operation.Call, result operation.Result) (string, error) {
	if result.Object != nil {
		return render.Diff("input", call.Object().Object, "result", result.Object.Object)
	}
	var all strings.Builder
	for _, cluster := range slices.Sorted(maps.Keys(result.Parts)) {
		diff, err := render.Diff("input", call.Object().Object, terminal.Line(cluster), result.Parts[cluster].Object)
		if err != nil {
			return "", err
		}
		all.WriteString(diff)
	}
	return all.String(), nil
}

// answerer names the source of an answer and the rules that ran within it.
func answerer(trace interpreter.Trace) string {
	if len(trace.Rules) == 0 {
		return trace.Source
	}
	return fmt.Sprintf("%s (%s)", trace.Source, strings.Join(trace.Rules, ", "))
}
