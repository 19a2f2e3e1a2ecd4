package terminal

import (
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// Color is a terminal's code for a colour.
type Color string

// The colours.
const (
	Plain  Color = ""
	Red    Color = "31"
	Green  Color = "32"
	Yellow Color = "33"
)

// Style colours text, or leaves it alone if it is the zero value.
type Style struct{ colored bool }

// StyleFor colours only for a terminal, and not if NO_COLOR is set.
func StyleFor(out io.Writer) Style { return styleFor(IsTerminal(out)) }

func styleFor(isTerminal bool) Style {
	return Style{colored: isTerminal && os.Getenv("NO_COLOR") == ""}
}

// IsTerminal is false for a pipe, a file and a dumb terminal.
func IsTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Paint gives text a colour.
func (s Style) Paint(color Color, text string) string {
	if !s.colored || color == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(color) + "m" + text + "\x1b[0m"
}

// Diff is [Text] with the removed and added lines of a unified diff in colour.
func (s Style) Diff(diff string) string {
	lines := strings.Split(Text(diff), "\n")
	for i, line := range lines {
		switch {
		case strings.HasPrefix(line, "-"):
			lines[i] = s.Paint(Red, line)
		case strings.HasPrefix(line, "+"):
			lines[i] = s.Paint(Green, line)
		}
	}
	return strings.Join(lines, "\n")
}
