package cli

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
	"github.com/kinterpret/kinterpret/internal/testing/fakehub"
)

var (
	rolloutKind       = schema.GroupVersionKind{Group: "argoproj.io", Version: "v1alpha1", Kind: "Rollout"}
	bindingKind       = schema.GroupVersionKind{Group: "work.karmada.io", Version: "v1alpha2", Kind: "ResourceBinding"}
	clusterKind       = schema.GroupVersionKind{Group: "cluster.karmada.io", Version: "v1alpha1", Kind: "Cluster"}
	configurationKind = v1alpha1.GroupVersion.WithKind(v1alpha1.KindWebhookConfiguration)
)

// The placements. Weighted gives a twice the weight of b.
const (
	onTwo      = `clusterAffinity: {clusterNames: [a, b]}`
	evenly     = `replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Weighted}`
	aggregated = `replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Aggregated}`
	weighted   = `replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Weighted, weightPreference: {staticWeightList: [
		{targetCluster: {clusterNames: [a]}, weight: 2}, {targetCluster: {clusterNames: [b]}, weight: 1}]}}`
	inOneCluster = `spreadConstraints: [{spreadByField: cluster, minGroups: 1, maxGroups: 1}]`
)

// members are four clusters of a Karmada 1.19: c has a taint, and d lacks Rollouts.
const members = `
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

// bound is the Rollout app/web with its binding.
type bound struct {
	replicas       int
	placement, uid string
	// clusters is the binding's list; by default a and b, without counts. more are further fields of its spec.
	clusters, more string
	status         string
}

func (b bound) String() string {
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
status: {%s}`, b.replicas, b.uid, b.placement, cmp.Or(b.clusters, "{name: a}, {name: b}"), b.more, b.status)
}

// claiming is a live configuration for Rollouts.
func claiming(operations string) string {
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

// startHub serves the members, and these documents.
func startHub(t *testing.T, documents ...any) *fakehub.Hub {
	t.Helper()
	text := members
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

func karmadaArgs(hub *fakehub.Hub, line string) []string {
	return append(strings.Fields("karmada "+line), "--kubeconfig", hub.Kubeconfig)
}

func runKarmada(t *testing.T, hub *fakehub.Hub, line string) outcome {
	t.Helper()
	return run(t, karmadaArgs(hub, line)...)
}

func planOf(t *testing.T, hub *fakehub.Hub, flags string) forecast.Plan {
	t.Helper()
	result := runKarmada(t, hub, "plan -o json "+flags)
	require.NotEmpty(t, result.stdout, result.stderr)
	plan := decodeJSON[forecast.Plan](t, result.stdout)
	require.Equal(t, plan.Destructive, result.code == 1)
	return plan
}

// brief spells effects as "removed! a,b; resized? a": ! is destructive, and ? unknown. Known counts stand for the clusters.
func brief(plan forecast.Plan) string {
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
