package edit

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
)

func parse(t *testing.T, text string) *manifest.File {
	t.Helper()
	file, err := manifest.Parse("f.yaml", []byte(text))
	require.NoError(t, err)
	return file
}

func utf16(text string, order unicode.Endianness) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func rewritten(t *testing.T, text, content string) (string, error) {
	t.Helper()
	file := parse(t, text)
	data, err := Rewrite(file, Changes{file.Documents[0]: parse(t, content).Documents[0].Content})
	return string(data), err
}

func TestRewriteKeepsTheRest(t *testing.T) {
	const (
		before  = "# top\nz:   'kept' # why\nout:\n    a: 1 # one\n\n    # about b\n    b:\n    - x\n    gone: |\n      # text\n# end\n---\nother:   [1]"
		after   = "# top\nz:   'kept' # why\nout:\n    a: 2 # one\n\n    # about b\n    b:\n    - \"y\"\n    c: |\n      l\n\n      m\nnew: {}\n# end\n---\nother:   [1]"
		content = `{z: kept, out: {a: 2, b: ["y"], c: "l\n\nm\n"}, new: {}}`
	)
	for name, spell := range map[string]func(string) string{
		"LF":     func(s string) string { return s },
		"BOM":    func(s string) string { return "\uFEFF" + s },
		"CRLF":   func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"UTF-16": func(s string) string { return utf16(s, unicode.BigEndian) },
	} {
		got, err := rewritten(t, spell(before), content)
		require.NoError(t, err, name)
		require.Equal(t, spell(after), got, name)
	}
}

func TestRewriteKeepsTheFormat(t *testing.T) {
	for before, after := range map[string]string{
		"z: 1":                                 "z: 1\na: <\n",
		"{z: 1} # c\n---\nb: 1\n":              "{z: 1, a: <} # c\n---\nb: 1\n",
		`{"z": 1}{"b": [1.50, "x"]}`:           `{"z":1,"a":"<"}` + "\n" + `{"b":[1.50,"x"]}` + "\n",
		"{\n\t\"z\": 1\n}":                     "{\n\t\"z\": 1,\n\t\"a\": \"<\"\n}\n",
		"kind: List\nitems:\n- z: 0\n- b: 1\n": "kind: List\nitems:\n- z: 1\n  a: <\n- b: 1\n",
	} {
		got, err := rewritten(t, before, "{z: 1, a: <}")
		require.NoError(t, err, before)
		require.Equal(t, after, got)
	}
}

func TestRewriteAfterABlockThatEndsTheFile(t *testing.T) {
	got, err := rewritten(t, "z: |\n  text", `{z: "text\n", a: 1}`)
	require.NoError(t, err)
	require.Equal(t, "z: |\n  text\na: 1\n", got)
}

func TestRewriteLeavesOtherDocumentsAlone(t *testing.T) {
	got, err := rewritten(t, "# licence\n--- # first\n{z:   1}\n---\nb:   [ 1 ]\n", "{z: 2}")
	require.NoError(t, err)
	require.Equal(t, "# licence\n--- # first\n{z: 2}\n---\nb:   [ 1 ]\n", got)
}

func TestRewriteAndAliases(t *testing.T) {
	const text = "a: &x\n  v: 1\nb: *x\n"
	got, err := rewritten(t, text, "{a: {v: 1}, b: {v: 2}}")
	require.NoError(t, err)
	require.Equal(t, "a: &x\n  v: 1\nb:\n  v: 2\n", got)
	_, err = rewritten(t, text, "{a: {v: 2}, b: {v: 1}}")
	require.ErrorContains(t, err, "edit it by hand")
}

// FuzzWrite holds that any text comes back from YAML as it went in, and that no file makes a rewrite panic.
func FuzzWrite(f *testing.F) {
	for _, text := range []string{"on", "<<", "1:30", "1e3", "", "\n", "\ta\nb", " a\nb\n\n", "a\r\nb", "\x1b[2J", "2026-01-02", "a\u2028b\n", "# top\n--- {a: 1}\n---\n{\"b\": 1}\n---\nc: [1]"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "?")
		content := map[string]any{"k" + text: []any{text, 0.5, map[string]any{text: text}}}
		written, err := render.YAML(content)
		require.NoError(t, err)
		require.Equal(t, content, parse(t, written).Documents[0].Content)

		if file, err := manifest.Parse("f", []byte(text)); err == nil && len(file.Documents) > 0 {
			changed := maps.Clone(file.Documents[0].Content)
			changed["kind"] = "Changed"
			_, _ = Rewrite(file, Changes{file.Documents[0]: changed})
		}
	})
}
