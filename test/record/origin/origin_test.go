package main

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAWordInThePathDecides(t *testing.T) {
	serve := newHandler(t.TempDir()).ServeHTTP
	assert.HTTPBodyContains(t, serve, http.MethodGet, "/charts/public/index.yaml", nil, "web.tgz")
	assert.HTTPBodyContains(t, serve, http.MethodGet, "/v2/public/manifests/latest", nil, digest(archive(manifests)))
	assert.HTTPStatusCode(t, serve, http.MethodGet, "/charts/missing/index.yaml", nil, http.StatusNotFound)
	assert.HTTPStatusCode(t, serve, http.MethodGet, "/charts/private/index.yaml", nil, http.StatusUnauthorized)
}

func TestGitClonesWithAPassword(t *testing.T) {
	server := httptest.NewServer(newHandler(t.TempDir()))
	defer server.Close()
	clone := t.TempDir()
	url := "http://flux:none@" + server.Listener.Addr().String() + "/git/private"
	output, err := exec.Command("git", "-c", "credential.helper=", "clone", url, clone).CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.FileExists(t, filepath.Join(clone, "v1", "web.yaml"))
}
