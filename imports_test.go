package kinterpret_test

import (
	"go/build"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheLibraryLinksNoKubernetesClient(t *testing.T) {
	const clients = `k8s\.io/client-go|sigs\.k8s\.io/controller-runtime`
	assertLinksNone(t, clients+"|testing", ".", "./api/...", "./interpreter", "./builtin", "./lua", "./thirdparty", "./application", "./dependency", "./propagation", "./karmada", "./observe")
	assertLinksNone(t, clients, "./kinterprettest")
}

func assertLinksNone(t *testing.T, forbidden string, packages ...string) {
	t.Helper()
	listing, err := exec.CommandContext(t.Context(), "go", append([]string{"list", "-deps", "-f", "{{.ImportPath}} {{.Dir}}"}, packages...)...).Output()
	require.NoError(t, err)
	require.Contains(t, string(listing), "k8s.io/apimachinery/")
	for line := range strings.Lines(string(listing)) {
		path, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		assert.NotRegexp(t, "^("+forbidden+")(/|$)", path)
		// Reading the sources here makes "go test" drop its cached result when they change.
		if strings.HasPrefix(path, "github.com/kinterpret/") {
			_, err := build.ImportDir(dir, 0)
			require.NoError(t, err)
		}
	}
}
