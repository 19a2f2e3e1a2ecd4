package operators

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

// startProgram runs one until the test ends. Its log is an artifact of the test.
func startProgram(t *testing.T, path string, args ...string) {
	log, err := os.Create(filepath.Join(t.ArtifactDir(), filepath.Base(path)+".log"))
	require.NoError(t, err)

	command := exec.Command(path, args...)
	command.Stdout, command.Stderr = log, log
	require.NoError(t, command.Start())
	localclustertest.StopAtEnd(t, func() error {
		// It keeps no state, and may have ended with the terminal's interrupt.
		_ = command.Process.Kill()
		_ = command.Wait()
		return log.Close()
	})
}

func readObjects(t *testing.T, path string) (objects []*unstructured.Unstructured) {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	file, err := manifest.Parse(path, text)
	require.NoError(t, err)
	for _, document := range manifest.Documents([]*manifest.File{file}) {
		obj, err := document.Object()
		require.NoError(t, err)
		objects = append(objects, obj)
	}
	return objects
}

// apply tries again while a webhook is starting.
func apply(t *testing.T, cluster *localcluster.Cluster, text string) {
	t.Helper()
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		_, err := cluster.Apply(t.Context(), text)
		assert.NoError(c, err)
	})
}
