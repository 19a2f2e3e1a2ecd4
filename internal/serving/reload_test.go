package serving

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

func TestBrokenEditKeepsTheLastGoodSet(t *testing.T) {
	paths := files(t, widgets("return 1"))
	r := start(t, Options{Paths: paths})
	for text, logged := range map[string]string{
		widgets("return )"): "rules.yaml:9: customization",
		"a: 1\nb: *unknown": "unknown",
		"":                  "rules.yaml: it is empty",
		strings.Replace(widgets("return 2"), "Customization", "Customisation", 1): "not a ResourceInterpreterCustomization",
		widgets("return 2") + "---\n" + customization("Other", "Retain", "("):     "rules.yaml:19: customization",
	} {
		write(t, paths[0], text)
		r.awaitLog(logged)
		assert.EqualValues(t, 1, r.replicas(), logged)
	}
	require.NoError(t, os.Remove(paths[0]))
	r.awaitLog("no such file")
	assert.EqualValues(t, 1, r.replicas())
	assert.Equal(t, "200 ok\n", r.get("/readyz"))
	assert.Contains(t, r.get("/metrics"), `kinterpret_last_reload_successful{files="customizations"} 0`)

	write(t, paths[0], widgets("return 3"))
	r.awaitLog("reloaded")
	assert.EqualValues(t, 3, r.replicas())
	assert.Contains(t, r.get("/metrics"), `kinterpret_last_reload_successful{files="customizations"} 1`)
	assert.Contains(t, r.get("/metrics"), `kinterpret_reloads_total{files="customizations",outcome="error"} 6`)

	write(t, paths[0], "# none\n")
	eventually(t, func() bool { return r.replicas() == -1 })
}

func TestConfigMapSwap(t *testing.T) {
	dir := t.TempDir()
	publish := func(version, text string) {
		write(t, filepath.Join(dir, version, "rules.yaml"), text)
		require.NoError(t, os.Symlink(version, filepath.Join(dir, "..data_tmp")))
		require.NoError(t, os.Rename(filepath.Join(dir, "..data_tmp"), filepath.Join(dir, "..data")))
	}
	publish("..one", widgets("return 1"))
	require.NoError(t, os.Symlink("..data/rules.yaml", filepath.Join(dir, "rules.yaml")))
	byFolder := start(t, Options{Paths: []string{dir}, Recursive: true})
	byFile := start(t, Options{Paths: []string{filepath.Join(dir, "rules.yaml")}})
	assert.EqualValues(t, 1, byFolder.replicas())

	publish("..two", widgets("return 2"))
	require.NoError(t, os.RemoveAll(filepath.Join(dir, "..one")))
	eventually(t, func() bool { return byFolder.replicas() == 2 && byFile.replicas() == 2 })
}

func TestFolderGainsAndLosesFiles(t *testing.T) {
	dir := t.TempDir()
	comments := write(t, filepath.Join(dir, "none.yaml"), "# none\n")
	r := start(t, Options{Paths: []string{dir}})
	path := write(t, filepath.Join(dir, "new.yaml"), widgets("return 1"))
	eventually(t, func() bool { return r.replicas() == 1 })

	require.NoError(t, os.Remove(comments))
	require.NoError(t, os.Remove(path))
	r.awaitLog("it holds no .yaml")
	assert.EqualValues(t, 1, r.replicas(), "a folder that gives nothing keeps the last good set")

	write(t, comments, "# none\n")
	eventually(t, func() bool { return r.replicas() == -1 })
}

func TestStandardInputSurvivesAReload(t *testing.T) {
	paths := files(t, "# none\n")
	r := start(t, Options{Paths: append(paths, "-"), Reader: &manifest.Reader{Stdin: strings.NewReader(widgets("return 1"))}})
	write(t, paths[0], strings.Replace(widgets("return 2"), "name: widget", "name: zebra", 1))
	r.awaitLog("reloaded")
	assert.EqualValues(t, 1, r.replicas())
	assert.Contains(t, r.logs.String(), "conflicting with InterpreterOperation(InterpretReplica)")
}

func TestOnlySettledFilesAreLoaded(t *testing.T) {
	var text string
	var loaded []string
	w := &watcher{
		read:    func(context.Context) ([]content, error) { return []content{{text: text}}, nil },
		load:    func(files []content) error { loaded = append(loaded, files[0].text); return nil },
		log:     slog.New(slog.DiscardHandler),
		metrics: newMetrics(),
	}
	text = "old"
	require.NoError(t, w.start(t.Context()))
	for _, text = range []string{"old", "", "old", "old", "n", "ne", "new", "new", "new"} {
		w.poll(t.Context())
	}
	assert.Equal(t, []string{"old", "new"}, loaded)
}

func TestCertificateReload(t *testing.T) {
	r := start(t, Options{})
	next := testtls.NewIdentity(t)
	write(t, r.options.CertFile, string(next.CertPEM))
	r.awaitLog("private key does not match")
	assert.Equal(t, "200 ok\n", r.get("/healthz"))

	write(t, r.options.KeyFile, "\ufeff"+strings.ReplaceAll(string(next.KeyPEM), "\n", "\r\n"))
	r.awaitLog("reloaded")
	assert.Equal(t, "200 ok\n", r.send(next.Trusting(), "/healthz", ""))
}
