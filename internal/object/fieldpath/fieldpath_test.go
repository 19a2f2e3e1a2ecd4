package fieldpath

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var valid = map[string][]Step{
	"":                 nil,
	"a.b-c":            {{Name: "a"}, {Name: "b-c"}},
	`["a.b"]['c"]'].d`: {{Name: "a.b"}, {Name: `c"]`}, {Name: "d"}},
	"{a,b}.*":          {{Kind: Fields, Name: "a,b"}, {Kind: EachField}},
	"[][*][12]":        {{Kind: EachItem}, {Kind: EachItem}, {Kind: Position, Index: 12}},
	"[k=*][k=a.b]":     {{Kind: EachItem, Name: "k"}, {Kind: Match, Name: "k", Value: "a.b"}},
}

var invalid = []string{".", "a.", ".a", "a..b", "a[", "a]", "a[0]", "a[-1]", "a[x]", "a[]b", `a["b]`, "{a, b}", "{a,}", "{a.b}", "a b", "a*", "[=a]", `[k="a"]`, strings.Repeat("[]", MaxSteps+1)}

func TestAppend(t *testing.T) {
	for path, want := range valid {
		got, err := Append(nil, path)
		require.NoError(t, err)
		require.Equal(t, want, got, path)
	}
	for _, path := range invalid {
		_, err := Append(nil, path)
		require.ErrorContains(t, err, "path ", path)
	}
}

// FuzzAppend checks that two paths, joined, have the steps of both.
func FuzzAppend(f *testing.F) {
	for path := range valid {
		f.Add(path)
	}
	for _, path := range invalid {
		f.Add(path)
	}
	f.Fuzz(func(t *testing.T, path string) {
		steps, err := Append(nil, path)
		if err != nil || len(steps) == MaxSteps {
			return
		}
		longer, err := Append(nil, path+`["last"]`)
		require.NoError(t, err)
		require.Equal(t, append(steps, Step{Name: "last"}), longer)
	})
}
