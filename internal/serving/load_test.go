package serving

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

const connections = 64

// BenchmarkLoad sends all eight hooks, half to Lua and half to a built-in kind,
// on an 8 KB object over 64 TLS connections. Any failed call fails it. The
// callers share the process, so MiB is an upper bound for the server's memory.
func BenchmarkLoad(b *testing.B) {
	rules, err := os.ReadFile("load/customization.yaml")
	require.NoError(b, err)

	b.Run("decode-only", func(b *testing.B) {
		identity := testtls.NewIdentity(b)
		load(b, identity.Serve(b, http.HandlerFunc(decodeOnly)).Listener.Addr().String(), identity)
	})
	b.Run("serve", func(b *testing.B) {
		r := start(b, Options{Paths: files(b, string(rules)), PollInterval: defaultPollInterval})
		load(b, r.Address(), r.identity)
	})
	b.Run("serve-reloading", func(b *testing.B) {
		paths := files(b, string(rules))
		r := start(b, Options{Paths: paths})
		ctx, cancel := context.WithCancel(b.Context())
		var editor sync.WaitGroup
		editor.Go(func() {
			// Each edit changes every script.
			for edit := 0; sleep(ctx, 200*time.Millisecond); edit++ {
				write(b, paths[0], string(bytes.ReplaceAll(rules, []byte("luaScript: |"), fmt.Appendf(nil, "luaScript: |\n        -- %d", edit))))
			}
		})
		load(b, r.Address(), r.identity)
		cancel()
		editor.Wait()
		var reloads float64
		if match := regexp.MustCompile(`reloads_total.*"success"} (\d+)`).FindStringSubmatch(r.get("/metrics")); match != nil {
			reloads, _ = strconv.ParseFloat(match[1], 64)
		}
		b.ReportMetric(reloads, "reloads")
	})
}

// decodeOnly is the least that any server does: it decodes the request, objects included, and answers a constant.
func decodeOnly(w http.ResponseWriter, r *http.Request) {
	var envelope struct {
		Request map[string]any `json:"request"`
	}
	body := make([]byte, r.ContentLength)
	if _, err := io.ReadFull(r.Body, body); err == nil && utiljson.Unmarshal(body, &envelope) == nil {
		fmt.Fprintln(w, `{"response":{"uid":"u","successful":true,"healthy":true}}`)
	}
}

// loadRequests are whole HTTP requests, so that sending them costs little.
func loadRequests(b *testing.B) (requests [][]byte) {
	data, err := os.ReadFile("load/object.json")
	require.NoError(b, err)
	var object map[string]any
	require.NoError(b, utiljson.Unmarshal(data, &object))
	for _, kind := range [][2]string{{"shop.example.com/v1", "Storefront"}, {"apps/v1", "Deployment"}} {
		object["apiVersion"], object["kind"] = kind[0], kind[1]
		for _, op := range v1alpha1.Operations() {
			question := map[string]any{"uid": "u", "operation": op, "object": object, "replicas": 7}
			if operation.Named(op).Takes(operation.Observed) {
				question["observedObject"] = object
			}
			if operation.Named(op).Takes(operation.StatusItems) {
				question["aggregatedStatus"] = slices.Repeat([]any{map[string]any{"clusterName": "member", "applied": true, "status": object["status"]}}, 5)
			}
			body, err := json.Marshal(map[string]any{"request": question})
			require.NoError(b, err)
			requests = append(requests, fmt.Appendf(nil, "POST %s HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", claims.InterpretPath, len(body), body))
		}
	}
	return requests
}

func load(b *testing.B, address string, identity testtls.Identity) {
	requests := loadRequests(b)
	conns := make([]*tls.Conn, connections)
	for i := range conns {
		var err error
		conns[i], err = tls.Dial("tcp", address, identity.Trusting())
		require.NoError(b, err)
		defer conns[i].Close()
	}
	latencies := make([]time.Duration, b.N)
	var sent atomic.Int64
	var callers sync.WaitGroup
	b.ResetTimer()
	for _, conn := range conns {
		callers.Go(func() {
			replies := bufio.NewReader(conn)
			for i := int(sent.Add(1)) - 1; i < b.N; i = int(sent.Add(1)) - 1 {
				began := time.Now()
				if !assert.NoError(b, exchange(conn, replies, requests[i%len(requests)])) {
					return
				}
				latencies[i] = time.Since(began)
			}
		})
	}
	callers.Wait()
	b.StopTimer()

	slices.Sort(latencies)
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "req/s")
	b.ReportMetric(latencies[b.N/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(latencies[b.N*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(memory.Sys)/(1<<20), "MiB")
}

func exchange(conn io.Writer, replies *bufio.Reader, request []byte) error {
	if _, err := conn.Write(request); err != nil {
		return err
	}
	response, err := http.ReadResponse(replies, nil)
	if err != nil {
		return err
	}
	return readSuccess(response)
}

func readSuccess(response *http.Response) error {
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && !bytes.Contains(body, []byte(`"successful":true`)) {
		err = fmt.Errorf("the call failed: %s", body)
	}
	return err
}
