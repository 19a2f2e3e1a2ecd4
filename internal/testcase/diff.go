package testcase

import (
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

const diffContext = 3

// Diff returns a unified diff of two JSON values as YAML, or "" if they are equal.
func Diff(fromName string, from any, toName string, to any) (string, error) {
	var lines [2][]string
	for i, value := range []any{from, to} {
		text, err := manifest.YAML(value)
		if err != nil {
			return "", err
		}
		lines[i] = slices.Collect(strings.Lines(text))
	}
	return difflib.GetUnifiedDiffString(difflib.UnifiedDiff{
		FromFile: fromName, A: lines[0], ToFile: toName, B: lines[1], Context: diffContext,
	})
}
