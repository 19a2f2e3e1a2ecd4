package terminal

import "strings"

// minWrapWidth keeps a deep indent from leaving no room for text.
const minWrapWidth = 20

// Wrap breaks safe text at spaces, and a word where it is longer than a line. The first
// line begins with first, and the others with rest. With 0 columns there is one line.
func Wrap(text string, columns int, first, rest string) (lines []string) {
	prefix := first
	for {
		room := max(columns-displayWidth(prefix), minWrapWidth)
		head := headOf(text, room)
		if columns == 0 || head == text {
			return append(lines, prefix+text)
		}
		space := strings.LastIndex(text[:len(head)+1], " ")
		if space > 0 {
			head = text[:space]
		}
		lines = append(lines, prefix+head)
		text, prefix = strings.TrimLeft(text[len(head):], " "), rest
	}
}

// headOf returns the longest start of text that fits.
func headOf(text string, columns int) string {
	for i, r := range text {
		columns -= displayWidth(string(r))
		if columns < 0 {
			return text[:i]
		}
	}
	return text
}

// Shorten takes the middle out of a name that has more characters than this. Generated names differ at their ends.
func Shorten(name string, length int) string {
	runes := []rune(name)
	if len(runes) <= length {
		return name
	}
	tail := (length - 1) / 2
	return string(runes[:length-1-tail]) + "…" + string(runes[len(runes)-tail:])
}
