package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

const (
	diffContext = 3
	// maxDiffLines bounds the lines that are compared, which costs at least their square.
	maxDiffLines = 2000
)

// Diff returns a unified diff of two JSON values as YAML, or "" if they are equal.
func Diff(fromName string, from any, toName string, to any) (string, error) {
	var lines [2][]string
	for i, value := range []any{from, to} {
		text, err := YAML(value)
		if err != nil {
			return "", err
		}
		lines[i] = slices.Collect(strings.Lines(text))
	}
	a, b := lines[0], lines[1]
	if max(len(a), len(b)) > maxDiffLines {
		a, b = withoutCommonEnds(a, b)
	}
	before, after := strings.Join(a[:min(len(a), maxDiffLines)], ""), strings.Join(b[:min(len(b), maxDiffLines)], "")
	diff, err := udiff.ToUnified(fromName, toName, before, udiff.Lines(before, after), diffContext)
	if max(len(a), len(b)) > maxDiffLines {
		diff += fmt.Sprintf("(only %d lines from the first difference on are compared here)\n", maxDiffLines)
	}
	return diff, err
}

// withoutCommonEnds leaves what differs, and its context.
func withoutCommonEnds(a, b []string) ([]string, []string) {
	shorter, head, tail := min(len(a), len(b)), 0, 0
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	head, tail = max(head-diffContext, 0), max(tail-diffContext, 0)
	return a[head : len(a)-tail], b[head : len(b)-tail]
}
