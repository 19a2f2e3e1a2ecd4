package describe

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/terminal"
	"github.com/kinterpret/kinterpret/interpreter"
)

// absent fills a cell that has nothing to say.
const absent = "-"

var errorCell = terminal.Cell{Lines: []string{"error"}, Color: terminal.Red}

// phaseColumn is left out unless some object has a phase.
const phaseColumn = 5

// writeDescriptions writes the table, and under it why objects are not simply healthy. sum may be nil.
func writeDescriptions(out io.Writer, descriptions []description, sum *application.Sum) error {
	rows := [][]terminal.Cell{terminal.Cells("KIND", "NAME", "REPLICAS", "REQUESTS (EACH)", "HEALTH", "PHASE", "DEPENDENCIES", "SOURCE")}
	var notes strings.Builder
	hasPhases := false
	for _, d := range descriptions {
		name := kinds.Qualified(d.Namespace, cmp.Or(d.Name, "(no name)"))
		replicas, requests := d.sizeCells()
		rows = append(rows, append(terminal.Cells(d.Kind, name), replicas, requests, d.healthCell(), d.phaseCell(), d.dependencyCell(), d.sourceCell()))
		hasPhases = hasPhases || d.Sources[v1alpha1.InterpreterOperationInterpretLifecycle] != ""
		health := d.Health
		if health != nil && health.State != interpreter.StateHealthy && health.Message != "" {
			fmt.Fprintln(&notes, terminal.Line(fmt.Sprintf("%s %s: %s", d.Kind, name, health.Message)))
		}
	}
	if !hasPhases {
		for i, row := range rows {
			rows[i] = slices.Delete(row, phaseColumn, phaseColumn+1)
		}
	}
	err := terminal.WriteTable(out, rows)
	if err == nil && notes.Len() > 0 {
		_, err = fmt.Fprint(out, "\n", notes.String())
	}
	if err == nil && sum != nil {
		line := fmt.Sprintf("Total: pods=%d %s", sum.Pods, amountsText(sum.Requests))
		_, err = fmt.Fprintf(out, "\n%s\n", terminal.Line(strings.TrimSpace(line)))
	}
	return err
}

func linesCell(lines ...string) terminal.Cell {
	if len(lines) == 0 {
		lines = []string{absent}
	}
	return terminal.Cell{Lines: lines}
}

// sizeCells gives a line to each component of a workload that has several.
func (d *description) sizeCells() (replicas, requests terminal.Cell) {
	switch {
	case d.SizeFailed():
		return errorCell, errorCell
	case d.Replicas != nil && len(d.Components) <= 1:
		return linesCell(fmt.Sprint(*d.Replicas)), linesCell(requestsText(d.Requires.ForComponent()))
	}
	var counts, needs []string
	for _, component := range d.Components {
		counts = append(counts, fmt.Sprintf("%d %s", component.Replicas, component.Name))
		needs = append(needs, requestsText(component.ReplicaRequirements))
	}
	return linesCell(counts...), linesCell(needs...)
}

func requestsText(needs *v1alpha1.ComponentReplicaRequirements) string {
	if needs == nil {
		return absent
	}
	return cmp.Or(amountsText(needs.ResourceRequest), absent)
}

func amountsText(requests corev1.ResourceList) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(requests)) {
		amount := requests[name]
		parts = append(parts, string(name)+"="+amount.String())
	}
	return strings.Join(parts, " ")
}

func (d *description) healthCell() terminal.Cell {
	switch health := d.Health; {
	case d.Failed(v1alpha1.InterpreterOperationInterpretHealth):
		return errorCell
	case health == nil:
		return linesCell()
	default:
		return terminal.Cell{Lines: []string{healthText(*health)}, Color: healthColor(*health)}
	}
}

// healthText adds the verdict where the state alone would suggest the other one.
func healthText(health interpreter.Health) string {
	switch {
	case health.Healthy == (health.State == interpreter.StateHealthy):
		return string(health.State)
	case health.Healthy:
		return string(health.State) + " (healthy)"
	default:
		return string(health.State) + " (unhealthy)"
	}
}

func healthColor(health interpreter.Health) terminal.Color {
	switch {
	case health.Healthy:
		return terminal.Green
	case health.State == interpreter.StateDegraded, health.State == interpreter.StateUnhealthy:
		return terminal.Red
	default:
		return terminal.Yellow
	}
}

func (d *description) phaseCell() terminal.Cell {
	switch {
	case d.Failed(v1alpha1.InterpreterOperationInterpretLifecycle):
		return errorCell
	case d.Lifecycle == nil:
		return linesCell()
	default:
		return linesCell(string(d.Lifecycle.Phase))
	}
}

// dependencyCell leaves out the namespace where it is the object's own.
func (d *description) dependencyCell() terminal.Cell {
	if d.Failed(v1alpha1.InterpreterOperationInterpretDependency) {
		return errorCell
	}
	var lines []string
	for _, needed := range d.Dependencies {
		name := needed.Name
		if name == "" {
			name = "[" + needed.SelectorText() + "]"
		}
		if needed.Namespace != d.Namespace {
			name = kinds.Qualified(needed.Namespace, name)
		}
		if needed.Optional {
			name += " (optional)"
		}
		lines = append(lines, needed.Kind+" "+name)
	}
	return linesCell(lines...)
}

// sourceCell names the sources of what the table shows.
func (d *description) sourceCell() terminal.Cell {
	shown := maps.Clone(d.Sources)
	delete(shown, v1alpha1.InterpreterOperationInterpretPlacement)
	return linesCell(slices.Compact(slices.Sorted(maps.Values(shown)))...)
}
