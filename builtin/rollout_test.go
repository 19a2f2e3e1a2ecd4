package builtin_test

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/internal/testing/testcasetest"
	"github.com/kinterpret/kinterpret/interpreter"
)

// The reports are those of stamped copies that have rolled out, with their conditions.
func BenchmarkMergeDeployments(b *testing.B) {
	var template *unstructured.Unstructured
	for _, c := range testcasetest.Load(b, "testdata/deployment.yaml")[0].Cases {
		if c.Name == "status when ready" {
			template = c.Object()
		}
	}
	template.SetUID("0b0e6c53-5f2b-4a49-9d52-3c2f1f6f7a11")
	report := must(in.ReflectStatus(b.Context(), must(builtin.Stamp(template, template))))
	for _, count := range []int{5, 100} {
		items := make([]v1alpha1.AggregatedStatusItem, count)
		for i := range items {
			items[i] = v1alpha1.AggregatedStatusItem{ClusterName: fmt.Sprint("member-", i), Applied: true, Status: report}
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(in.AggregateStatus(b.Context(), template, items, interpreter.ShareUnchanged()))
			}
		})
	}
}
