package manifest

import "strings"

// countValues estimates, without parsing, how many list items, object entries
// and documents a text holds. A parsed value takes hundreds of bytes, and the
// YAML parser cannot be stopped at a count.
//
// It counts the punctuation that announces a value, also in strings and
// comments, which only a parser can tell apart. So it errs on the high side.
func countValues(text string, isYAML bool) (count int) {
	for i := range len(text) {
		next := byte('\n')
		if i+1 < len(text) {
			next = text[i+1]
		}
		switch text[i] {
		case ',':
			count++
		case '[', '{':
			if next != ']' && next != '}' {
				count++
			}
		case ':', '-', '?':
			// The two high bytes start the line breaks that YAML has beside CR and LF.
			spaced := next <= ' ' || next == 0xc2 || next == 0xe2
			// In ["a":1] a colon alone makes an object.
			tight := text[i] == ':' && i > 0 && strings.IndexByte(`"']}`, text[i-1]) >= 0
			if isYAML && (spaced || tight) {
				count++
			}
		}
	}
	return count
}
