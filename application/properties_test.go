package application_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/kinterpret/kinterpret/application"
)

var clusters = []string{"a", "b", "c", "d"}

func randomApplication(r *rand.Rand) []string {
	documents := []string{appNamespace}
	for i := range 1 + r.IntN(6) {
		name := fmt.Sprint("w", i)
		documents = append(documents, settings(name))
		switch r.IntN(7) {
		case 0:
			documents = append(documents, database(name, 1+r.IntN(3)), service(name))
		case 1:
			documents = append(documents, job(name, 1+r.IntN(12)))
		case 2:
			documents = append(documents, schedule(name), claim(name))
		case 3:
			minimum := 1 + r.IntN(6)
			documents = append(documents, deployment(name, r.IntN(3)*minimum), autoscaler(name, minimum, minimum+r.IntN(9)), randomBudget(r, name))
		default:
			documents = append(documents, deployment(name, r.IntN(9)), randomBudget(r, name), service(name), webhook(name))
		}
	}
	r.Shuffle(len(documents), func(i, j int) { documents[i], documents[j] = documents[j], documents[i] })
	return documents
}

func randomBudget(r *rand.Rand, name string) string {
	limits := []string{fmt.Sprint(r.IntN(6)), fmt.Sprint(r.IntN(101), "%")}
	return budget(name, []string{"minAvailable: ", "maxUnavailable: "}[r.IntN(2)]+limits[r.IntN(2)])
}

func randomWeights(r *rand.Rand) weights {
	w := weights{}
	for _, cluster := range clusters {
		w[cluster] = r.Int64N(4)
	}
	w[clusters[r.IntN(len(clusters))]]++
	return w
}

// fewestPods is what a member's Deployment may shrink to.
func (m member) fewestPods(name string) int64 {
	if m["Deployment/"+name] == nil {
		return 0
	}
	scaler := m["HorizontalPodAutoscaler/"+name]
	if scaler != nil {
		return max(number(scaler, "minReplicas"), 1)
	}
	replicas, isStated, _ := unstructured.NestedInt64(m["Deployment/"+name].Object, "spec", "replicas")
	if !isStated {
		return 1
	}
	return replicas
}

// allowsEviction follows getExpectedPodCount of Kubernetes' disruption controller.
func (m member) allowsEviction(name string) bool {
	count := int(m.fewestPods(name))
	spec := m["PodDisruptionBudget/"+name].Object["spec"].(map[string]any)
	scaled := func(field string) int {
		value := intstr.Parse(fmt.Sprint(spec[field]))
		result, _ := intstr.GetScaledValueFromIntOrPercent(&value, count, true)
		return result
	}
	if spec["maxUnavailable"] != nil {
		return scaled("maxUnavailable") > 0
	}
	return scaled("minAvailable") < count
}

func sum(parts weights) (total int64) {
	for _, part := range parts {
		total += part
	}
	return total
}

// A pass is one plan, with the members before and after it.
type pass struct {
	whole         member
	weights       weights
	before, after fleet
	plan          *application.Result
}

func (p pass) checkDeployment(t *testing.T, name string) {
	var running int64
	for cluster, m := range p.after {
		running += m.fewestPods(name)
		require.Equal(t, m["Deployment/"+name] != nil, m.fewestPods(name) > 0)
		require.False(t, p.weights[cluster] == 0 && m["Deployment/"+name] != nil, "%s stays in %s", name, cluster)
		if m["HorizontalPodAutoscaler/"+name] != nil {
			replicas, isStated, _ := unstructured.NestedInt64(m["Deployment/"+name].Object, "spec", "replicas")
			require.True(t, !isStated || replicas >= m.fewestPods(name), name)
		}
		if m["ValidatingWebhookConfiguration/"+name] != nil {
			require.Positive(t, m.fewestPods(name), "the webhook %s has no pods in %s", name, cluster)
		}
		if m["PodDisruptionBudget/"+name] != nil && p.whole.allowsEviction(name) {
			require.True(t, m.allowsEviction(name), "%s in %s: %v", name, cluster, m["PodDisruptionBudget/"+name])
		}
	}
	if p.whole["HorizontalPodAutoscaler/"+name] == nil {
		require.Equal(t, p.whole.fewestPods(name), running, name)
		return
	}
	require.GreaterOrEqual(t, running, p.whole.fewestPods(name), name)
	require.Equal(t, p.after.holders("HorizontalPodAutoscaler/"+name), p.after.holders("Deployment/"+name))
}

