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
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/terminal"
	"github.com/kinterpret/kinterpret/interpreter"
)

// absent fills a cell that has nothing to say.
const absent = "-"

var errorCell = terminal.Cell{Lines: []string{"error"}, Color: terminal.Red}

// phaseColumn is left out unless some object has a phase.
const phaseColumn = 5

// table is the report for people. Under it stands why objects are not simply healthy.
type table struct {
	out  io.Writer
	rows []terminal.PackedRow
	// notes is safe for a terminal.
	notes                     strings.Builder
	hasPhases, hasUnexplained bool
}

type row struct {
	cells                   terminal.PackedRow
	note                    string
	hasPhase, isUnexplained bool
}

func (*table) entry(d *description) (entry, error) {
	name := kinds.Qualified(d.Namespace, cmp.Or(d.Name, "(no name)"))
	replicas, requests := d.sizeCells()
	one := &row{
		cells:         terminal.Pack(append(terminal.Cells(d.Kind, name), replicas, requests, d.healthCell(), d.phaseCell(), d.dependencyCell(), d.sourceCell())),
		hasPhase:      d.Sources[v1alpha1.InterpreterOperationInterpretLifecycle] != "",
		isUnexplained: d.isUnexplained(),
	}
	if d.Health != nil && d.Health.State != interpreter.StateHealthy && d.Health.Message != "" {
		one.note = terminal.Line(fmt.Sprintf("%s %s: %s", d.Kind, name, d.Health.Message)) + "\n"
	}
	return entry{row: one}, nil
}

func (t *table) add(one entry) {
	t.rows = append(t.rows, one.row.cells)
	t.notes.WriteString(one.row.note)
	t.hasPhases = t.hasPhases || one.row.hasPhase
	t.hasUnexplained = t.hasUnexplained || one.row.isUnexplained
}

func (t *table) cells(yield func([]terminal.Cell) bool) {
	heading := terminal.Pack(terminal.Cells("KIND", "NAME", "REPLICAS", "REQUESTS (EACH)", "HEALTH", "PHASE", "DEPENDENCIES", "SOURCE"))
	for _, packed := range append([]terminal.PackedRow{heading}, t.rows...) {
		cells := packed.Cells()
		if !t.hasPhases {
			cells = slices.Delete(cells, phaseColumn, phaseColumn+1)
		}
		if !yield(cells) {
			return
		}
	}
}

func (t *table) end(sum *application.Sum) error {
	var below []string
	if t.notes.Len() > 0 {
		below = append(below, "\n", t.notes.String())
	}
	if sum != nil {
		line := fmt.Sprintf("Total: pods=%d %s", sum.Pods, amountsText(sum.Requests))
		below = append(below, "\n", terminal.Line(strings.TrimSpace(line)), "\n")
	}
	if t.hasUnexplained {
		below = append(below, "\n", conventionsHint, "\n")
	}
	return cmp.Or(terminal.WriteRows(t.out, t.cells), shell.WriteText(t.out, below...))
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
