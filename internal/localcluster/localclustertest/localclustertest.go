// Package localclustertest gives tests real API servers, or skips them.
package localclustertest

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/localcluster"
)

// Start returns a cluster that has kinterpret's CRDs, and ends with the test.
func Start(t *testing.T) *localcluster.Cluster {
	t.Helper()
	cluster, err := localcluster.Start(localcluster.Repository("deploy/crds"))
	RequireStarted(t, err)
	t.Cleanup(func() { assert.NoError(t, cluster.Stop()) })
	return cluster
}

// RequireStarted skips the test if err says that there are no binaries, and fails it on any other error.
func RequireStarted(t *testing.T, err error) {
	t.Helper()
	if errors.Is(err, localcluster.ErrNoBinaries) {
		t.Skip(err)
	}
	require.NoError(t, err)
}

// Eventually ends the test unless check passes in time. It allows for a slow machine, and a client's longest backoff.
func Eventually(t *testing.T, check func(c *assert.CollectT)) {
	t.Helper()
	require.EventuallyWithT(t, check, 2*time.Minute, 50*time.Millisecond)
}
