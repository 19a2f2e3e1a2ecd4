package server

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
)

func question(op, kind, more string) string {
	return fmt.Sprintf(`{"request":{"uid":"u","operation":%q,"object":{"apiVersion":"apps/v1","kind":%q}%s}}`, op, kind, more)
}

func defaults(t testing.TB) http.Handler {
	in, err := kinterpret.New()
	require.NoError(t, err)
	return NewHandler(in)
}

func send(t testing.TB, handler http.Handler, contentType string, body io.Reader) *v1alpha1.ResourceInterpreterResponse {
	request := httptest.NewRequest(http.MethodPost, "/", body)
	request.Header.Set("Content-Type", contentType)
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, request)
	require.Equal(t, http.StatusOK, recorder.Code)
	var envelope v1alpha1.ResourceInterpreterContext
	require.NoError(t, json.Unmarshal(recorder.Body.Bytes(), &envelope))
	return envelope.Response
}

func post(t testing.TB, handler http.Handler, body string) *v1alpha1.ResourceInterpreterResponse {
	return send(t, handler, "application/json; charset=utf-8", strings.NewReader(body))
}

// The recorded kind has a Deployment's shape, so the built-in hooks can stand in for Karmada's example server.
func TestAnswersRecordedRequests(t *testing.T) {
	wants := []string{
		`"replicas":3`, `"components":[{"name":"deployment","replicas":3,`,
		`[{"op":"replace","path":"/spec/replicas","value":5}]`, `{"uid":"u3","successful":true,"status":{"code":200}}`,
		`{"op":"replace","path":"/status/readyReplicas","value":4}`, `"healthy":false`, `"rawStatus":{"readyReplicas":3}`,
		`"dependencies":[{"apiVersion":"v1","kind":"ConfigMap","namespace":"shop","name":"web-env"}]`,
		`[{"op":"remove","path":"/status"}]`,
	}
	lines, err := os.ReadFile("../testdata/exchanges.jsonl")
	require.NoError(t, err)
	asDeployment := strings.NewReplacer("workload.example.io/v1alpha1", "apps/v1", "Workload", "Deployment")
	for line := range bytes.Lines(lines) {
		var exchange struct{ Request json.RawMessage }
		require.NoError(t, json.Unmarshal(line, &exchange))
		response := post(t, Guarded(defaults(t), karmada.ResizedComponents), asDeployment.Replace(string(exchange.Request)))
		text, err := json.Marshal(response)
		require.NoError(t, err)
		assert.Contains(t, string(text)+string(response.Patch), wants[0])
		wants = wants[1:]
	}
	assert.Empty(t, wants)
}

func TestRefusals(t *testing.T) {
	handler := defaults(t)
	padded := func(size int) string {
		body := question("InterpretHealth", "Deployment", "")
		return body + strings.Repeat(" ", size-len(body))
	}
	for _, c := range []struct {
		body, uid string
		code      int32
		message   string
	}{
		{"", "", 400, "request body is empty"},
		{"{", "", 400, "decoding the request"},
		{"{}", "", 400, "has no request"},
		{strings.Repeat("[", 1<<20), "", 400, "max depth"},
		{padded(maxBodyBytes + 1), "", 400, "too large"},
		{"[" + strings.Repeat("{},", maxObjects) + "{}]", "", 400, "too large"},
		{"[" + strings.Repeat("0,", maxValues) + "0]", "", 400, "above 2000000 JSON values"},
		{question("AggregateStatus", "Deployment", `,"aggregatedStatu\u0073":[`+strings.Repeat("null,", maxStatusItems)+"null]"), "u", 400, "above 20000 status items"},
		{question("AggregateStatus", "Deployment", `,"aggregatedStatus":[{"applied":1}]`), "u", 400, "request.aggregatedStatus.0.applied: it has the wrong type"},
		{`{"request":{"object":1,"uid":"u"}}`, "u", 400, "request.object"},
		{`{"request":{"uid":"u","operation":"Retain"}}`, "u", 400, "request.object is missing"},
		{question("Retain", "Deployment", ""), "u", 400, "observed"},
		{question("Retain", "", ""), "u", 400, "no kind"},
		{question("ReviseReplica", "Deployment", ""), "u", 400, "request.replicas is missing"},
		{question("ReviseReplica", "Deployment", `,"replicas":4294967297`), "u", 400, "outside"},
		{question("InterpretReplica", "Unknown", ""), "u", 501, "no source has this hook"},
	} {
		response := post(t, handler, c.body)
		assert.False(t, response.Successful)
		assert.EqualValues(t, c.uid, response.UID, c.message)
		assert.Equal(t, c.code, response.Status.Code, c.message)
		assert.Contains(t, response.Status.Message, c.message)
	}
	assert.Equal(t, "contentType=text/plain, expected application/json", send(t, handler, "text/plain", strings.NewReader("{}")).Status.Message)

	unknownLength := func(size int) io.Reader { return io.MultiReader(strings.NewReader(padded(size))) }
	assert.Contains(t, send(t, handler, "application/json", unknownLength(maxBodyBytes+1)).Status.Message, "too large")
	assert.True(t, send(t, handler, "application/json", unknownLength(maxBodyBytes)).Successful)
	assert.True(t, post(t, handler, question("InterpretHealth", "Deployment", `,"text":"\"`+strings.Repeat("{", maxObjects)+`"`)).Successful)
}

