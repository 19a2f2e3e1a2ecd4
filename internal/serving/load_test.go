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
	"os/exec"
	"regexp"
	"slices"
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
	"github.com/kinterpret/kinterpret/internal/testing/measured"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

const connections = 64

// BenchmarkLoad sends all eight hooks, half to Lua and half to a built-in kind, on an 8 KB object over 64 TLS
// connections. Any failed call fails it. KINTERPRET_RELEASED may name another build of the command to compare with.
func BenchmarkLoad(b *testing.B) {
	rules, err := os.ReadFile("load/customization.yaml")
	require.NoError(b, err)
	program := measured.Build(b)
	b.Run("serve", func(b *testing.B) { loadProcess(b, program, files(b, string(rules))[0]) })
	b.Run("released", func(b *testing.B) {
		released := os.Getenv("KINTERPRET_RELEASED")
		if released == "" {
			b.Skip("KINTERPRET_RELEASED is not set")
		}
		loadProcess(b, released, files(b, string(rules))[0])
	})
	b.Run("serve-reloading", func(b *testing.B) {
		path := files(b, string(rules))[0]
		ctx, cancel := context.WithCancel(b.Context())
		var editor sync.WaitGroup
		defer editor.Wait()
		defer cancel()
		editor.Go(func() {
			// Each edit changes every script.
			for edit := 0; sleep(ctx, 2*defaultPollInterval); edit++ {
				write(b, path, string(bytes.ReplaceAll(rules, []byte("luaScript: |"), fmt.Appendf(nil, "luaScript: |\n        -- %d", edit))))
			}
		})
		loadProcess(b, program, path)
	})
}

// loadProcess runs the server as a process of its own, so that its CPU time and memory leave out the callers'.
func loadProcess(b *testing.B, program, rules string) {
	identity := testtls.NewIdentity(b)
	certFile, keyFile := identity.Save(b, b.TempDir())
	var log lockedText
	server := exec.CommandContext(b.Context(), program, "serve", "--listen", "127.0.0.1:0", "--tls-cert-file", certFile, "--tls-key-file", keyFile, "-f", rules)
	server.Stderr = &log
	wait := measured.Start(b, server)
	listening := regexp.MustCompile(`127\.0\.0\.1:\d+`)
	eventually(b, func() bool { return listening.MatchString(log.String()) })
	address := listening.FindString(log.String())
	identity.Await(b, address)
	load(b, address, identity)
	require.NoError(b, server.Process.Kill())
	b.ReportMetric(float64(wait().Microseconds())/float64(b.N), "CPU-µs/op")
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
			question := map[string]any{"object": object, "replicas": 7}
			if operation.Named(op).Takes(operation.Observed) {
				question["observedObject"] = object
			}
			if operation.Named(op).Takes(operation.StatusItems) {
				question["aggregatedStatus"] = slices.Repeat([]any{map[string]any{"clusterName": "member", "applied": true, "status": object["status"]}}, 5)
			}
			inputs, err := json.Marshal(question)
			require.NoError(b, err)
			// As Karmada does, it names the operation before the objects.
			body := fmt.Sprintf(`{"request":{"uid":"u","operation":%q,%s}`, op, inputs[1:])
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
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "req/s")
	b.ReportMetric(latencies[b.N/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(latencies[b.N*99/100].Seconds()*1000, "p99-ms")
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
