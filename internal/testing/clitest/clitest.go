// Package clitest runs the command inside a test, and has the inputs that several packages' tests share.
package clitest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/cli"
)

// Outcome is what a run of the command left behind.
type Outcome struct {
	Code           int
	Stdout, Stderr string
}

// Run runs the command with these arguments.
func Run(t *testing.T, args ...string) Outcome {
	t.Helper()
	return RunWithStdin(t, "", args...)
}

// RunWithStdin is [Run] with a standard input.
func RunWithStdin(t *testing.T, stdin string, args ...string) Outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	code := cli.Run(t.Context(), args, cli.Process{Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr})
	return Outcome{code, stdout.String(), stderr.String()}
}

// Succeeded returns standard output.
func (o Outcome) Succeeded(t *testing.T) string {
	t.Helper()
	require.Zero(t, o.Code, "stdout:\n%s\nstderr:\n%s", o.Stdout, o.Stderr)
	return o.Stdout
}

// Failed returns standard error.
func (o Outcome) Failed(t *testing.T) string {
	t.Helper()
	require.Equal(t, 1, o.Code, "stdout:\n%s\nstderr:\n%s", o.Stdout, o.Stderr)
	return o.Stderr
}

// InFolder moves the test into a new folder that holds these files, by path.
func InFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	}
}

// DecodeJSON fails the test unless text is JSON of this type.
func DecodeJSON[T any](t *testing.T, text string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}
