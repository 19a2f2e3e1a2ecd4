package webhook

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// The exchanges were recorded from Karmada's example webhook server.
func TestRecordedExchanges(t *testing.T) {
	wants := map[v1alpha1.InterpreterOperation]string{
		"InterpretReplica":    `[3,null]`,
		"InterpretComponent":  `[{"name":"main","replicas":3}]`,
		"ReviseReplica":       `"spec":{"replicas":5,`,
		"Retain":              `"spec":{"paused":true,`,
		"AggregateStatus":     `"status":{"readyReplicas":4}`,
		"InterpretHealth":     `{"healthy":true,"state":"Healthy"}`,
		"InterpretStatus":     `{"readyReplicas":3}`,
		"InterpretDependency": `[{"apiVersion":"v1","kind":"ConfigMap","namespace":"shop","name":"web-env"}]`,
	}
	lines, err := os.ReadFile("testdata/exchanges.jsonl")
	require.NoError(t, err)
	for line := range bytes.Lines(lines) {
		var exchange struct {
			Request           json.RawMessage
			ContentType, Body string
		}
		require.NoError(t, json.Unmarshal(line, &exchange))
		var recorded struct {
			Request struct {
				UID                    string
				Operation              v1alpha1.InterpreterOperation
				Object, ObservedObject *unstructured.Unstructured
				Replicas               int32
				AggregatedStatus       []v1alpha1.AggregatedStatusItem
			}
		}
		require.NoError(t, json.Unmarshal(exchange.Request, &recorded))
		sent := recorded.Request
		in := calling(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			var got v1alpha1.ResourceInterpreterContext
			assert.NoError(t, json.Unmarshal(body, &got))
			uid := string(got.Request.UID)
			assert.JSONEq(t, string(exchange.Request), strings.Replace(string(body), uid, sent.UID, 1))
			w.Header().Set("Content-Type", exchange.ContentType)
			fmt.Fprint(w, strings.Replace(exchange.Body, sent.UID, uid, 1))
		}))
		result, err := ask(t.Context(), in, sent.Operation, interpreter.Request{
			Object: sent.Object, Observed: sent.ObservedObject, Replicas: sent.Replicas, Items: sent.AggregatedStatus,
		})
		if sent.Operation == v1alpha1.InterpreterOperationPrune {
			require.ErrorIs(t, err, interpreter.ErrNoHook)
			continue
		}
		require.NoError(t, err)
		text, err := json.Marshal(result)
		require.NoError(t, err)
		assert.Contains(t, string(text), wants[sent.Operation])
		delete(wants, sent.Operation)
	}
	assert.Empty(t, wants)
}

func TestPatchChangesOnlyACopy(t *testing.T) {
	obj := widget()
	in := calling(t, patching(`[{"op":"remove","path":"/spec/list/-1"},{"op":"add","path":"/spec/big","value":9223372036854775807}]`))
	got, err := in.ReviseReplica(t.Context(), obj, 2)
	require.NoError(t, err)
	assert.Equal(t, map[string]any{"id": int64(1<<53 + 1), "big": int64(1<<63 - 1), "list": []any{"a"}, "none": nil}, got.Object["spec"])
	assert.Equal(t, widget(), obj)

	// Some encoders break base64 into lines.
	wrapped := answering(`"successful":true,"patchType":"JSONPatch","patch":"W1\n0=\n"`)
	for _, unchanged := range []http.Handler{patching(`[]`), wrapped, answering(`"successful":true`)} {
		got, err = calling(t, unchanged).Retain(t.Context(), obj, obj)
		require.NoError(t, err)
		assert.Equal(t, widget(), got)
		got.SetName("other")
		assert.Equal(t, widget(), obj)
	}
}

