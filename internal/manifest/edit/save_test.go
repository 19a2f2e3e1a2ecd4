package edit

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// savedFirst returns what a file holds after [SaveFirst].
func savedFirst(t *testing.T, before string) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "f.yaml")
	require.NoError(t, os.WriteFile(path, []byte(before), 0o600))
	var reader manifest.Reader
	file, err := reader.ReadFile(t.Context(), path)
	require.NoError(t, err)
	saveErr := SaveFirst(file, "a: 1\n")
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(after), saveErr
}

func TestSaveFirstKeepsCommentsAndEncoding(t *testing.T) {
	for before, want := range map[string]string{
		"":                  "a: 1\n",
		"# Ours.\n---":      "# Ours.\n---\na: 1\n",
		"\ufeff# Ours.\r\n": "\ufeff# Ours.\r\na: 1\r\n",
		"\xff\xfe":          "\xff\xfea\x00:\x00 \x001\x00\n\x00",
		"\xfe\xff":          "\xfe\xff\x00a\x00:\x00 \x001\x00\n",
	} {
		got, err := savedFirst(t, before)
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

func TestSaveFirstLeavesOtherContentAlone(t *testing.T) {
	for _, before := range []string{"kind: List\nitems: []\n", "null\n", "b: 2\n"} {
		got, err := savedFirst(t, before)
		require.ErrorContains(t, err, "f.yaml: holds more than comments")
		require.Equal(t, before, got)
	}
}
