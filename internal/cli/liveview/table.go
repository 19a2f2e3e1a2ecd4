package liveview

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/live"
	"github.com/kinterpret/kinterpret/internal/terminal"
	"github.com/kinterpret/kinterpret/interpreter"
)

const (
	// maxOwned is how many objects are drawn below one, and maxMessage how much of a message.
	maxOwned   = 3
	maxMessage = 500
	// minName is what a narrow terminal leaves of a name.
	minName = 16
	// stateWidth is that of the longest state.
	stateWidth = len(interpreter.ReadinessTerminating)
)

// row has an object's copies, in the order of the contexts.
type row []*live.Object

func rowsOf(report *live.Report) (rows []row) {
	positions := map[live.Identity]int{}
	for _, object := range report.Objects {
		position, isKnown := positions[object.Identity()]
		if !isKnown {
			position = len(rows)
			positions[object.Identity()] = position
			rows = append(rows, nil)
		}
		rows[position] = append(rows[position], object)
	}
	return rows
}

// lines draws the table, with the reasons below each row. columns is the terminal's width, or 0.
func (v *View) lines(report *live.Report, rows []row, columns int) iter.Seq[string] {
	return func(yield func(string) bool) {
		if len(rows) == 0 {
			return
		}
		cells := [][]terminal.Cell{terminal.Cells(append([]string{"KIND", "NAME"}, v.contexts...)...)}
		for _, copies := range rows {
			cells = append(cells, v.cells(report, copies))
		}
		layout := v.fit(cells, columns)
		if layout != nil && !yield(layout.Lines(cells[0])[0]) {
			return
		}
		for i, copies := range rows {
			var lines []string
			if layout == nil {
				lines = v.stacked(copies[0].Title(), cells[i+1][2:], columns)
			} else {
				lines = layout.Lines(cells[i+1])
			}
			for _, line := range append(lines, v.reasons(copies, columns)...) {
				if !yield(line) {
					return
				}
			}
		}
	}
}

// stacked gives each context's state a line, for a terminal that has no room for their columns.
func (v *View) stacked(title string, states []terminal.Cell, columns int) []string {
	lines := terminal.Wrap(brief(title), columns, "", "    ")
	for i, cell := range states {
		state := cell.Lines[0]
		wrapped := terminal.Wrap(fmt.Sprintf("%-*s %s", stateWidth, state, brief(v.contexts[i])), columns, "  ", "    ")
		wrapped[0] = strings.Replace(wrapped[0], state, v.style.Paint(cell.Color, state), 1)
		lines = append(lines, wrapped...)
	}
	return lines
}

// fit shortens the names until the states are on the screen. It returns nil if that is not enough.
func (v *View) fit(cells [][]terminal.Cell, columns int) *terminal.Layout {
	layout := terminal.NewLayout(v.style, slices.Values(cells))
	excess := layout.Width() - columns
	if columns == 0 || excess <= 0 {
		return layout
	}
	room := layout.ColumnWidth(1) - excess
	if room < minName {
		return nil
	}
	for _, tableRow := range cells {
		tableRow[1].Lines[0] = terminal.Shorten(tableRow[1].Lines[0], room)
	}
	return terminal.NewLayout(v.style, slices.Values(cells))
}

func (v *View) cells(report *live.Report, copies row) []terminal.Cell {
	cells := terminal.Cells(copies[0].Kind, kinds.Qualified(copies[0].Namespace, copies[0].Name))
	for _, context := range v.contexts {
		state := stateIn(report, copies, context)
		cells = append(cells, terminal.Cell{Lines: []string{string(state)}, Color: colors[state]})
	}
	return cells
}

func stateIn(report *live.Report, copies row, context string) interpreter.ReadinessState {
	position := slices.IndexFunc(copies, func(object *live.Object) bool { return object.Context == context })
	if position >= 0 {
		return copies[position].Readiness.State
	}
	if report.IsIncomplete(context) {
		return live.Unknown
	}
	return "-"
}

var colors = map[interpreter.ReadinessState]terminal.Color{
	interpreter.ReadinessReady:       terminal.Green,
	interpreter.ReadinessInProgress:  terminal.Yellow,
	interpreter.ReadinessTerminating: terminal.Yellow,
	live.NotFound:                    terminal.Yellow,
	interpreter.ReadinessDegraded:    terminal.Red,
	interpreter.ReadinessFailed:      terminal.Red,
	live.Unknown:                     terminal.Red,
}

func (v *View) reasons(copies row, columns int) (lines []string) {
	for _, object := range copies {
		hasReason := object.Readiness.Message != "" && !object.IsUnreadable()
		if object.IsReady() || (!hasReason && len(object.Owns) == 0) {
			continue
		}
		// No line starts with an object's own text, which CI might take for a command.
		lines = append(lines, terminal.Wrap(brief(object.Context+": "+object.Readiness.Message), columns, "  ", "  ")...)
		lines = append(lines, v.tree(object.Owns, "  ", columns)...)
	}
	return lines
}

// tree draws the worst of some owned objects, and counts the rest.
func (v *View) tree(owned []*live.Object, indent string, columns int) (lines []string) {
	owned = live.WorstFirst(owned)
	for i, object := range owned[:min(len(owned), maxOwned)] {
		branch, below := "├── ", "│   "
		if i == len(owned)-1 {
			branch, below = "└── ", "    "
		}
		text := brief(object.Kind + " " + object.Name + " is " + object.Finding())
		state := " is " + string(object.Readiness.State)
		painted := " is " + v.style.Paint(colors[object.Readiness.State], string(object.Readiness.State))
		for _, line := range terminal.Wrap(text, columns, indent+branch, indent+below) {
			lines = append(lines, strings.Replace(line, state, painted, 1))
		}
		lines = append(lines, v.tree(object.Owns, indent+below, columns)...)
	}
	if len(owned) > maxOwned {
		lines = append(lines, fmt.Sprintf("%s└── and %d more", indent, len(owned)-maxOwned))
	}
	return lines
}

func brief(text string) string { return terminal.Line(terminal.Shorten(text, maxMessage)) }
