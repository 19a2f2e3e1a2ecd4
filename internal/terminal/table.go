package terminal

import (
	"bufio"
	"io"
	"iter"
	"slices"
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
func WriteTable(out io.Writer, rows [][]Cell) error { return WriteRows(out, slices.Values(rows)) }

// WriteRows is [WriteTable] for rows that are not all in memory. It goes through them twice.
func WriteRows(out io.Writer, rows iter.Seq[[]Cell]) error {
	layout, buffered := NewLayout(StyleFor(out), rows), bufio.NewWriter(out)
	for row := range rows {
		for _, line := range layout.Lines(row) {
			// Flush reports a failed write.
			_, _ = buffered.WriteString(line + "\n")
		}
	}
	return buffered.Flush()
}

// PackedRow takes a fifth of the memory of its cells. It separates them by characters that [Line] leaves in no text.
type PackedRow string

const cellEnd, lineStart = "\t", "\n"

// Pack keeps all that a table shows of a row.
func Pack(row []Cell) PackedRow {
	var packed []byte
	for _, cell := range row {
		packed = append(packed, cell.Color...)
		for _, line := range cell.Lines {
			packed = append(append(packed, lineStart...), Line(line)...)
		}
		packed = append(packed, cellEnd...)
	}
	return PackedRow(packed)
}

// Cells undoes [Pack].
func (p PackedRow) Cells() (row []Cell) {
	for cell := range strings.SplitSeq(strings.TrimSuffix(string(p), cellEnd), cellEnd) {
		texts := strings.Split(cell, lineStart)
		row = append(row, Cell{Color: Color(texts[0]), Lines: texts[1:]})
	}
	return row
}

// Layout has the widths of a table's columns.
type Layout struct {
	style  Style
	widths []int
}

// NewLayout measures rows of equal length.
func NewLayout(style Style, rows iter.Seq[[]Cell]) *Layout {
	layout := &Layout{style: style}
	for row := range rows {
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
