package serving

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/webhook"
)

func TestMain(m *testing.M) {
	ctrllog.SetLogger(ctrllog.Log.WithSink(ctrllog.NullLogSink{}))
	slog.SetDefault(slog.New(slog.DiscardHandler))
	m.Run()
}

// running is a server on loopback, and a client of it.
type running struct {
	*Server
	t        testing.TB
	identity testtls.Identity
	logs     lockedText
	remote   *interpreter.Interpreter
	// stop tells the server to stop, and wait returns when it has.
	stop func()
	wait func() error
}

func start(t testing.TB, options Options) *running {
	r := &running{t: t, identity: testtls.NewIdentity(t)}
	options.Listen, options.Logger = "127.0.0.1:0", slog.New(slog.NewTextHandler(&r.logs, nil))
	options.CertFile, options.KeyFile = r.identity.Save(t, t.TempDir())
	if options.PollInterval == 0 {
		options.PollInterval = 20 * time.Millisecond
	}
	var err error
	r.Server, err = New(t.Context(), options)
	require.NoError(t, err)

	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- r.Run(ctx) }()
	r.stop, r.wait = stop, sync.OnceValue(func() error { return <-done })
	t.Cleanup(func() { assert.NoError(t, r.wait()) })
	eventually(t, func() bool { return r.get("/healthz") == "200 ok\n" })

	source, err := webhook.NewSource([]*v1alpha1.ResourceInterpreterWebhookConfiguration{r.identity.Configuration(r.url(claims.InterpretPath))})
	require.NoError(t, err)
	t.Cleanup(func() { source.Close() })
	r.remote = interpreter.New(source)
	return r
}

func (r *running) url(path string) string { return "https://" + r.Address() + path }

func (r *running) get(path string) string { return r.send(r.identity.Trusting(), path, "") }

func (r *running) post(path, body string) string { return r.send(r.identity.Trusting(), path, body) }

// send returns the status code and the body, or the error, of a request on a new connection.
func (r *running) send(config *tls.Config, path, body string) string {
	transport := &http.Transport{TLSClientConfig: config}
	defer transport.CloseIdleConnections()
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequest(method, r.url(path), strings.NewReader(body))
	require.NoError(r.t, err)
	request.Header.Set("Content-Type", "application/json")
	response, err := transport.RoundTrip(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	reply, _ := io.ReadAll(response.Body)
	return fmt.Sprintf("%d %s", response.StatusCode, reply)
}

// replicas is the answer for a Widget, or -1.
func (r *running) replicas() int32 {
	count, _, err := r.remote.GetReplicas(r.t.Context(), object("Widget"))
	if err != nil {
		return -1
	}
	return count
}

func (r *running) awaitLog(text string) {
	r.t.Helper()
	eventually(r.t, func() bool { return strings.Contains(r.logs.String(), text) })
}

func eventually(t testing.TB, condition func() bool) {
	t.Helper()
	require.Eventually(t, condition, time.Minute, 5*time.Millisecond)
}

type lockedText struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lockedText) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(data)
}

func (l *lockedText) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func object(kind string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "demo.io/v1", "kind": kind,
		"metadata": map[string]any{"name": "w", "namespace": "shop"},
		"spec":     map[string]any{"password": "hunter2"},
	}}
}

// customization gives a kind one hook, whose function has this body on line 9.
func customization(kind string, op v1alpha1.InterpreterOperation, body string) string {
	return fmt.Sprintf(`apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
metadata: {name: %s}
spec:
  target: {apiVersion: demo.io/v1, kind: %s}
  customizations:
    %s:
      luaScript: |
        function %s(obj) %s end
`, strings.ToLower(kind), kind, op.Field(), op.Function(), body)
}

func widgets(body string) string { return customization("Widget", "InterpretReplica", body) }

// write replaces a file in one step.
func write(t testing.TB, path, text string) string {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	hidden := filepath.Join(filepath.Dir(path), ".new")
	require.NoError(t, os.WriteFile(hidden, []byte(text), 0o644))
	require.NoError(t, os.Rename(hidden, path))
	return path
}

func files(t testing.TB, documents ...string) []string {
	return []string{write(t, filepath.Join(t.TempDir(), "rules.yaml"), strings.Join(documents, "---\n"))}
}
