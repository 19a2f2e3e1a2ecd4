package application_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/application"
)

var (
	postgres = document("postgresql.cnpg.io/v1", "Cluster", "pg", "spec: {instances: 3}")
	kafka    = document("kafka.strimzi.io/v1", "Kafka", "bus", "spec: {kafka: {}}")
	ingress  = document("networking.k8s.io/v1", "Ingress", "web", "spec: {defaultBackend: {service: {name: web}}}")
)

func mounting(workload, claim string) string {
	return strings.Replace(workload, "containers:", "volumes: [{name: v, persistentVolumeClaim: {claimName: "+claim+"}}], containers:", 1)
}

func reading(workload, secret string) string {
	return strings.Replace(workload, "envFrom: [", "envFrom: [{secretRef: {name: "+secret+"}}, ", 1)
}

// operatorOf returns a CRD, and a Deployment that may write its objects.
func operatorOf(group, kind string, replicas int) string {
	const rest = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[2]s.%[1]s}, spec: {group: %[1]s, names: {kind: %[3]s}}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: operator, namespace: app}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: operator},
  roleRef: {kind: ClusterRole, name: operator}, subjects: [{kind: ServiceAccount, name: operator, namespace: app}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: operator}, rules: [{apiGroups: [%[1]s], resources: [%[2]s/status], verbs: [patch]}]}`
	operator := strings.Replace(deployment("operator", replicas), "containers:", "serviceAccountName: operator, containers:", 1)
	return operator + "\n---\n" + fmt.Sprintf(rest, group, strings.ToLower(kind)+"s", kind)
}

// settle plans twice, since the same input must change nothing.
func (f fleet) settle(t *testing.T, w weights, documents ...string) *application.Result {
	t.Helper()
	plan := f.follow(t, parse(t, documents...), w)
	before := f.snapshot()
	f.follow(t, parse(t, documents...), w)
	assert.Equal(t, before, f)
	return plan
}

func TestNoWorkloadStartsOnTheEmptyTwinOfAClaim(t *testing.T) {
	lone := mounting(deployment("web", 1), "files")
	for name, edits := range map[string][]string{
		"stopped and started": {strings.Replace(lone, "replicas: 1", "replicas: 0", 1), lone},
		"scaled up":           {mounting(deployment("web", 2), "files")},
		"autoscaled":          {lone + "\n---\n" + autoscaler("web", 1, 4)},
		"removed and added":   {settings("web"), lone},
		"renamed":             {mounting(deployment("other", 1), "files"), lone},
	} {
		members := newFleet("a", "b")
		members.settle(t, weights{"a": 2, "b": 1}, claim("files"), lone)
		for _, edit := range edits {
			members.settle(t, weights{"a": 1, "b": 9}, claim("files"), edit)
		}
		assert.Equal(t, []string{"a"}, members.holders("Deployment/web"), name)
	}
}

func TestADividedWorkloadFindsEachOfItsVolumesAfterAStop(t *testing.T) {
	members, web := newFleet("a", "b"), mounting(deployment("web", 4), "files")
	for _, edit := range []string{web, strings.Replace(web, "replicas: 4", "replicas: 0", 1), web} {
		members.settle(t, weights{"a": 1, "b": 1}, claim("files"), edit)
	}
	assert.Equal(t, weights{"a": 2, "b": 2}, members.spread("Deployment/web", "replicas"))
}

func TestAClaimsNoteDoesNotDependOnTheOrderOfItsUsers(t *testing.T) {
	first, second := mounting(deployment("first", 1), "files"), mounting(deployment("second", 1), "files")
	members := fleet{"a": {"Deployment/first": parse(t, first)[0]}, "b": {"Deployment/second": parse(t, second)[0]}}
	members.settle(t, weights{"a": 1, "b": 1}, claim("files"), first, second)
	before := members.snapshot()
	members.settle(t, weights{"a": 1, "b": 1}, claim("files"), second, first)
	assert.Equal(t, before, members)
}

func TestAWorkloadThatComesToMountAClaimGoesToItsData(t *testing.T) {
	members, web := newFleet("a", "b"), mounting(deployment("web", 1), "files")
	members.settle(t, weights{"a": 1}, claim("files"), web)
	members.settle(t, weights{"a": 0, "b": 1}, claim("files"), web, deployment("late", 1))
	before := members["b"]["Deployment/late"]

	late := mounting(deployment("late", 1), "files")
	members.settle(t, weights{"a": 0, "b": 1}, claim("files"), web, late)
	assert.Equal(t, before, members["b"]["Deployment/late"])
	assert.Equal(t, []string{"a"}, members.holders("Deployment/web"))

	members.settle(t, weights{"a": 1, "b": 1}, claim("files"), web, late)
	assert.Equal(t, []string{"a"}, members.holders("Deployment/late"))
}

func TestANewClaimKeepsNothingInADrainedCluster(t *testing.T) {
	members, web := newFleet("a", "b"), calling(deployment("web", 1), "db")
	members.settle(t, weights{"a": 1}, database("db", 1), service("db"), web)
	members.settle(t, weights{"a": 0, "b": 1}, database("db", 1), service("db"), mounting(web, "files"), claim("files"))
	assert.Equal(t, []string{"b"}, members.holders("Deployment/web"))
}

func TestAClaimTellsOfDataInAClusterThatIsForgotten(t *testing.T) {
	members, documents := newFleet("a", "b"), []string{claim("files"), mounting(deployment("web", 1), "files")}
	members.settle(t, weights{"a": 2, "b": 1}, documents...)
	delete(members, "a")
	plan := members.settle(t, weights{"b": 1}, documents...)
	assert.Empty(t, members.holders("Deployment/web"))
	assert.Contains(t, warned(plan, application.WarningNotStarted), "Deployment app/web")

	members.follow(t, parse(t, documents...), weights{"b": 1}, application.AllowDataLoss())
	members.settle(t, weights{"b": 1}, documents...)
	assert.Equal(t, []string{"b"}, members.holders("Deployment/web"))
}

func TestAClaimThatIsSharedOrHoldsNoDataTiesNothing(t *testing.T) {
	members := newFleet("a", "b")
	members.settle(t, weights{"a": 1, "b": 1}, claim("files"), mounting(deployment("web", 4), "files"), mounting(schedule("tidy"), "files"))
	assert.Equal(t, weights{"a": 2, "b": 2}, members.spread("Deployment/web", "replicas"))

	members = newFleet("a", "b")
	cache := strings.Replace(claim("files"), "namespace: app", `namespace: app, annotations: {kinterpret/holds-data: "false"}`, 1)
	members.settle(t, weights{"a": 1}, cache, mounting(deployment("web", 1), "files"))
	members.settle(t, weights{"b": 1}, cache, mounting(deployment("web", 1), "files"))
	assert.Equal(t, []string{"b"}, members.holders("Deployment/web"))
}

func TestWhatWorksOnlyBesideDataStartsNowhereElse(t *testing.T) {
	ofKafka := func(kind string) string {
		return strings.Replace(document("kafka.strimzi.io/v1", kind, "x", "spec: {}"), "namespace: app", "namespace: app, labels: {strimzi.io/cluster: bus}", 1)
	}
	for name, pair := range map[string][2]string{
		"a client":           {postgres, reading(deployment("x", 4), "pg-app")},
		"a migration":        {postgres, reading(job("x", 1), "pg-app")},
		"a DaemonSet":        {postgres, reading(document("apps/v1", "DaemonSet", "x", "spec: {template: %s}", pods("x")), "pg-app")},
		"a pooler":           {postgres, document("postgresql.cnpg.io/v1", "Pooler", "x", "spec: {cluster: {name: pg}}")},
		"its backups":        {postgres, document("postgresql.cnpg.io/v1", "ScheduledBackup", "x", "spec: {cluster: {name: pg}}")},
		"a topic":            {kafka, ofKafka("KafkaTopic")},
		"a node pool":        {kafka, ofKafka("KafkaNodePool")},
		"a user":             {kafka, ofKafka("KafkaUser")},
		"a claim's backups":  {claim("files") + "\n---\n" + mounting(deployment("web", 1), "files"), mounting(schedule("x"), "files")},
		"a volume's backups": {database("my-db", 1), mounting(schedule("x"), "data-my-db-0")},
	} {
		t.Run(name, func(t *testing.T) {
			data, user, drained := pair[0], pair[1], weights{"a": 0, "b": 1}
			name := key(parse(t, user)[0])
			members := newFleet("a", "b")
			members.settle(t, weights{"a": 1, "b": 1}, data)
			plan := members.settle(t, drained, data, user)
			assert.Empty(t, members.holders(name))
			assert.Contains(t, warned(plan, application.WarningNotStarted), "app/x")

			members.settle(t, weights{"a": 1, "b": 9}, data, user)
			assert.Equal(t, []string{"a"}, members.holders(name))
			members.settle(t, drained, data, user)
			assert.Equal(t, []string{"a"}, members.holders(name))
		})
	}
}

func TestAWorkloadMovesToTheDatabaseThatItComesToNeed(t *testing.T) {
	members := newFleet("a", "b")
	members.settle(t, weights{"a": 1}, postgres)
	members.settle(t, weights{"a": 0, "b": 1}, postgres, deployment("web", 2))
	members.settle(t, weights{"a": 1, "b": 1}, postgres, reading(deployment("web", 2), "pg-app"))
	assert.Equal(t, weights{"a": 2}, members.spread("Deployment/web", "replicas"))
}

func TestAnObjectGoesOnlyWhereItsOperatorRuns(t *testing.T) {
	certificate := document("cert-manager.io/v1", "Certificate", "tls", "spec: {secretName: tls}")
	for replicas, want := range map[int][]string{1: {"a"}, 2: {"a", "b", "c"}} {
		members := newFleet("a", "b", "c")
		members.settle(t, weights{"a": 1, "b": 1, "c": 1}, reading(deployment("web", 4), "tls"), certificate, operatorOf("cert-manager.io", "Certificate", replicas))
		assert.Equal(t, want, members.holders("Deployment/operator"))
		assert.Equal(t, want, members.holders("Certificate/tls"))
		assert.Equal(t, want, members.holders("Deployment/web"))
	}
}

func TestAWorkloadGoesOnlyWhereItsAutoscalerWorks(t *testing.T) {
	scaler := document("keda.sh/v1alpha1", "ScaledObject", "web", "spec: {scaleTargetRef: {name: web}, minReplicaCount: 4}")
	members := newFleet("a", "b")
	members.settle(t, weights{"a": 1, "b": 1}, deployment("web", 0), scaler, operatorOf("keda.sh", "ScaledObject", 1))
	assert.Equal(t, weights{"a": 4}, members.spread("ScaledObject/web", "minReplicaCount"))
	assert.Equal(t, []string{"a"}, members.holders("Deployment/web"))
}

// Flagger's advanceCanary returns at a workload that it does not find, so the Canary is never ready.
func TestWhatSteersAWorkloadGoesOnlyWhereThatDoes(t *testing.T) {
	const target = "{apiVersion: apps/v1, kind: Deployment, name: web}"
	members := newFleet("a", "b", "c")
	members.settle(t, weights{"a": 5, "b": 5, "c": 1}, deployment("web", 2),
		document("flagger.app/v1beta1", "Canary", "web", "spec: {targetRef: %s}", target),
		document("rollouts.kruise.io/v1beta1", "Rollout", "web", "spec: {workloadRef: %s}", target))
	assert.Equal(t, []string{"a", "b"}, members.holders("Canary/web"))
	assert.Equal(t, []string{"a", "b"}, members.holders("Rollout/web"))
}

func TestWhatStaysInADrainedClusterGoesOnWorking(t *testing.T) {
	for name, documents := range map[string][]string{
		"its way in":   {claim("files"), mounting(deployment("web", 1), "files"), service("web"), ingress},
		"its operator": {postgres, operatorOf("postgresql.cnpg.io", "Cluster", 1), service("operator"), webhook("operator")},
	} {
		members := newFleet("a", "b")
		members.settle(t, weights{"a": 1}, documents...)
		assert.Empty(t, members.settle(t, weights{"a": 0, "b": 1}, documents...).Clusters["a"].Delete, name)
	}
}

// Zalando's operator gives its Secrets no owner by default.
func TestADatabaseThatStaysKeepsThePasswordsThatItMade(t *testing.T) {
	const name = "postgres.pg.credentials.postgresql.acid.zalan.do"
	members, database := newFleet("a", "b"), document("acid.zalan.do/v1", "postgresql", "pg", "spec: {numberOfInstances: 2}")
	members.settle(t, weights{"a": 1}, database)
	members["a"]["Secret/"+name] = parse(t, document("v1", "Secret", name, "data: {}"))[0]
	assert.Empty(t, members.settle(t, weights{"a": 0, "b": 1}, database).Clusters["a"].Delete)
}

func TestAJobThatStaysKeepsNoWayInWithoutPods(t *testing.T) {
	migration := strings.Replace(job("web", 1), "name: web,", "name: migrate,", 1)
	members, documents := newFleet("a", "b"), []string{deployment("web", 2), migration, service("web"), webhook("web"), ingress}
	members.settle(t, weights{"a": 1}, documents...)
	deleted := members.settle(t, weights{"a": 0, "b": 1}, documents...).Clusters["a"].Delete
	assert.Subset(t, keys(slices.Concat(deleted...)), []string{"Deployment/web", "Ingress/web", "ValidatingWebhookConfiguration/web"})
}

func TestOneComponentsGrowthHidesNoOthersShrinking(t *testing.T) {
	const pools = "spec: {nodePools: [{component: data, replicas: %d, roles: [data]}, {component: masters, replicas: %d, roles: [cluster_manager]}]}"
	members := newFleet("a")
	members.settle(t, weights{"a": 1}, document("opensearch.opster.io/v1", "OpenSearchCluster", "logs", pools, 3, 1))
	plan := members.settle(t, weights{"a": 1}, document("opensearch.opster.io/v1", "OpenSearchCluster", "logs", pools, 1, 3))
	assert.Equal(t, []string{"OpenSearchCluster/logs"}, keys(plan.Clusters["a"].Keep))
	assert.Contains(t, warned(plan, application.WarningDataKept), "OpenSearchCluster app/logs")
}

func TestWhatCanMoveDoesNotTellThatAnUnreadClusterIsNew(t *testing.T) {
	members, objects := newFleet("a", "b"), parse(t, database("db", 1), job("once", 1), schedule("nightly"))
	members.follow(t, objects, weights{"a": 1})
	members.follow(t, objects, weights{"a": 0, "b": 1})
	delete(members, "a")
	plan, err := application.Plan(t.Context(), interpreterOf(t), objects, weights{"a": 1, "b": 1}, members.observed()...)
	assert.NoError(t, err)
	assert.Equal(t, []string{"CronJob/nightly"}, keys(slices.Concat(plan.Clusters["b"].Apply...)))
}

// Strimzi writes a pool's status while it reconciles the Kafka, in KafkaReconciler.updateNodePoolStatuses.
// cert-manager's HTTP-01 solver attaches its route to the Gateway.
func TestNoWaveWaitsForWhatALaterOneBrings(t *testing.T) {
	const pool = "{apiVersion: kafka.strimzi.io/v1, kind: KafkaNodePool, metadata: {name: x, namespace: app, labels: {strimzi.io/cluster: bus}}, spec: {replicas: 3}}"
	plan := newFleet("a").settle(t, weights{"a": 1}, kafka, pool,
		document("cert-manager.io/v1", "Certificate", "tls", "spec: {secretName: tls}"),
		document("gateway.networking.k8s.io/v1", "Gateway", "edge", "spec: {listeners: [{name: https, tls: {certificateRefs: [{name: tls}]}}]}"),
		document("gateway.networking.k8s.io/v1", "HTTPRoute", "web", "spec: {parentRefs: [{name: edge}]}"))
	wave := wavesOf(plan.Clusters["a"].Apply)
	assert.Equal(t, wave["KafkaNodePool/x"], wave["Kafka/bus"])
	assert.Equal(t, wave["Certificate/tls"], wave["Gateway/edge"])
	assert.Empty(t, plan.Warnings)
}

func TestABudgetFindsPodsByLabelsOutsideATemplate(t *testing.T) {
	members := newFleet("a", "b")
	prometheus := document("monitoring.coreos.com/v1", "Prometheus", "main", "spec: {replicas: 2, podMetadata: {labels: {app: main}}}")
	members.settle(t, weights{"a": 1, "b": 1}, prometheus, budget("main", "minAvailable: 1"))
	assert.Equal(t, weights{"a": 1, "b": 1}, members.spread("PodDisruptionBudget/main", "minAvailable"))
}

func TestAJobThatIsTiedOnlyAfterItWasSentKeepsItsParts(t *testing.T) {
	members, work := newFleet("a", "b"), reading(job("work", 6), "pg-app")
	members.settle(t, weights{"a": 1, "b": 1}, work)
	members.settle(t, weights{"a": 1, "b": 1}, work, postgres)
	assert.Equal(t, weights{"a": 3, "b": 3}, members.spread("Job/work", "completions"))
}

// In Argo CD's manifests for high availability, the server has two replicas and the controller one. Both may write Applications.
func TestOfSeveralOperatorsTheLoneOneDecides(t *testing.T) {
	server := strings.Replace(deployment("server", 2), "containers:", "serviceAccountName: operator, containers:", 1)
	members := newFleet("a", "b")
	members.settle(t, weights{"a": 1, "b": 1}, server, operatorOf("argoproj.io", "Application", 1), document("argoproj.io/v1alpha1", "Application", "shop", "spec: {}"))
	assert.Equal(t, []string{"a"}, members.holders("Application/shop"))
}
