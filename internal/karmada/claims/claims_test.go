package claims

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
	"github.com/kinterpret/kinterpret/lua"
)

// hooks has operations, separated by spaces, by the full name of a kind.
type hooks = map[string]string

// plan returns what the rules claim when customizations offer these hooks.
func plan(t *testing.T, offered hooks, request Request) (hooks, Plan, error) {
	var customizations []*v1alpha1.ResourceInterpreterCustomization
	for name, ops := range offered {
		c := &v1alpha1.ResourceInterpreterCustomization{}
		slash := strings.LastIndex(name, "/")
		c.Name, c.Spec.Target = name, v1alpha1.CustomizationTarget{APIVersion: name[:slash], Kind: name[slash+1:]}
		for op := range strings.FieldsSeq(ops) {
			c.Spec.Customizations.SetScript(hook(op), "-- a script")
		}
		customizations = append(customizations, c)
		own := &v1alpha1.ResourceInterpreterCustomization{}
		own.Spec.Target = v1alpha1.CustomizationTarget{APIVersion: name[:slash], Kind: name[slash+1:]}
		request.Customizations = append(request.Customizations, own)
	}
	source, err := lua.NewSource(customizations)
	require.NoError(t, err)
	request.Interpreter = interpreter.New(source, builtin.KnownKinds(), builtin.AnyKind())
	request.Hub.HasStatusSubresource = func(kind schema.GroupVersionKind) (has, known bool) { return false, kind.Kind == "Flat" }
	made, err := Make(t.Context(), request)
	claimed := hooks{}
	for _, rule := range made.Claims.Rules() {
		require.Len(t, rule.APIGroups, 1)
		for _, version := range rule.APIVersions {
			assert.True(t, version != "*" || len(rule.APIVersions) == 1)
			for _, kind := range rule.Kinds {
				name := Name(schema.GroupVersionKind{Group: rule.APIGroups[0], Version: version, Kind: kind})
				for _, op := range rule.Operations {
					claimed[name] = strings.TrimSpace(claimed[name] + " " + string(op))
				}
			}
		}
	}
	return claimed, made, err
}

func TestClaims(t *testing.T) {
	const scalable = "InterpretReplica InterpretComponent ReviseReplica"
	for name, c := range map[string]struct {
		offered, want hooks
		request       Request
		withheld      []Reason
	}{
		"own kinds stay with Karmada": {want: hooks{}},
		"an own kind on request": {
			request: Request{Kinds: []string{"deployment"}}, withheld: []Reason{guardReasons[karmada.ResizedComponents]},
			want: hooks{"apps/v1/Deployment": "Retain InterpretReplica ReviseReplica InterpretStatus AggregateStatus InterpretHealth InterpretDependency"},
		},
		"only the script for an own kind": {offered: hooks{"v1/Service": "Retain"}, want: hooks{"v1/Service": "Retain"}},
		"components alone":                {offered: hooks{"a.io/v1/A": "InterpretComponent"}, want: hooks{"a.io/v1/A": "InterpretComponent"}},
		"new to resizing": {
			offered: hooks{"a.io/v1/A": scalable}, want: hooks{"a.io/v1/A": "InterpretReplica"}, withheld: []Reason{guardReasons[karmada.ResizedComponents], ReasonResize},
		},
		"resized on request": {
			offered: hooks{"a.io/v1/A": scalable}, request: Request{Resize: []string{"A.a.io"}},
			want: hooks{"a.io/v1/A": "InterpretReplica ReviseReplica"}, withheld: []Reason{guardReasons[karmada.ResizedComponents]},
		},
		"resized by Karmada in one version": {
			offered: hooks{"ray.io/v1/RayService": "ReviseReplica", "ray.io/v1alpha1/RayService": "ReviseReplica"},
			want:    hooks{"ray.io/v1/RayService": "ReviseReplica"}, withheld: []Reason{ReasonResize},
		},
		"components beside Karmada's own resizing": {
			offered: hooks{"ray.io/*/RayService": "InterpretComponent"}, want: hooks{}, withheld: []Reason{guardReasons[karmada.ResizedComponents]},
		},
		"a merge brings its reflection": {offered: hooks{"a.io/v1/A": "AggregateStatus"}, want: hooks{"a.io/v1/A": "InterpretStatus AggregateStatus"}},
		"no status subresource": {
			offered: hooks{"a.io/v1/Flat": "InterpretStatus AggregateStatus"}, want: hooks{"a.io/v1/Flat": "InterpretStatus"}, withheld: []Reason{guardReasons[karmada.StatusSubresource]},
		},
		"chosen operations": {
			offered: hooks{"a.io/v1/A": "Retain InterpretHealth " + scalable}, request: Request{Operations: []hook{"Retain"}}, want: hooks{"a.io/v1/A": "Retain"},
		},
		"a wildcard reaches only listed foreign kinds": {
			offered: hooks{"*/*/*": "InterpretHealth", "a.io/v1/A": "Retain"}, want: hooks{"a.io/v1/A": "Retain InterpretHealth"}, withheld: []Reason{ReasonWildcard},
		},
		"a kind under a wildcard on request": {
			offered: hooks{"*.io/v1/*": "Retain"}, request: Request{Kinds: []string{"b.io/v1/B"}}, want: hooks{"b.io/v1/B": "Retain"},
		},
		"merged rules claim nothing more": {
			offered: hooks{"a.io/v1/A": "Retain", "a.io/v2/A": "Retain", "a.io/v1/B": "Retain", "a.io/v1/C": "Retain", "a.io/*/C": "Retain", "b.io/v1/B": "Retain"},
			want:    hooks{"a.io/v1/A": "Retain", "a.io/v2/A": "Retain", "a.io/v1/B": "Retain", "a.io/v1/C": "Retain", "a.io/*/C": "Retain", "b.io/v1/B": "Retain"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got, made, err := plan(t, c.offered, c.request)
			require.NoError(t, err)
			assert.Equal(t, c.want, got)
			assert.Len(t, made.Withheld, len(c.withheld))
			for _, reason := range c.withheld {
				assert.Contains(t, made.Withheld, reason)
			}
		})
	}
}

