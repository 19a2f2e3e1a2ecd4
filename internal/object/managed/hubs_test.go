package managed

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/internal/object/stamp"
)

func fieldSet(names ...string) map[string]any {
	set := map[string]any{}
	for _, name := range names {
		set[name] = map[string]any{}
	}
	return set
}

func TestHubsBesideOneThatApplies(t *testing.T) {
	hub := Entry{Manager: "hub", Operation: "Apply", Fields: map[string]any{
		"f:metadata": map[string]any{"f:annotations": fieldSet("f:" + stamp.ManagedAnnotationsAnnotation)},
		"f:spec":     fieldSet("f:size"),
	}}
	for name, c := range map[string]struct {
		apiVersion string
		spec, want []string
	}{
		"an operator's defaults":         {"example.com/v1", []string{"f:image", "f:port"}, []string{"hub"}},
		"the creator of a custom kind":   {"example.com/v1", []string{".", "f:image"}, []string{"hub", "other"}},
		"the creator of a built-in kind": {"apps/v1", []string{"f:selector", "f:template"}, []string{"hub", "other"}},
	} {
		t.Run(name, func(t *testing.T) {
			other := Entry{Manager: "other", Operation: "Update", APIVersion: c.apiVersion, Fields: map[string]any{"f:spec": fieldSet(c.spec...)}}
			assert.Equal(t, c.want, Hubs([]Entry{hub, other}))
		})
	}
}
