package karmada

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/testing/fakehub"
)

func TestPlansOfRecordedHubs(t *testing.T) {
	for name, flags := range recordedPlans {
		t.Run(name, func(t *testing.T) {
			objects, seen := loadRecording(t, name)
			require.NotEmpty(t, seen.changes())
			plan := makePlan(t, fakehub.Start(t, objects...).Kubeconfig, append(flags, recordedRelease)...)
			assert.Empty(t, seen.surprises(plan))
			assert.Empty(t, seen.unfulfilled(plan))
		})
	}
}

// A plan that called everything unknown would never be wrong.
func TestOnlyFreeRoomMakesARemovalUnknown(t *testing.T) {
	objects, _ := loadRecording(t, "apply")
	var doubted []string
	for _, effect := range makePlan(t, fakehub.Start(t, objects...).Kubeconfig, recordedRelease).Effects {
		if effect.Unknown && (effect.Type == forecast.Removed || effect.Type == forecast.FailedOver) {
			doubted = append(doubted, effect.Object.String())
		}
	}
	assert.Equal(t, []string{"CloneSet app/cs-agg", "CloneSet app/fo"}, doubted)
}

func TestAnyListThatFailsEndsThePlan(t *testing.T) {
	objects, _ := loadRecording(t, "guard")
	hub := fakehub.Start(t, objects...)
	lists := map[string]bool{}
	hub.Refuse = func(r *http.Request) int {
		if r.URL.Query().Has("limit") {
			lists[r.URL.Path] = true
		}
		return 0
	}
	makePlan(t, hub.Kubeconfig, append(recordedPlans["guard"], recordedRelease)...)
	require.Contains(t, lists, "/api/v1/secrets")

	for path := range lists {
		hub.Refuse = func(r *http.Request) int {
			if r.URL.Path == path {
				return http.StatusForbidden
			}
			return 0
		}
		var stderr strings.Builder
		code, stdout := karmada(t.Context(), hub.Kubeconfig, &stderr, append([]string{"plan", recordedRelease}, recordedPlans["guard"]...)...)
		assert.Equal(t, 1, code, path)
		assert.Empty(t, stdout, path)
		assert.Contains(t, stderr.String(), "listing "+path[strings.LastIndex(path, "/")+1:])
	}
}

func TestThePlanNamesADependencyThatMayOnlyPassThrough(t *testing.T) {
	objects, _ := loadRecording(t, "apply")
	effects := effectsAt(makePlan(t, fakehub.Start(t, objects...).Kubeconfig, recordedRelease), place{Cluster: "m2", Object: "ConfigMap app/cs-one-cm"})
	assert.True(t, slices.ContainsFunc(effects, func(effect forecast.Effect) bool { return effect.Type == forecast.DependencyDeleted }), effects)
}
