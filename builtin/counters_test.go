package builtin

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

func BenchmarkFastPathCounters(b *testing.B) {
	fields := counters{{name: "generation"}, {name: "observedGeneration"}, {name: "replicas"}, {name: "readyReplicas"}, {name: "updatedReplicas"}}
	values := []int64{4, 4, 12, 11, 12}
	item := v1alpha1.AggregatedStatusItem{Status: &runtime.RawExtension{Raw: fields.encode(values)}}
	b.Run("own", func(b *testing.B) {
		for b.Loop() {
			if _, ok := fields.scan(item.Status.Raw, values); !ok {
				b.Fatal("the scan gave up")
			}
		}
	})
	b.Run("own, with spaces", func(b *testing.B) {
		spaced := []byte(strings.NewReplacer(",", ", ", ":", ": ").Replace(string(item.Status.Raw)))
		for b.Loop() {
			if _, ok := fields.scan(spaced, values); !ok {
				b.Fatal("the scan gave up")
			}
		}
	})
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			if _, err := parseMember(item); err != nil {
				b.Fatal(err)
			}
		}
	})
}
