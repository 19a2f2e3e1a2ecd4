package replay

import (
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
)

func load(t *testing.T) []recording.Recording {
	recordings, err := recording.Load(t.Context(), "testdata")
	require.NoError(t, err)
	require.NotEmpty(t, recordings)
	return recordings
}

// replay runs a subtest for each recording.
func replay(t *testing.T, judge func(*testing.T, *interpreter.Interpreter, recording.Recording)) {
	in, err := kinterpret.New()
	require.NoError(t, err)
	for _, r := range load(t) {
		t.Run(r.File, func(t *testing.T) { judge(t, in, r) })
	}
}

func TestEveryFileHasItsTruth(t *testing.T) {
	var listed []string
	for _, r := range load(t) {
		listed = append(listed, r.File)
	}
	files, err := fs.Glob(os.DirFS("testdata"), "*/*")
	require.NoError(t, err)
	assert.ElementsMatch(t, files, listed)
	for _, exceptions := range []map[string]string{contraryVerdict, stillServes, looksRoutine, partlyRunning, countDiffers, templateElsewhere} {
		for file := range exceptions {
			assert.Contains(t, listed, file)
		}
	}
}