func TestFaultyHooks(t *testing.T) {
	status := func(raw []byte) http.Handler {
		return NewHooksHandler(interpreter.Hooks{
			ReflectStatus: func(context.Context, interpreter.Request) (*runtime.RawExtension, error) {
				return &runtime.RawExtension{Raw: raw}, nil
			},
			Retain: func(context.Context, interpreter.Request) (*unstructured.Unstructured, error) { panic("boom") },
		})
	}
	ask := question("InterpretStatus", "Deployment", "")
	for _, none := range []http.Handler{status(nil), status([]byte("null")), defaults(t)} {
		assert.Equal(t, "{}", string(post(t, none, ask).RawStatus.Raw))
	}
	assert.Contains(t, post(t, status([]byte("{")), ask).Status.Message, "encoding the result")
	assert.Equal(t, &v1alpha1.RequestStatus{Code: 500, Message: "Retain of apps/v1 X: source hooks: panic: boom"},
		post(t, status(nil), question("Retain", "X", `,"observedObject":{}`)).Status)
}

func TestSlowBodyIsRefused(t *testing.T) {
	identity := testtls.NewIdentity(t)
	server := identity.Serve(t, NewHooksHandler(interpreter.Hooks{}, func(h *handler) { h.transferTimeout = time.Second }))
	conn, err := tls.Dial("tcp", server.Listener.Addr().String(), identity.Trusting())
	require.NoError(t, err)
	defer conn.Close()
	fmt.Fprint(conn, "POST / HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 100\r\n\r\n{")
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Contains(t, string(body), "too slow")
}

func TestCallsInFlightAreBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running, busy atomic.Int32
		finish := make(chan struct{})
		h := NewHooksHandler(interpreter.Hooks{
			InterpretHealth: func(context.Context, interpreter.Request) (interpreter.Health, error) {
				running.Add(1)
				<-finish
				return interpreter.Health{}, nil
			},
		}, WithMaxInFlight(4), WithRefusalObserver(func(_ context.Context, why Refusal) {
			assert.Equal(t, RefusalBusy, why)
			busy.Add(1)
		}))
		var callers sync.WaitGroup
		flood := func(count int, kind func(int) string) {
			for i := range count {
				callers.Go(func() { post(t, h, question("InterpretHealth", kind(i), "")) })
			}
			synctest.Wait()
		}
		flood(50, func(int) string { return "Runaway" })
		assert.EqualValues(t, 2, running.Load(), "one hook of one kind gets half of the places")
		flood(maxRequests, func(i int) string { return fmt.Sprint("Kind", i) })
		assert.EqualValues(t, 4, running.Load())
		assert.EqualValues(t, 50, busy.Load(), "the queue is full")
		time.Sleep(time.Minute)
		assert.EqualValues(t, 50+maxRequests-4, busy.Load(), "the wait ends")

		close(finish)
		callers.Wait()
		assertIdle(t, h)
	})
}

func FuzzRequest(f *testing.F) {
	for _, op := range v1alpha1.Operations() {
		f.Add(question(string(op), "Deployment", `,"replicas":2,"observedObject":{},"aggregatedStatus":[{"status":{"replicas":1}}]`))
	}
	f.Add(`{"request":{"uid":"\`)
	handler := defaults(f)
	f.Fuzz(func(t *testing.T, body string) {
		response := post(t, handler, body)
		assert.Equal(t, response.Successful, response.Status.Code == http.StatusOK)
		assert.Equal(t, response.Patch == nil, response.PatchType == nil)
		assert.False(t, strings.Contains(response.Status.Message, ": panic: runtime error"), response.Status.Message)
	})
}