func TestBadRepliesNameTheWebhook(t *testing.T) {
	text := func(body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }
	}
	ok := func(fields string) http.HandlerFunc { return answering(`"successful":true,` + fields) }
	doubling := strings.Repeat(`{"op":"copy","from":"/spec","path":"/spec/list/-"},`, 40)
	for _, c := range []struct {
		op      v1alpha1.InterpreterOperation
		handler http.HandlerFunc
		want    string
	}{
		{"InterpretHealth", text(""), "the reply is empty"},
		{"InterpretHealth", text("<html>"), "decoding the reply"},
		{"InterpretHealth", text(`{"Response":{}}`), "has no response"},
		{"InterpretHealth", text(strings.Repeat(" ", maxReplyBytes+1)), "too large"},
		{"InterpretHealth", text(`{"response":{"uid":"x","successful":true,"healthy":true}}`), `response.uid is "x"`},
		{"InterpretHealth", text(`{"response":{"status":{"code":400,"message":"body is empty"}}}`), "msg: body is empty"},
		{"InterpretHealth", answering(`"status":{"code":400,"message":"no\u001bsize"}`), "get status code: 400, msg: no size"},
		{"InterpretHealth", answering(`"healthy":true`), "not successful"},
		{"InterpretHealth", ok(`"Healthy":true`), "response.healthy is missing"},
		{"InterpretHealth", func(http.ResponseWriter, *http.Request) { panic("boom") }, "POST https://127.0.0.1"},
		{"InterpretHealth", http.RedirectHandler("/elsewhere", http.StatusTemporaryRedirect).ServeHTTP, "redirects are not followed"},
		{"InterpretHealth", http.NotFound, `HTTP 404 Not Found: "404 page not found"`},
		{"InterpretStatus", ok(`"rawStatus":null`), "response.rawStatus is missing"},
		{"InterpretReplica", ok(`"healthy":true`), "response.replicas is missing"},
		{"InterpretReplica", ok(`"replicas":-1`), "-1 is outside"},
		{"InterpretReplica", ok(`"replicas":4294967296`), "decoding the reply"},
		{"InterpretReplica", ok(`"replicas":1,"replicaRequirements":{"resourceRequest":{"cpu":"1e-999999999"}}`), "resourceRequest.cpu"},
		{"InterpretComponent", ok(`"components":[{"name":"a","replicas":-1}]`), "components[0].replicas"},
		{"InterpretDependency", ok(`"dependencies":[{"apiVersion":"v1","kind":"Secret"}]`), "dependencies[0]"},
		{"InterpretDependency", ok(`"dependencies":[{"apiVersion":"v1","kind":"Secret","labelSelector":{"app":"web"}}]`), `dependencies[0].labelSelector: a selector has no field "app"`},
		{"Retain", ok(`"patch":"W10="`), "no patchType"},
		{"Retain", ok(`"patchType":"JSONPatch"`), "no patch"},
		{"Retain", ok(`"patchType":"Merge","patch":"W10="`), `patchType is "Merge"`},
		{"Retain", patching(`{}`), "applying the patch"},
		{"Retain", patching(`[{"op":"remove","path":"/absent"}]`), "applying the patch"},
		{"Retain", patching(`[{"op":"add","path":"/absent/x","value":1}]`), "applying the patch"},
		{"Retain", patching(`[{"op":"test","path":"/spec/id","value":9007199254740992}]`), "applying the patch"},
		{"Retain", patching(`[{"op":"replace","path":"","value":null},{"op":"add","path":"/0","value":1}]`), "patch"},
		{"Retain", patching(`[{"op":"remove","path":"/kind"}]`), "without a kind"},
		{"Retain", patching(`[` + strings.TrimSuffix(doubling, ",") + `]`), "limit exceeded"},
	} {
		t.Run(c.want, func(t *testing.T) {
			obj := widget()
			_, err := ask(t.Context(), calling(t, c.handler), c.op, interpreter.Request{Object: obj, Observed: obj})
			require.ErrorContains(t, err, c.want)
			assert.ErrorContains(t, err, `failed calling webhook "test/hook.example.com"`)
			assert.True(t, apierrors.IsInternalError(err))
			assert.Equal(t, widget(), obj)
		})
	}
}

func FuzzReply(f *testing.F) {
	f.Add(`"replicas":1,"replicaRequirements":{"resourceRequest":{"cpu":"1"}},"components":[{"name":"a"}]`, `[]`)
	f.Add(`"healthy":true,"rawStatus":[1],"dependencies":[{}]`, `[{"op":"move","from":"/spec","path":"/spec/a"}]`)
	f.Add(`"status":null`, `[{"op":"test","path":"","value":null},{"op":"copy","from":"","path":"/spec/list/-2"}]`)
	object, err := json.Marshal(widget().Object)
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, fields, patch string) {
		body := fmt.Sprintf(`{"response":{"uid":"u","successful":true,"patchType":"JSONPatch","patch":%q,%s}}`,
			base64.StdEncoding.EncodeToString([]byte(patch)), fields)
		sent := bytes.Clone(object)
		r, err := parseReply([]byte(body), &v1alpha1.ResourceInterpreterRequest{UID: "u", Object: runtime.RawExtension{Raw: sent}})
		if err != nil {
			return
		}
		ctx := context.Background()
		_, _, _ = r.size()
		_, _ = r.components()
		if status, err := r.status(); err == nil {
			assert.True(t, json.Valid(status.Raw))
		}
		if patched, err := r.patched(ctx); err == nil {
			assert.NotEmpty(t, patched.GetKind())
		}
		assert.Equal(t, object, sent)
	})
}
