package terminal

import (
	"bufio"
	"io"
	"strings"
	"unicode"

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
	if len(rows) == 0 {
		return nil
	}
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for column, cell := range row {
			for _, line := range cell.Lines {
				widths[column] = max(widths[column], min(displayWidth(Line(line)), maxColumnWidth))
			}
		}
	}
	style, buffered := StyleFor(out), bufio.NewWriter(out)
	for _, row := range rows {
		for i, more := 0, true; more; i++ {
			var line strings.Builder
			more = false
			for column, cell := range row {
				var text string
				if i < len(cell.Lines) {
					text = Line(cell.Lines[i])
				}
				more = more || i+1 < len(cell.Lines)
				line.WriteString(style.Paint(cell.Color, text))
				line.WriteString(strings.Repeat(" ", max(widths[column]-displayWidth(text), 0)+columnGap))
			}
			// Flush reports a failed write.
			_, _ = buffered.WriteString(strings.TrimRight(line.String(), " ") + "\n")
		}
	}
	return buffered.Flush()
}

func displayWidth(text string) (columns int) {
	for _, r := range text {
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
