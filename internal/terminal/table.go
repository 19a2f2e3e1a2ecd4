package terminal

import (
	"bufio"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

const (
	columnGap = 2
	// maxColumnWidth keeps one huge cell from padding every row.
	maxColumnWidth = 100
)

// Cell is a table's entry of any number of lines.
type Cell struct {
	Lines []string
	Color Color
}

// Cells makes a plain cell of one line from each text.
func Cells(texts ...string) []Cell {
	cells := make([]Cell, len(texts))
	for i, text := range texts {
		cells[i].Lines = []string{text}
	}
	return cells
}

// WriteTable writes rows of equal length in aligned columns. Each line passes through [Line].
func WriteTable(out io.Writer, rows [][]Cell) error {
	layout, buffered := NewLayout(StyleFor(out), rows), bufio.NewWriter(out)
	for _, row := range rows {
		for _, line := range layout.Lines(row) {
			// Flush reports a failed write.
			_, _ = buffered.WriteString(line + "\n")
		}
	}
	return buffered.Flush()
}

// Layout has the widths of a table's columns.
type Layout struct {
	style  Style
	widths []int
}

// NewLayout measures rows of equal length.
func NewLayout(style Style, rows [][]Cell) *Layout {
	layout := &Layout{style: style}
	for _, row := range rows {
		if layout.widths == nil {
			layout.widths = make([]int, len(row))
		}
		for column, cell := range row {
			for _, line := range cell.Lines {
				layout.widths[column] = max(layout.widths[column], min(displayWidth(Line(line)), maxColumnWidth))
			}
		}
	}
	return layout
}

// Width is that of all columns, with the gaps between them.
func (l *Layout) Width() int {
	total := columnGap * (len(l.widths) - 1)
	for _, columns := range l.widths {
		total += columns
	}
	return total
}

// ColumnWidth is that of one column.
func (l *Layout) ColumnWidth(column int) int { return l.widths[column] }

// Lines draws one of the rows.
func (l *Layout) Lines(row []Cell) (lines []string) {
	for i, more := 0, true; more; i++ {
		var line strings.Builder
		more = false
		for column, cell := range row {
			var text string
			if i < len(cell.Lines) {
				text = Line(cell.Lines[i])
			}
			more = more || i+1 < len(cell.Lines)
			line.WriteString(l.style.Paint(cell.Color, text))
			line.WriteString(strings.Repeat(" ", max(l.widths[column]-displayWidth(text), 0)+columnGap))
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}

func displayWidth(text string) (columns int) {
	for _, r := range text {
		if r < utf8.RuneSelf {
			columns++
			continue
		}
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}
