package hub_test

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/switchtest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

func TestPlanForARelease(t *testing.T) {
	hub := switchtest.StartHub(t, `{apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: ray, namespace: app}}`, switchtest.Bound{Replicas: 1})
	latest, old := switchtest.RunKarmada(t, hub, "plan"), switchtest.RunKarmada(t, hub, "plan --karmada-version 1.15")
	assert.Contains(t, latest.Succeeded(t), "InterpretComponent")
	assert.NotContains(t, old.Succeeded(t), "InterpretComponent")
	assert.Contains(t, latest.Stderr, "sends no managedFields")
	assert.NotContains(t, old.Stderr, "managedFields")
	assert.Contains(t, switchtest.RunKarmada(t, hub, "plan --karmada-version 1.12").Failed(t), "from 1.13 on")

	delete(hub.Objects, schema.FromAPIVersionAndKind("apiextensions.k8s.io/v1", "CustomResourceDefinition"))
	assert.Contains(t, switchtest.RunKarmada(t, hub, "plan").Failed(t), "give --karmada-version")
	switchtest.RunKarmada(t, hub, "plan --karmada-version 1.16").Succeeded(t)
}

func TestPlanOfAHubThatCannotBeRead(t *testing.T) {
	refusal := func(t *testing.T, result clitest.Outcome, want ...string) {
		t.Helper()
		assert.Empty(t, result.Stdout)
		for _, text := range want {
			assert.Contains(t, result.Failed(t), text)
		}
	}
	t.Run("unreachable", func(t *testing.T) {
		hub, nowhere := switchtest.StartHub(t), "http://"+testtls.FreeAddress(t).String()
		require.NoError(t, os.WriteFile(hub.Kubeconfig, []byte(strings.Replace(clitest.ContentOf(t, hub.Kubeconfig), hub.URL, nowhere, 1)), 0o600))
		refusal(t, switchtest.RunKarmada(t, hub, "plan"), "hub "+nowhere, "refused")
	})
	t.Run("no Karmada", func(t *testing.T) {
		hub := switchtest.StartHub(t)
		delete(hub.Objects, switchtest.BindingKind)
		refusal(t, switchtest.RunKarmada(t, hub, "plan"), hub.URL, "no ResourceBinding (work.karmada.io/v1alpha2)")
	})
	for path, want := range map[string]string{
		"/resourcebindings":     "listing resourcebindings.work.karmada.io: Forbidden",
		"/clusters":             "listing clusters.cluster.karmada.io: Forbidden",
		"/rollouts":             "listing rollouts.argoproj.io: Forbidden",
		"/argoproj.io/v1alpha1": "discovering argoproj.io/v1alpha1",
	} {
		t.Run("forbidden "+path, func(t *testing.T) {
			hub := switchtest.StartHub(t, switchtest.Bound{Replicas: 1, Placement: switchtest.Weighted})
			hub.Refuse = func(r *http.Request) int {
				if strings.HasSuffix(r.URL.Path, path) {
					return http.StatusForbidden
				}
				return 0
			}
			refusal(t, switchtest.RunKarmada(t, hub, "plan"), hub.URL, want)
		})
	}
	for _, code := range []int{http.StatusInternalServerError, http.StatusGone} {
		t.Run("a second page is "+http.StatusText(code), func(t *testing.T) {
			hub := switchtest.StartHub(t, switchtest.Bound{Replicas: 1, Placement: switchtest.Weighted})
			other := hub.Objects[switchtest.RolloutKind][0].DeepCopy()
			other.SetName("other")
			hub.Objects[switchtest.RolloutKind] = append(slices.Repeat(append(hub.Objects[switchtest.RolloutKind][:0:0], other), 300), hub.Objects[switchtest.RolloutKind]...)
			assert.Equal(t, "removed! b", switchtest.Brief(switchtest.PlanOf(t, hub, "")))
			hub.Refuse = func(r *http.Request) int {
				if r.URL.Query().Has("continue") {
					return code
				}
				return 0
			}
			refusal(t, switchtest.RunKarmada(t, hub, "plan"), hub.URL, "listing rollouts.argoproj.io")
		})
	}
}