func TestBadNames(t *testing.T) {
	for want, request := range map[string]Request{
		`"Nope" has no hooks`:                    {Kinds: []string{"Nope"}},
		`"b.io/v1/B" has no hooks`:               {Kinds: []string{"b.io/v1/B"}},
		"use one of: a.io/v1/Job, batch/v1/Job":  {Kinds: []string{"Job"}},
		`cannot resize "Job.a.io": it has no Re`: {Resize: []string{"Job.a.io"}},
	} {
		_, _, err := plan(t, hooks{"a.io/v1/Job": "Retain"}, request)
		assert.ErrorContains(t, err, want)
	}
}

func TestAShortNameGoesByTheHubsKinds(t *testing.T) {
	inBatch := func(kind schema.GroupVersionKind) bool { return kind.Group == "batch" }
	got, _, err := plan(t, hooks{"a.io/v1/Job": "Retain"}, Request{Kinds: []string{"Job"}, Operations: []hook{"Retain"}, Serves: inBatch})
	require.NoError(t, err)
	assert.Equal(t, hooks{"batch/v1/Job": "Retain"}, got)
}

func TestExclude(t *testing.T) {
	offered := hooks{"a.io/v1/A": "Retain InterpretHealth", "a.io/v1/B": "Retain InterpretHealth"}
	for exclude, want := range map[string]hooks{
		"A":                {"a.io/v1/B": "Retain InterpretHealth"},
		"a.io/v1/A:retain": {"a.io/v1/A": "InterpretHealth", "a.io/v1/B": "Retain InterpretHealth"},
		"InterpretHealth":  {"a.io/v1/A": "Retain", "a.io/v1/B": "Retain"},
	} {
		got, _, err := plan(t, offered, Request{Exclude: []string{exclude}})
		require.NoError(t, err)
		assert.Equal(t, want, got, exclude)
	}
	gone := Set{{Kind: schema.FromAPIVersionAndKind("a.io/v1", "Gone"), Hook: "Retain"}: true}
	_, _, err := plan(t, offered, Request{Exclude: []string{"Gone"}, Live: gone})
	require.NoError(t, err, "a claim can be dropped after its hooks have gone")
	for exclude, want := range map[string]string{"InterpretHelth": `"InterpretHelth" is none of`, "C": `--exclude: kind "C" has no hooks`, "A:Prune": `"Prune" is none of`, "A:": `"" is none of`, "": `kind "" has no hooks`} {
		_, _, err := plan(t, offered, Request{Exclude: []string{exclude}})
		assert.ErrorContains(t, err, want)
	}
}
