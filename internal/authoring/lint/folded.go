package lint

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// looksLikeCode spares a comment whose prose merely runs over several lines.
var looksLikeCode = regexp.MustCompile(`^(end|else|elseif|break|return|until|local|function|repeat|do)\b|\b(then|do|end)$|=|\w\(|^[})]|[{,]$`)

// swallowedCode finds the lines that folding joins to a comment. Its notes have lines of the file.
func swallowedCode(doc *manifest.Document, path []string) (notes []note) {
	node := doc.Find(path...)
	if node == nil || node.Style&yaml.FoldedStyle == 0 {
		return nil
	}
	fileLine := doc.TextLines(path...)
	lines := strings.Split(node.Value, "\n")
	for number, column := range comments(node.Value) {
		// Folding changes only white space, so counting words finds where the comment's own line ends.
		line := lines[number-1]
		before, total := len(strings.Fields(line[:column+len("--")])), len(strings.Fields(line))
		for at, passed := fileLine(number), 0; passed < total && doc.File.Line(at) != ""; at++ {
			joined := strings.TrimSpace(doc.File.Line(at))
			if passed >= before && !strings.HasPrefix(joined, "--") && looksLikeCode.MatchString(joined) {
				notes = append(notes, note{at, RuleFolded, "the folded scalar (>) joins this line to the -- comment above it, so it never runs; use |"})
				break
			}
			passed += len(strings.Fields(joined))
		}
	}
	return notes
}

var (
	// lexeme matches what can hide "--": strings, and the openings of long brackets and comments.
	lexeme      = regexp.MustCompile(`(?s)"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?:--)?\[=*\[|--`)
	longBracket = strings.NewReplacer("--", "", "[", "]")
)

// comments maps each line, from 1, that has a comment up to its end to the byte at which that starts.
func comments(source string) map[int]int {
	found := map[int]int{}
	for at, line, counted := 0, 1, 0; ; {
		match := lexeme.FindStringIndex(source[at:])
		if match == nil {
			return found
		}
		start, token := at+match[0], source[at+match[0]:at+match[1]]
		at = start + len(token)
		closer := ""
		if token == "--" {
			line, counted = line+strings.Count(source[counted:start], "\n"), start
			found[line], closer = start-strings.LastIndexByte(source[:start], '\n')-1, "\n"
		} else if strings.HasSuffix(token, "[") {
			closer = longBracket.Replace(token)
		}
		length := strings.Index(source[at:], closer)
		if length < 0 {
			return found
		}
		at += length + len(closer)
	}
}
