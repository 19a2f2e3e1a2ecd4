package federation

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret"
)

func TestPlan(t *testing.T) {
	in, err := kinterpret.New()
	require.NoError(t, err)
	f := &federator{in: in, members: []member{{name: "east"}, {name: "west"}}}
	type spec = map[string]any
	for _, test := range []struct {
		weights, evicted string
		spec             spec
		want             string
	}{
		{"east=1, west=1", "", spec{"completions": 4, "parallelism": 1}, "east:2 by 1 west:2 by 1"},
		{"east=1,west=1", "", spec{"completions": 4, "parallelism": 0}, "east:2 by 0 west:2 by 0"},
		{"east=1,west=3", "", spec{"completions": 1}, "west:1 by <nil>"},
		{"east=1,west=1", "", spec{"parallelism": 2}, "east:<nil> by 1 west:<nil> by 1"},
		{"east=1,west=3", "", spec{"parallelism": 1}, "west:<nil> by 1"},
		{"east=1,west=1", "east", spec{"completions": 4}, "west:4 by <nil>"},
		{"east=1,west=0", "east", spec{"completions": 4}, "east:4 by <nil>"},
		{"east=1,west=2", "", spec{"completionMode": "Indexed", "completions": 4}, "west:4 by <nil>"},
		{"north=1", "", spec{}, `"north=1" is not a member's name`},
		{"east=-1", "", spec{}, `"east=-1" is not a member's name`},
	} {
		job := blank(schema.GroupVersionKind{Group: "batch", Version: "v1", Kind: "Job"})
		job.SetAnnotations(map[string]string{WeightsAnnotation: test.weights, EvictedAnnotation: test.evicted})
		if completions, set := test.spec["completions"].(int); set {
			test.spec["completions"] = int64(completions)
		}
		job.Object["spec"] = test.spec
		manifests, err := f.plan(t.Context(), job, nil)
		if err != nil {
			assert.ErrorContains(t, err, test.want)
			continue
		}
		got := map[string]string{}
		for name, manifest := range manifests {
			share := manifest.Object["spec"].(spec)
			got[name] = fmt.Sprint(share["completions"], " by ", share["parallelism"])
		}
		assert.Equal(t, "map["+test.want+"]", fmt.Sprint(got))
	}
}

func TestPlanGoesByThePlacement(t *testing.T) {
	in, err := kinterpret.New()
	require.NoError(t, err)
	f := &federator{in: in, members: []member{{name: "east"}, {name: "west"}}}
	withClaims := map[string]any{"volumeClaimTemplates": []any{map[string]any{}}}
	for _, test := range []struct {
		apiVersion, kind, weights string
		spec                      map[string]any
		holders, want             []string
	}{
		{"v1", "Service", "east=1,west=2", nil, nil, []string{"east", "west"}},
		{"batch/v1", "CronJob", "east=1,west=2", nil, nil, []string{"west"}},
		{"batch/v1", "CronJob", "west=1,east=1", nil, nil, []string{"east"}},
		{"batch/v1", "CronJob", "east=1,west=2", nil, []string{"east"}, []string{"east"}},
		{"batch/v1", "CronJob", "east=0,west=2", nil, []string{"east"}, []string{"west"}},
		{"apps/v1", "StatefulSet", "east=0,west=2", withClaims, []string{"east"}, []string{"east"}},
	} {
		template := blank(schema.FromAPIVersionAndKind(test.apiVersion, test.kind))
		template.SetAnnotations(map[string]string{WeightsAnnotation: test.weights})
		template.Object["spec"] = test.spec
		manifests, err := f.plan(t.Context(), template, test.holders)
		require.NoError(t, err)
		assert.Equal(t, test.want, slices.Sorted(maps.Keys(manifests)), "%+v", test)
	}
}
