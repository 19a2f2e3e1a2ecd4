// Package switchtest runs "kinterpret karmada" on a fake hub, which a test describes in a few words.
package switchtest

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/fakehub"
)

// RolloutScript is a customization with one hook.
func RolloutScript(key, script string) string {
	return fmt.Sprintf(`{apiVersion: config.karmada.io/v1alpha1, kind: ResourceInterpreterCustomization, metadata: {name: mine},
 spec: {target: {apiVersion: argoproj.io/v1alpha1, kind: Rollout}, customizations: {%s: {luaScript: %q}}}}`, key, script)
}

// The kinds on the hub.
var (
	RolloutKind       = schema.GroupVersionKind{Group: "argoproj.io", Version: "v1alpha1", Kind: "Rollout"}
	BindingKind       = schema.GroupVersionKind{Group: "work.karmada.io", Version: "v1alpha2", Kind: "ResourceBinding"}
	ClusterKind       = schema.GroupVersionKind{Group: "cluster.karmada.io", Version: "v1alpha1", Kind: "Cluster"}
	ConfigurationKind = v1alpha1.GroupVersion.WithKind(v1alpha1.KindWebhookConfiguration)
)

// The placements. Weighted gives a twice the weight of b.
const (
	OnTwo      = `clusterAffinity: {clusterNames: [a, b]}`
	Evenly     = `replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Weighted}`
	Aggregated = `replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Aggregated}`
	Weighted   = `replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Weighted, weightPreference: {staticWeightList: [
		{targetCluster: {clusterNames: [a]}, weight: 2}, {targetCluster: {clusterNames: [b]}, weight: 1}]}}`
	InOneCluster = `spreadConstraints: [{spreadByField: cluster, minGroups: 1, maxGroups: 1}]`
)

// Members are four clusters of a Karmada 1.19: c has a taint, and d lacks Rollouts.
const Members = `
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: resourcebindings.work.karmada.io}, spec: {versions: [
  {schema: {openAPIV3Schema: {properties: {spec: {properties: {clusters: {items: {properties: {components: {}}}}}}}}}}]}}
---
{apiVersion: cluster.karmada.io/v1alpha1, kind: Cluster, metadata: {name: a, labels: {big: "yes"}}, status:
  {apiEnablements: [{groupVersion: argoproj.io/v1alpha1, resources: [{kind: Rollout}]}]}}
---
{apiVersion: cluster.karmada.io/v1alpha1, kind: Cluster, metadata: {name: b}, status:
  {apiEnablements: [{groupVersion: argoproj.io/v1alpha1, resources: [{kind: Rollout}]}]}}
---
{apiVersion: cluster.karmada.io/v1alpha1, kind: Cluster, metadata: {name: c}, spec: {taints: [{key: new, effect: NoSchedule}]}, status:
  {apiEnablements: [{groupVersion: argoproj.io/v1alpha1, resources: [{kind: Rollout}]}]}}
---
{apiVersion: cluster.karmada.io/v1alpha1, kind: Cluster, metadata: {name: d}}`

// Bound is the Rollout app/web with its binding.
type Bound struct {
	Replicas       int
	Placement, UID string
	// Clusters is the binding's list; by default a and b, without counts. More are further fields of its spec.
	Clusters, More string
	Status         string
}

func (b Bound) String() string {
	return fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web, namespace: app}
spec: {replicas: %d, template: {spec: {containers: [{name: c, resources: {requests: {cpu: 1}}}]}}}
---
apiVersion: work.karmada.io/v1alpha2
kind: ResourceBinding
metadata:
  name: web-rollout
  namespace: app
  annotations: {propagationpolicy.karmada.io/name: web, propagationpolicy.karmada.io/namespace: app}
spec: {resource: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, namespace: app, name: web, uid: %q, resourceVersion: "1"},
  placement: {%s}, clusters: [%s], %s}
status: {%s}`, b.Replicas, b.UID, b.Placement, cmp.Or(b.Clusters, "{name: a}, {name: b}"), b.More, b.Status)
}

// Claiming is a live configuration for Rollouts.
func Claiming(operations string) string {
	return fmt.Sprintf(`
apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterWebhookConfiguration
metadata: {name: kinterpret}
webhooks:
- name: interpret.kinterpret.local
  clientConfig: {url: "https://127.0.0.1:1/interpret/guarded"}
  interpreterContextVersions: [v1alpha1]
  rules: [{apiGroups: [argoproj.io], apiVersions: [v1alpha1], kinds: [Rollout], operations: [%s]}]`, operations)
}

// StartHub serves the members, and these documents.
func StartHub(t *testing.T, documents ...any) *fakehub.Hub {
	t.Helper()
	text := Members
	for _, document := range documents {
		text += "\n---\n" + strings.ReplaceAll(fmt.Sprint(document), "\t", " ")
	}
	file, err := manifest.Parse("hub", []byte(text))
	require.NoError(t, err)
	var objects []*unstructured.Unstructured
	for _, document := range manifest.Documents([]*manifest.File{file}) {
		obj, err := document.Object()
		require.NoError(t, err)
		objects = append(objects, obj)
	}
	return fakehub.Start(t, objects...)
}

// KarmadaArgs are those of a subcommand of "karmada" on this hub.
func KarmadaArgs(hub *fakehub.Hub, line string) []string {
	return append(strings.Fields("karmada "+line), "--kubeconfig", hub.Kubeconfig)
}

// RunKarmada runs a subcommand of "karmada" on this hub.
func RunKarmada(t *testing.T, hub *fakehub.Hub, line string) clitest.Outcome {
	t.Helper()
	return clitest.Run(t, KarmadaArgs(hub, line)...)
}

// PlanOf runs "karmada plan" with these flags.
func PlanOf(t *testing.T, hub *fakehub.Hub, flags string) forecast.Plan {
	t.Helper()
	result := RunKarmada(t, hub, "plan -o json "+flags)
	require.NotEmpty(t, result.Stdout, result.Stderr)
	plan := clitest.DecodeJSON[forecast.Plan](t, result.Stdout)
	require.Equal(t, plan.Destructive, result.Code == 1)
	return plan
}

// Brief spells effects as "removed! a,b; resized? a": ! is destructive, and ? unknown. Known counts stand for the clusters.
func Brief(plan forecast.Plan) string {
	var all []string
	for _, effect := range plan.Effects {
		text, where := string(effect.Type), strings.Join(effect.Clusters, ",")
		if effect.Destructive {
			text += "!"
		}
		if effect.Unknown {
			text += "?"
		}
		if effect.Replicas != nil {
			where = effect.Detail
		}
		all = append(all, strings.TrimSpace(text+" "+where))
	}
	return strings.Join(all, "; ")
}
