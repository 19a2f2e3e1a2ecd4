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
		for i, tableRow := range cells {
			lines := layout.Lines(tableRow)
			if i > 0 {
				lines = append(lines, v.reasons(rows[i-1], columns)...)
			}
			for _, line := range lines {
				if !yield(line) {
					return
				}
			}
		}
	}
}

// fit shortens the names until the states are on the screen.
func (v *View) fit(cells [][]terminal.Cell, columns int) *terminal.Layout {
	layout := terminal.NewLayout(v.style, slices.Values(cells))
	excess := layout.Width() - columns
	if columns == 0 || excess <= 0 {
		return layout
	}
	room := max(layout.ColumnWidth(1)-excess, minName)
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
		lines = append(lines, terminal.Wrap(brief(v.inContext(object.Context, object.Readiness.Message)), columns, "  ", "  ")...)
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
