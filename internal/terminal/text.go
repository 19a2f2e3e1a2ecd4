// Package terminal writes for people: users' text made harmless, tables,
// colour and progress.
package terminal

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text escapes what a terminal would act on, but for line feeds and tabs.
func Text(text string) string {
	return escape(text, func(r rune) bool { return r != '\n' && r != '\t' && isActive(r) }, goEscape)
}

// Line is [Text] for what must stay on one line.
func Line(text string) string { return escape(text, isActive, goEscape) }

// Message is [Line], but keeps tabs, which a script's print puts between its values.
func Message(text string) string {
	return escape(text, func(r rune) bool { return r != '\t' && isActive(r) }, goEscape)
}

// JSON escapes the characters of [Text] that JSON allows raw. The value stays the same.
func JSON(text string) string {
	return escape(text, func(r rune) bool { return r >= ' ' && isActive(r) }, func(r rune) string { return fmt.Sprintf(`\u%04x`, r) })
}

func isActive(r rune) bool {
	return unicode.IsControl(r) || (r >= utf8.RuneSelf && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp))
}

func goEscape(r rune) string { return strings.Trim(strconv.QuoteRuneToASCII(r), "'") }

func escape(text string, unsafe func(rune) bool, spell func(rune) string) string {
	if isSafe(text, unsafe) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if unsafe(r) {
			out.WriteString(spell(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func isSafe(text string, unsafe func(rune) bool) bool {
	for i := range len(text) {
		c := text[i]
		switch {
		case c >= ' ' && c <= '~':
		case c >= utf8.RuneSelf:
			return utf8.ValidString(text[i:]) && !strings.ContainsFunc(text[i:], unsafe)
		case unsafe(rune(c)):
			return false
		}
	}
	return true
}
