package terminal

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"
)

// Size returns a terminal's columns and lines, or zeros for anything else.
func Size(out io.Writer) (columns, lines int) {
	file, isFile := out.(*os.File)
	if !isFile || !IsTerminal(out) {
		return 0, 0
	}
	columns, lines, err := term.GetSize(int(file.Fd()))
	if err != nil {
		return 0, 0
	}
	return columns, lines
}

// Screen redraws the last lines of a terminal in place.
type Screen struct {
	out io.Writer
	// shown is what stands there, so that nothing is written twice.
	shown []string
}

// NewScreen returns nil unless out is a terminal of a known size.
func NewScreen(out io.Writer) *Screen {
	columns, _ := Size(out)
	if columns == 0 {
		return nil
	}
	return &Screen{out: out}
}

// Draw replaces what it drew last. The lines must be safe, and fewer than the terminal has.
// One that is too long is clipped, since the way back up is counted in lines.
func (s *Screen) Draw(lines []string) error {
	const wrapOff, wrapOn, eraseBelow = "\x1b[?7l", "\x1b[?7h", "\x1b[J"
	if slices.Equal(lines, s.shown) {
		return nil
	}
	var frame strings.Builder
	if len(s.shown) > 0 {
		fmt.Fprintf(&frame, "\x1b[%dA", len(s.shown))
	}
	frame.WriteString(wrapOff)
	for _, line := range lines {
		frame.WriteString(eraseLine + line + "\n")
	}
	frame.WriteString(wrapOn + eraseLine + eraseBelow)
	s.shown = lines
	_, err := io.WriteString(s.out, frame.String())
	return err
}
