package karmada

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/testing/fakehub"
	"github.com/kinterpret/kinterpret/internal/testing/measured"
)

// BenchmarkPlan runs the command on a recorded hub whose namespace "app" is copied until
// there are 10,000 bindings. The hub is served by this process. MiB is the command's peak resident memory.
func BenchmarkPlan(b *testing.B) {
	program := measured.Build(b)
	for _, name := range []string{"apply", "revert"} {
		b.Run(name, func(b *testing.B) {
			objects, _ := loadRecording(b, name)
			hub := fakehub.Start(b, multiplied(b, objects, 10_000)...)
			args := append([]string{"karmada", "plan", "-o", "json", recordedRelease, "--kubeconfig", hub.Kubeconfig, "-f", customizations}, recordedPlans[name]...)
			for b.Loop() {
				stdout := measured.Run(b, 1, program, args...) // The plan is destructive.
				var plan forecast.Plan
				require.NoError(b, json.Unmarshal([]byte(stdout), &plan))
				b.ReportMetric(float64(len(plan.Effects)), "effects")
			}
		})
	}
}

func multiplied(b *testing.B, objects []*unstructured.Unstructured, bindings int) (all []*unstructured.Unstructured) {
	for copies := 0; bindings > 0; copies++ {
		for _, obj := range objects {
			if copies > 0 && obj.GetNamespace() != "app" {
				continue
			}
			text, err := obj.MarshalJSON()
			require.NoError(b, err)
			moved := &unstructured.Unstructured{}
			require.NoError(b, moved.UnmarshalJSON(bytes.ReplaceAll(text, []byte(`namespace":"app"`), fmt.Appendf(nil, `namespace":"app-%d"`, copies))))
			all = append(all, moved)
			if obj.GetKind() == "ResourceBinding" {
				bindings--
			}
		}
	}
	return all
}
