package serving

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
	"github.com/kinterpret/kinterpret/lua"
	"github.com/kinterpret/kinterpret/webhook/admission"
)

type syncingSource struct{ synced atomic.Bool }

func (*syncingSource) Name() string { return "cluster" }

func (s *syncingSource) Hooks(context.Context, schema.GroupVersionKind) (interpreter.Hooks, error) {
	if !s.synced.Load() {
		return interpreter.Hooks{}, interpreter.ErrNotReady
	}
	return interpreter.Hooks{}, nil
}

func TestNotReadyUntilSourcesHaveSynced(t *testing.T) {
	source := &syncingSource{}
	r := start(t, Options{Layers: sources.Layers{Sources: []interpreter.Source{source}}})
	assert.Equal(t, "503 source cluster: not ready\n", r.get("/readyz"))
	_, err := r.remote.ReflectStatus(t.Context(), object("Widget"))
	assert.ErrorContains(t, err, "status code: 503")

	source.synced.Store(true)
	assert.Equal(t, "200 ok\n", r.get("/readyz"))
	status, err := r.remote.ReflectStatus(t.Context(), object("Widget"))
	require.NoError(t, err)
	assert.Equal(t, "{}", string(status.Raw))
}

// blocking is a source whose GetReplicas says when it has begun, and waits for its answer.
func blocking() (sources []interpreter.Source, begun chan context.Context, answer chan int32) {
	begun, answer = make(chan context.Context, 1), make(chan int32)
	return []interpreter.Source{interpreter.ForKind("blocking", object("Widget").GroupVersionKind(), interpreter.Hooks{
		GetReplicas: func(ctx context.Context, _ interpreter.Request) (int32, *v1alpha1.ReplicaRequirements, error) {
			begun <- ctx
			select {
			case count := <-answer:
				return count, nil, ctx.Err()
			case <-ctx.Done():
				return 0, nil, ctx.Err()
			}
		},
	})}, begun, answer
}

func TestShutdownAnswersCallsInFlight(t *testing.T) {
	blocked, begun, answer := blocking()
	r := start(t, Options{Layers: sources.Layers{Sources: blocked}})
	got := make(chan int32)
	go func() { got <- r.replicas() }()
	call := <-begun
	r.stop()
	eventually(t, func() bool { return !strings.Contains(r.get("/healthz"), "ok") })
	require.NoError(t, call.Err())
	answer <- 7
	assert.EqualValues(t, 7, <-got)
	assert.NoError(t, r.wait())
}

func TestDrainingServerIsNotReadyButAnswers(t *testing.T) {
	r := start(t, Options{})
	r.draining.Store(true)
	assert.Equal(t, "503 shutting down\n", r.get("/readyz"))
	_, err := r.remote.ReflectStatus(t.Context(), object("Widget"))
	assert.NoError(t, err)
}

func TestCallerThatLeavesCancelsItsCall(t *testing.T) {
	blocked, begun, _ := blocking()
	r := start(t, Options{Layers: sources.Layers{Sources: blocked}})
	ctx, cancel := context.WithCancel(t.Context())
	go func() { <-begun; cancel() }()
	_, _, err := r.remote.GetReplicas(ctx, object("Widget"))
	assert.ErrorIs(t, err, context.Canceled)
	r.awaitLog("outcome=cancelled")
}

func TestClientCertificates(t *testing.T) {
	trusted, stranger := testtls.NewIdentity(t), testtls.NewIdentity(t)
	caFile, _ := trusted.Save(t, t.TempDir())
	r := start(t, Options{ClientCAFile: caFile})
	as := func(client testtls.Identity) string {
		config := r.identity.Trusting()
		config.Certificates = []tls.Certificate{client.Pair}
		return r.send(config, claims.InterpretPath, "{}")
	}
	for _, path := range []string{claims.InterpretPath, admission.CustomizationPath, admission.ConfigurationPath, "/metrics"} {
		assert.Equal(t, "401 a client certificate is required\n", r.get(path))
	}
	assert.Equal(t, "200 ok\n", r.get("/readyz"))
	assert.Contains(t, as(trusted), "has no request")
	assert.NotContains(t, as(stranger), "has no request")

	write(t, caFile, string(stranger.CertPEM))
	r.awaitLog("reloaded")
	assert.Contains(t, as(stranger), "has no request")
	assert.NotContains(t, as(trusted), "has no request")
}

func TestLogsAndMetricsHoldNoContents(t *testing.T) {
	r := start(t, Options{Paths: files(t, widgets("print(obj.spec.password) error(obj.spec.password)"))})
	_, _, err := r.remote.GetReplicas(t.Context(), object("Widget"))
	assert.ErrorContains(t, err, "hunter2", "the caller is told why")
	r.post(claims.InterpretPath, `{"request":{"operation":"hunter2"}}`)

	logs, metrics := r.logs.String(), r.get("/metrics")
	assert.Contains(t, logs, "operation=InterpretReplica kind=Widget.demo.io source=customizations outcome=error namespace=shop name=w customization=widget line=1")
	assert.Contains(t, metrics, `kinterpret_calls_total{kind="Widget.demo.io",operation="InterpretReplica",outcome="error",source="customizations"} 1`)
	assert.Contains(t, metrics, `kinterpret_refused_requests_total{reason="malformed"} 1`)
	assert.NotContains(t, logs+metrics, "hunter2")
}

