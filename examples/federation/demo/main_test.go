package main

import (
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

// The controller's own tests use kube-controller-manager, so this one goes without, as users of setup-envtest must.
func TestDemoRunsAndCleansUp(t *testing.T) {
	if assets := os.Getenv("KUBEBUILDER_ASSETS"); assets != "" {
		fewer := t.TempDir()
		for _, program := range []string{"kube-apiserver", "etcd"} {
			require.NoError(t, os.Symlink(filepath.Join(assets, program), filepath.Join(fewer, program)))
		}
		t.Setenv("KUBEBUILDER_ASSETS", fewer)
	}
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)

	var out strings.Builder
	ctx, release := signal.NotifyContext(t.Context(), os.Interrupt)
	defer release()
	localclustertest.RequireStarted(t, run(ctx, strings.NewReader("\n"), &out))
	assert.Contains(t, out.String(), "export KUBECONFIG=")
	assert.Contains(t, out.String(), "controllers are simulated too")
	assert.Regexp(t, `Deployment web, ready +6/6 +6/6 +absent`, out.String())
	assert.Regexp(t, `Secret database +present +present +absent`, out.String())
	left, err := os.ReadDir(scratch)
	require.NoError(t, err)
	assert.Empty(t, left)
}