func (p pass) checkSingle(t *testing.T, obj object) {
	before, after := p.before.holders(key(obj)), p.after.holders(key(obj))
	require.Len(t, after, 1, key(obj))
	switch {
	case len(before) == 0:
		heaviest := slices.MaxFunc(clusters, func(a, b string) int { return int(p.weights[a] - p.weights[b]) })
		require.Equal(t, heaviest, after[0], key(obj))
	case p.weights[before[0]] > 0 || obj.GetKind() == "StatefulSet":
		require.Equal(t, before, after, key(obj))
	default:
		require.Positive(t, p.weights[after[0]], key(obj))
	}
}

func (p pass) check(t *testing.T) {
	for name, obj := range p.whole {
		switch obj.GetKind() {
		case "Deployment":
			p.checkDeployment(t, obj.GetName())
		case "StatefulSet", "CronJob":
			p.checkSingle(t, obj)
		case "PersistentVolumeClaim":
			require.Subset(t, p.after.holders(name), p.before.holders(name))
		case "Job":
			require.Equal(t, number(obj, "completions"), sum(p.after.spread(name, "completions")), name)
			if len(p.before.holders(name)) > 0 {
				require.Equal(t, p.before.spread(name, "completions"), p.after.spread(name, "completions"), name)
			}
		}
	}
	for cluster, m := range p.after {
		wave := wavesOf(p.plan.Clusters[cluster].Apply)
		for name, obj := range m {
			if obj.GetNamespace() != "" {
				require.Contains(t, m, "Namespace/app", cluster)
				require.True(t, wave[name] == 0 || wave["Namespace/app"] < wave[name], name)
			}
			if slices.Contains([]string{"Deployment", "StatefulSet", "Job", "CronJob"}, obj.GetKind()) {
				require.Contains(t, m, "ConfigMap/"+obj.GetName(), cluster)
				require.True(t, wave[name] == 0 || wave["ConfigMap/"+obj.GetName()] < wave[name], name)
			}
		}
	}
}

func TestRandomApplicationsKeepEveryRuleAsWeightsChange(t *testing.T) {
	for seed := range uint64(300) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 0))
			documents := randomApplication(r)
			objects, members, whole := parse(t, documents...), newFleet(clusters...), member{}
			for _, obj := range parse(t, documents...) {
				whole[key(obj)] = obj
			}
			for range 5 {
				p := pass{whole: whole, weights: randomWeights(r), before: members.snapshot()}
				p.plan = members.follow(t, objects, p.weights)
				p.after = members.snapshot()
				p.check(t)

				slices.Reverse(objects)
				members.follow(t, objects, p.weights)
				require.Equal(t, p.after, members, "the same input changes nothing")
			}
			require.ElementsMatch(t, slices.Collect(maps.Values(whole)), objects, "the input is as it was")
		})
	}
}

// tiedDocuments draws objects that belong to a claim, a database or an operator. Each draw is a later edit of the same application.
func tiedDocuments(r *rand.Rand) []string {
	documents := []string{appNamespace, claim("files"), postgres, operatorOf("postgresql.cnpg.io", "Cluster", 1+r.IntN(3))}
	for _, optional := range []string{
		mounting(deployment("web", 1+r.IntN(3)), "files"), mounting(schedule("backup"), "files"), service("web"), ingress,
		reading(deployment("client", 1+r.IntN(5)), "pg-app"), randomBudget(r, "client"), reading(job("migrate", 1), "pg-app"),
		document("postgresql.cnpg.io/v1", "Pooler", "pool", "spec: {cluster: {name: pg}}"), deployment("free", 1), schedule("nightly"),
	} {
		if r.IntN(3) > 0 {
			documents = append(documents, optional)
		}
	}
	r.Shuffle(len(documents), func(i, j int) { documents[i], documents[j] = documents[j], documents[i] })
	return documents
}

func TestRandomEditsPartNothingFromItsData(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		members := newFleet(clusters...)
		members.settle(t, randomWeights(r), claim("files"), mounting(deployment("web", 1), "files"))
		files := members.holders("Deployment/web")
		var database []string
		for range 5 {
			members.settle(t, randomWeights(r), tiedDocuments(r)...)
			if database == nil {
				database = members.holders("Cluster/pg")
			}
			require.Len(t, database, 1, seed)
			require.Equal(t, database, members.holders("Cluster/pg"), seed)
			require.Subset(t, members.holders("Deployment/operator"), database, seed)
			for _, name := range []string{"Deployment/client", "Job/migrate", "Pooler/pool"} {
				require.Subset(t, database, members.holders(name), "%d: %s", seed, name)
			}
			for _, name := range []string{"Deployment/web", "CronJob/backup"} {
				require.Subset(t, files, members.holders(name), "%d: %s", seed, name)
			}
		}
	}
}
