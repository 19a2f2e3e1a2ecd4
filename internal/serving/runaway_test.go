package serving

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/karmada/claims"
)

// healthQuestion has the fields in Karmada's order.
func healthQuestion(kind, spec string) []byte {
	return fmt.Appendf(nil, `{"request":{"uid":"u","kind":{"group":"demo.io","version":"v1","kind":%q},"operation":"InterpretHealth",`+
		`"object":{"apiVersion":"demo.io/v1","kind":%[1]q,"spec":%s}}}`, kind, spec)
}

// listOf repeats an item up to a size in bytes.
func listOf(item string, size int) string {
	return "[" + strings.Repeat(item+",", size/(len(item)+1)) + item + "]"
}

// BenchmarkLoadBesideRunaway times one good call after another, while other callers
// keep asking a script that never ends. As in BenchmarkLoad, they share the process.
func BenchmarkLoadBesideRunaway(b *testing.B) {
	const large = 1_500_000
	small, text, values := listOf(`{"a":1}`, 1000), listOf(`"`+strings.Repeat("x", 1000)+`"`, large), listOf(`{"a":1}`, large)
	for _, c := range []struct {
		name          string
		callers       int
		runaway, good string
	}{
		{"small/alone", 0, "", small},
		{"small/30-values", 30, values, small},
		{"small/30-small", 30, small, small},
		{"small/300-text", 300, text, small},
		{"text/alone", 0, "", text},
		{"text/30-values", 30, values, text},
		{"text/300-text", 300, text, text},
		{"values/alone", 0, "", values},
		{"values/30-values", 30, values, values},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := start(b, Options{PollInterval: defaultPollInterval, Paths: files(b,
				customization("Runaway", "InterpretHealth", "while true do end"), customization("Widget", "InterpretHealth", "return true"))})
			client := &http.Client{Transport: &http.Transport{TLSClientConfig: r.identity.Trusting(), ForceAttemptHTTP2: true, MaxIdleConnsPerHost: c.callers + 1}}
			defer client.CloseIdleConnections()
			ctx, cancel := context.WithCancel(b.Context())
			var callers sync.WaitGroup
			defer callers.Wait()
			defer cancel()
			runaway, good := healthQuestion("Runaway", c.runaway), healthQuestion("Widget", c.good)
			for range c.callers {
				callers.Go(func() {
					for ctx.Err() == nil {
						_ = r.ask(ctx, client, runaway) // It always fails.
					}
				})
			}
			if c.callers > 0 {
				r.awaitLog("outcome=limit_exceeded")
			}

			var latencies []time.Duration
			for b.Loop() {
				began := time.Now()
				require.NoError(b, r.ask(ctx, client, good))
				latencies = append(latencies, time.Since(began))
			}
			slices.Sort(latencies)
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(latencies[len(latencies)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(latencies[len(latencies)-1].Seconds()*1000, "max-ms")
			b.ReportMetric(float64(memory.Sys)/(1<<20), "MiB")
		})
	}
}

func (r *running) ask(ctx context.Context, client *http.Client, question []byte) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.url(claims.InterpretPath), bytes.NewReader(question))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	return readSuccess(response)
}
