package manifest

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestPaths(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"d/b.yml", "d/a.json", "d/notes.txt", "d/.hidden.yaml", "d/sub/c.yaml", "d/testdata/t.yaml"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(oneJSON), 0o644))
	}
	read := func(recursive bool, paths ...string) (string, error) {
		reader := Reader{Stdin: strings.NewReader(oneJSON)}
		files, err := reader.Read(t.Context(), recursive, paths...)
		var names []string
		for _, file := range files {
			names = append(names, filepath.Base(file.Name))
		}
		return strings.Join(names, " "), err
	}
	for paths, want := range map[string]string{
		"d": "a.json b.yml", "d/notes.txt -": "notes.txt <stdin>", "d/*.yml d": "b.yml a.json", "d/testdata": "t.yaml",
	} {
		got, err := read(false, strings.Fields(paths)...)
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
	got, err := read(true, "gone.yaml", "d", "*.gone")
	require.Equal(t, "a.json b.yml c.yaml", got)
	require.ErrorIs(t, err, os.ErrNotExist)
	require.ErrorContains(t, err, "*.gone: the pattern matches no file")

	require.NoError(t, os.Truncate("d/a.json", MaxFileBytes+1))
	_, err = read(false, "d")
	require.ErrorContains(t, err, "a.json: larger than the limit of 64 MiB")
}

func TestStdinIsReadOnceAndCanBeCancelled(t *testing.T) {
	silent, writer := io.Pipe()
	defer writer.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	reader := Reader{Stdin: silent}
	_, err := reader.ReadFile(ctx, "-")
	require.ErrorIs(t, err, context.Canceled)
	_, err = reader.ReadFile(t.Context(), "-")
	require.ErrorContains(t, err, "only once")
}

func TestURLsAreRetriedOnServerErrors(t *testing.T) {
	defer func(pause time.Duration) { fetchPause = pause }(fetchPause)
	fetchPause = 0
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch count := requests.Add(1); {
		case r.URL.Path == "/gone":
			w.WriteHeader(http.StatusNotFound)
		case r.URL.Path == "/down" || count < 3:
			w.WriteHeader(http.StatusBadGateway)
		default:
			fmt.Fprint(w, twoYAML)
		}
	}))
	defer server.Close()

	var reader Reader
	file, err := reader.ReadFile(t.Context(), server.URL)
	require.NoError(t, err)
	require.Len(t, file.Documents, 2)
	require.False(t, file.Local)
	for path, attempts := range map[string]int32{"/gone": 1, "/down": 3} {
		requests.Store(0)
		_, err = reader.ReadFile(t.Context(), server.URL+path)
		require.ErrorContains(t, err, path+": the server answered")
		require.Equal(t, attempts, requests.Load())
	}
}
