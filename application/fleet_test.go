package application_test

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/interpreter"
)

type (
	object  = *unstructured.Unstructured
	weights = map[string]int64
	// A member has its objects under their keys.
	member map[string]object
	// A fleet is members that do what a plan says.
	fleet map[string]member
)

var shared = sync.OnceValues(func() (*interpreter.Interpreter, error) { return kinterpret.New() })

func interpreterOf(tb testing.TB) *interpreter.Interpreter {
	tb.Helper()
	in, err := shared()
	require.NoError(tb, err)
	return in
}

func parse(tb testing.TB, documents ...string) (objects []object) {
	tb.Helper()
	for text := range strings.SplitSeq(strings.Join(documents, "\n---\n"), "\n---\n") {
		obj := &unstructured.Unstructured{}
		require.NoError(tb, yaml.Unmarshal([]byte(text), obj), text)
		objects = append(objects, obj)
	}
	return objects
}

func key(obj object) string { return obj.GetKind() + "/" + obj.GetName() }

func keys(objects []object) (all []string) {
	for _, obj := range objects {
		all = append(all, key(obj))
	}
	return all
}

// number is 0 for a nil object.
func number(obj object, field string) int64 {
	if obj == nil {
		return 0
	}
	value, _, _ := unstructured.NestedInt64(obj.Object, "spec", field)
	return value
}

func newFleet(clusters ...string) fleet {
	f := fleet{}
	for _, cluster := range clusters {
		f[cluster] = member{}
	}
	return f
}

func (f fleet) observed() (opts []application.Option) {
	for cluster, objects := range f {
		opts = append(opts, application.Observed(cluster, slices.Collect(maps.Values(objects))...))
	}
	return opts
}

// follow plans and does all of the plan.
func (f fleet) follow(t *testing.T, objects []object, w weights, opts ...application.Option) *application.Result {
	t.Helper()
	plan, err := application.Plan(t.Context(), interpreterOf(t), objects, w, append(f.observed(), opts...)...)
	require.NoError(t, err)
	for cluster, steps := range plan.Clusters {
		for _, obj := range slices.Concat(steps.Apply...) {
			f[cluster][key(obj)] = obj
		}
		for _, obj := range slices.Concat(steps.Delete...) {
			delete(f[cluster], key(obj))
		}
	}
	return plan
}

func (f fleet) snapshot() fleet {
	copied := fleet{}
	for cluster, objects := range f {
		copied[cluster] = maps.Clone(objects)
	}
	return copied
}

// spread has a field of an object's spec in each cluster that has the object.
func (f fleet) spread(name, field string) weights {
	found := weights{}
	for cluster, objects := range f {
		if objects[name] != nil {
			found[cluster] = number(objects[name], field)
		}
	}
	return found
}

func (f fleet) holders(name string) []string { return slices.Sorted(maps.Keys(f.spread(name, ""))) }

// warned joins the messages of one type.
func warned(plan *application.Result, wanted application.WarningType) (text string) {
	for _, warning := range plan.Warnings {
		if warning.Type == wanted {
			text += warning.Message + "\n"
		}
	}
	return text
}

// wavesOf numbers the waves from 1.
func wavesOf(waves [][]object) map[string]int {
	found := map[string]int{}
	for i, wave := range waves {
		for _, obj := range wave {
			found[key(obj)] = i + 1
		}
	}
	return found
}