func TestKindLabelsAreBounded(t *testing.T) {
	const maxKindsPerSource = 128
	r := start(t, Options{Paths: files(t, widgets("return 1"))})
	for i := range maxKindsPerSource + 20 {
		_, err := r.remote.ReflectStatus(t.Context(), object(fmt.Sprint("Kind", i)))
		require.NoError(t, err)
	}
	r.replicas()
	metrics := r.get("/metrics")
	assert.Equal(t, maxKindsPerSource+2, strings.Count(metrics, "kinterpret_calls_total{"))
	assert.Contains(t, metrics, `{kind="other",operation="InterpretStatus",outcome="success",source="builtin"} 20`)
	assert.Contains(t, metrics, `{kind="Widget.demo.io"`)
}

func TestDependenciesInOtherNamespacesAreLeftOut(t *testing.T) {
	paths := files(t, customization("Widget", "InterpretDependency", "return {"+
		`{apiVersion="v1", kind="ConfigMap", labelSelector={matchLabels={a="b"}}},`+
		`{apiVersion="v1", kind="PersistentVolume", name="global"},`+
		`{apiVersion="v1", kind="Secret", namespace="bank", name="far"},`+
		`{apiVersion="v1", kind="Secret", namespace="shop", name="near"}}`))
	names := func(r *running) (names []string) {
		question := questionOf(t, "operation: InterpretDependency, object: {apiVersion: demo.io/v1, kind: Widget, metadata: {namespace: shop}}")
		for _, dependency := range r.answer(claims.InterpretPath, question).Dependencies {
			names = append(names, dependency.Name)
		}
		return names
	}
	r := start(t, Options{Paths: paths, DisabledGuards: []karmada.GuardName{karmada.ClusterScopedDependencies}})
	assert.Equal(t, []string{"global", "near"}, names(r))
	assert.Contains(t, r.logs.String(), "dependencyKind=Secret dependencyNamespace=bank dependencyName=far")
	assert.Equal(t, []string{"", "global", "far", "near"}, names(start(t, Options{Paths: paths, DisabledGuards: karmada.Guards()})))
}

func TestAdmissionSeesFilesAndCluster(t *testing.T) {
	var inCluster v1alpha1.ResourceInterpreterCustomization
	require.NoError(t, yaml.Unmarshal([]byte(customization("Gadget", "Retain", "")), &inCluster))
	r := start(t, Options{Paths: files(t, widgets("")), Existing: func(context.Context) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
		return []*v1alpha1.ResourceInterpreterCustomization{&inCluster}, nil
	}})
	review := func(path, document string) string {
		object, err := yaml.YAMLToJSON([]byte(strings.Replace(document, "{name: ", "{name: new-", 1)))
		require.NoError(t, err)
		return r.post(path, fmt.Sprintf(`{"apiVersion":"admission.k8s.io/v1","kind":"AdmissionReview","request":{"operation":"CREATE","object":%s}}`, object))
	}
	assert.Contains(t, review(admission.CustomizationPath, widgets("")), "ResourceInterpreterCustomization(widget)")
	assert.Contains(t, review(admission.CustomizationPath, customization("Gadget", "Retain", "")), "ResourceInterpreterCustomization(gadget)")
	assert.Contains(t, review(admission.CustomizationPath, customization("Widget", "Retain", "")), `"allowed":true`)
	assert.Contains(t, review(admission.ConfigurationPath, "webhooks: [{name: a}]"), "webhooks[0].name")
}

func TestWebhookConfigurationsAreNeverCalled(t *testing.T) {
	other := testtls.NewIdentity(t)
	trap := other.Serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a webhook was called") }))
	config, err := yaml.Marshal(other.Configuration(trap.URL))
	require.NoError(t, err)
	r := start(t, Options{Paths: files(t, string(config))})
	_, _, err = r.remote.GetReplicas(t.Context(), object("Widget"))
	assert.ErrorContains(t, err, "no source has this hook")
	assert.Contains(t, r.logs.String(), "serve never calls a webhook")
}

func TestLivesThroughBadRequestsAndRunawayScripts(t *testing.T) {
	r := start(t, Options{
		Paths:      files(t, customization("Runaway", "InterpretHealth", "while true do end")),
		LuaOptions: []lua.Option{lua.WithTimeLimit(50 * time.Millisecond)},
	})
	var callers sync.WaitGroup
	// Only heads are sent, so that each refusal can be read whole.
	for _, c := range []struct {
		path   string
		length int
		want   string
	}{{claims.InterpretPath, 17 << 20, "too large"}, {claims.InterpretPath, 100, "too slow"}, {admission.CustomizationPath, 100, "timeout"}} {
		conn, err := tls.Dial("tcp", r.Address(), r.identity.Trusting())
		require.NoError(t, err)
		fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n{", c.path, c.length)
		callers.Go(func() {
			defer conn.Close()
			reply, _ := io.ReadAll(conn)
			assert.Contains(t, string(reply), c.want)
		})
	}
	for range 32 {
		callers.Go(func() {
			_, err := r.remote.InterpretHealth(t.Context(), object("Runaway"))
			assert.ErrorContains(t, err, "limit")
		})
	}
	assert.Contains(t, r.post(claims.InterpretPath, "not JSON"), "decoding the request")
	_, err := r.remote.ReflectStatus(t.Context(), object("Widget"))
	assert.NoError(t, err)
	callers.Wait()
	assert.Contains(t, r.get("/metrics"), `outcome="limit_exceeded",source="customizations"} 32`)
}

func TestAddresses(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	for _, listen := range []string{"", "localhost", "127.0.0.1:70000", taken.Addr().String()} {
		_, err := claimAddress(listen)
		assert.Error(t, err, listen)
	}
	address, err := claimAddress("0")
	require.NoError(t, err)
	assert.True(t, address.IP.IsLoopback() && address.Port != 0, address)
}
