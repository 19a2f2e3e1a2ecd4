package application_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/propagation"
)

func shop(t *testing.T) []object {
	t.Helper()
	text, err := os.ReadFile("testdata/shop.yaml")
	require.NoError(t, err)
	return parse(t, string(text))
}

func placedShop(t *testing.T) (fleet, *application.Result) {
	t.Helper()
	members := newFleet("a", "b", "c")
	return members, members.follow(t, shop(t), weights{"a": 3, "b": 2, "c": 1})
}

func TestTheShopsFirstPass(t *testing.T) {
	members, plan := placedShop(t)
	for _, name := range []string{"StatefulSet/db", "Job/migrate", "CronJob/invoices"} {
		assert.Equal(t, []string{"a"}, members.holders(name), name)
	}
	assert.Equal(t, weights{"a": 3, "b": 2, "c": 1}, members.spread("HorizontalPodAutoscaler/web", "minReplicas"))
	assert.Equal(t, weights{"a": 2, "b": 1, "c": 0}, members.spread("PodDisruptionBudget/web", "minAvailable"))
	assert.Contains(t, warned(plan, application.WarningBudgetWeakened), "shop/web protects 3 pods in all, not 4")
	assert.Contains(t, warned(plan, application.WarningIdleService), "Service shop/db has no pods in b, c")

	wave := wavesOf(plan.Clusters["a"].Apply)
	assert.IsIncreasing(t, []int{wave["Namespace/shop"], wave["Secret/pull"], wave["ServiceAccount/web"], wave["RoleBinding/web"], wave["Deployment/web"]})
	assert.Equal(t, wave["InferenceService/recommend"], wave["PersistentVolumeClaim/models"], "a claim may wait for its first consumer")
}

func TestADrainedClusterKeepsItsDataAndWhatThatNeeds(t *testing.T) {
	members, _ := placedShop(t)
	plan := members.follow(t, shop(t), weights{"a": 0, "b": 1, "c": 1})
	assert.Subset(t, keys(plan.Clusters["a"].Keep), []string{"Namespace/shop", "StatefulSet/db", "Service/db", "PersistentVolumeClaim/models"})
	assert.Equal(t, []string{"a"}, members.holders("StatefulSet/db"))
	assert.Equal(t, []string{"a"}, members.holders("Job/migrate"))
	assert.Equal(t, []string{"b"}, members.holders("CronJob/invoices"))
	assert.Equal(t, []string{"b", "c"}, members.holders("Deployment/api"))
	assert.Contains(t, warned(plan, application.WarningDataKept), "StatefulSet shop/db holds data, so it stays in a")

	members.follow(t, shop(t), weights{"a": 0, "b": 1, "c": 1}, application.AllowDataLoss())
	assert.Equal(t, []string{"b"}, members.holders("StatefulSet/db"))
	assert.Equal(t, []string{"b", "c"}, members.holders("PersistentVolumeClaim/models"))
}

func TestALostClusterStartsNothingTwice(t *testing.T) {
	members, _ := placedShop(t)
	lost := number(members["a"]["Job/reindex"], "completions")
	delete(members, "a")
	plan := members.follow(t, shop(t), weights{"a": 0, "b": 2, "c": 1})
	assert.Empty(t, members.holders("StatefulSet/db"))
	assert.Empty(t, members.holders("Job/migrate"))
	assert.Equal(t, weights{"b": 3, "c": 2}, members.spread("Deployment/api", "replicas"))
	assert.Contains(t, warned(plan, application.WarningNotStarted), "StatefulSet shop/db")
	assert.Contains(t, warned(plan, application.WarningWorkLost), fmt.Sprintf("Job shop/reindex has lost %d of its 9 completions", lost))
}

func TestAClusterThatCannotBeReadMayHoldAnything(t *testing.T) {
	members := newFleet("b")
	members.follow(t, parse(t, database("db", 3), job("once", 1)), weights{"a": 1, "b": 2, "idle": 0}, application.Observed("idle"))
	assert.Empty(t, members["b"])
}

func TestOnlyAPartThatIsStillOnItsWayIsSent(t *testing.T) {
	members, objects := newFleet("a", "b", "c"), parse(t, job("work", 6))
	members.follow(t, objects, weights{"a": 1, "b": 1})
	clear(members["b"])
	members.follow(t, objects, weights{"a": 1, "b": 1})
	assert.Equal(t, weights{"a": 3, "b": 3}, members.spread("Job/work", "completions"))

	delete(members, "b")
	plan := members.follow(t, objects, weights{"a": 1, "c": 1})
	assert.Equal(t, weights{"a": 3}, members.spread("Job/work", "completions"))
	assert.Contains(t, warned(plan, application.WarningWorkLost), "lost 3 of its 6")
}

func TestAWorkloadStaysWithTheDataThatItNeeds(t *testing.T) {
	mounting := strings.Replace(deployment("web", 1), "containers:", "volumes: [{name: v, persistentVolumeClaim: {claimName: files}}], containers:", 1)
	connecting := strings.Replace(deployment("web", 4), "configMapRef: {name: web}", "secretRef: {name: pg-app}", 1)
	for _, documents := range [][]string{
		{mounting, claim("files")},
		{connecting, document("postgresql.cnpg.io/v1", "Cluster", "pg", "spec: {instances: 3}")},
	} {
		members, objects := newFleet("a", "b"), parse(t, documents...)
		members.follow(t, objects, weights{"a": 1, "b": 1})
		members.follow(t, objects, weights{"a": 0, "b": 1})
		assert.Equal(t, []string{"a"}, members.holders("Deployment/web"))
		members.follow(t, objects, weights{"a": 0, "b": 1}, application.AllowDataLoss())
		assert.Equal(t, []string{"b"}, members.holders("Deployment/web"))
	}
}

func TestWhatStaysKeepsWhatItMadeOrLiesIn(t *testing.T) {
	staying := []string{database("my-db", 1), document("cert-manager.io/v1", "Certificate", "tls", "spec: {secretName: tls}")}
	unlisted := []string{appNamespace, claim("data-my-db-0"), document("v1", "Secret", "tls", "data: {}"), settings("my-db")}
	members := newFleet("a")
	members.follow(t, parse(t, slices.Concat(staying, unlisted)...), weights{"a": 1})
	assert.Empty(t, members.follow(t, parse(t, staying...), weights{"a": 1}).Clusters["a"].Delete)
	plan := members.follow(t, parse(t, staying...), weights{"a": 1}, application.AllowDataLoss())
	assert.Equal(t, []string{"ConfigMap/my-db"}, keys(slices.Concat(plan.Clusters["a"].Delete...)))
}

func TestAFinishedJobIsSentNowhereAnew(t *testing.T) {
	finished := parse(t, job("once", 4))
	finished[0].Object["status"] = map[string]any{"conditions": []any{map[string]any{"type": "Complete", "status": "True"}}}
	members := newFleet("a", "b")
	members.follow(t, finished, weights{"a": 1, "b": 1})
	assert.Empty(t, members.holders("Job/once"))
}

func TestAnAutoscaledCountIsTheMembers(t *testing.T) {
	members, objects := newFleet("a", "b"), parse(t, deployment("web", 4), autoscaler("web", 2, 20))
	members.follow(t, objects, weights{"a": 1, "b": 1})
	sent, _, err := propagation.Prepare(t.Context(), interpreterOf(t), members["a"]["Deployment/web"], nil)
	require.NoError(t, err)
	require.NoError(t, unstructured.SetNestedField(sent.Object, int64(9), "spec", "replicas"))
	members["a"]["Deployment/web"] = sent

	members.follow(t, objects, weights{"a": 1, "b": 1})
	next, changed, err := propagation.Prepare(t.Context(), interpreterOf(t), members["a"]["Deployment/web"], sent)
	require.NoError(t, err)
	assert.False(t, changed)
	assert.EqualValues(t, 9, number(next, "replicas"))
}

func TestOnlyWhatCanBeCountedOnIsAwaited(t *testing.T) {
	members, objects := newFleet("a", "b"), parse(t, deployment("web", 4), autoscaler("web", 4, 9), job("long", 2), claim("spare"), budget("web", "minAvailable: 9"))
	awaited := func(w weights) (names []string) {
		steps := members.follow(t, objects, w).Clusters["a"]
		return keys(slices.DeleteFunc(slices.Concat(steps.Apply...), func(obj object) bool { return !steps.IsAwaited(obj) }))
	}
	scaling := []string{"Deployment/web", "HorizontalPodAutoscaler/web"}
	assert.Equal(t, scaling, awaited(weights{"a": 1, "b": 1}))
	assert.Equal(t, scaling[:1], awaited(weights{"a": 1, "b": 1}))
	assert.Equal(t, scaling, awaited(weights{"a": 1, "b": 0}), "it has to take over before b is emptied")
}

func TestAPartTellsPrepareItsTemplatesGeneration(t *testing.T) {
	members, objects := newFleet("a"), parse(t, deployment("web", 4))
	objects[0].SetGeneration(7)
	objects[0].SetUID("hub")
	members.follow(t, objects, weights{"a": 1})
	want, _, err := propagation.Prepare(t.Context(), interpreterOf(t), objects[0], nil)
	require.NoError(t, err)
	got, _, err := propagation.Prepare(t.Context(), interpreterOf(t), members["a"]["Deployment/web"], nil)
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestAnOperatorsObjectsWaitForItsCRDAndItsPods(t *testing.T) {
	const (
		crd    = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: notes.demo.io}, spec: {group: demo.io, names: {kind: Note}}}"
		custom = "{apiVersion: demo.io/v1, kind: Note, metadata: {name: first, namespace: app}}"
	)
	members := newFleet("a", "b")
	plan := members.follow(t, parse(t, custom, webhook("operator"), service("operator"), deployment("operator", 1), crd), weights{"a": 2, "b": 1})
	wave := wavesOf(plan.Clusters["a"].Apply)
	assert.Less(t, wave["CustomResourceDefinition/notes.demo.io"], wave["Note/first"])
	assert.Less(t, wave["Deployment/operator"], wave["ValidatingWebhookConfiguration/operator"])
	assert.Contains(t, warned(plan, application.WarningNoPods), "is not sent to b")
}

// CloudNativePG's setupWebhooksCertificate and Kruise's configuration.Ensure fail without the configuration.
func TestAWebhookThatItsOperatorMaintainsIsNotHeldBack(t *testing.T) {
	const rights = `{apiVersion: v1, kind: ServiceAccount, metadata: {name: operator, namespace: app}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: operator},
  roleRef: {kind: ClusterRole, name: operator}, subjects: [{kind: ServiceAccount, name: operator, namespace: app}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: operator},
  rules: [{apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], verbs: [%s]}]}`
	operator := strings.Replace(deployment("operator", 1), "containers:", "serviceAccountName: operator, containers:", 1)
	for verb, wavesLater := range map[string]int{"patch": 0, "get": 1} {
		plan := newFleet("a").follow(t, parse(t, webhook("operator"), service("operator"), operator, fmt.Sprintf(rights, verb)), weights{"a": 1})
		wave := wavesOf(plan.Clusters["a"].Apply)
		assert.Equal(t, wave["Deployment/operator"]+wavesLater, wave["ValidatingWebhookConfiguration/operator"], verb)
	}
}

// Charts often give every object a namespace. The API server drops it from a cluster-scoped one.
func TestACopyWithoutItsNeedlessNamespaceIsTheSameObject(t *testing.T) {
	members, objects := newFleet("a"), parse(t, webhook("operator"), document("demo.io/v1", "ClusterNote", "first", "spec: {}"))
	objects[0].SetNamespace("app")
	members.follow(t, objects, weights{"a": 1})
	for _, obj := range members["a"] {
		obj.SetNamespace("")
	}
	assert.Empty(t, members.follow(t, objects, weights{"a": 1}).Clusters["a"].Delete)
}

func TestPodsThatAreCalledByNameStayTogether(t *testing.T) {
	const peer = "{apiVersion: v1, kind: Service, metadata: {name: peer, namespace: app}, spec: {selector: {statefulset.kubernetes.io/pod-name: my-cache-2}}}"
	set := fmt.Sprintf("{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: my-cache, namespace: app}, spec: {replicas: 3, template: %s}}", pods("my-cache"))
	members := newFleet("a", "b")
	members.follow(t, parse(t, set, peer), weights{"a": 1, "b": 2})
	assert.Equal(t, weights{"b": 3}, members.spread("StatefulSet/my-cache", "replicas"))
}

func TestOnlyTheApplicationsOwnObjectsAreDeleted(t *testing.T) {
	const stranger = "{apiVersion: v1, kind: ConfigMap, metadata: {name: stranger, namespace: %s}}"
	for namespace, opts := range map[string][]application.Option{"other": nil, "app": {application.Named("mine")}} {
		members := newFleet("a")
		members.follow(t, parse(t, settings("old"), settings("new")), weights{"a": 1}, opts...)
		members["a"]["ConfigMap/stranger"] = parse(t, fmt.Sprintf(stranger, namespace))[0]
		plan := members.follow(t, parse(t, settings("new")), weights{"a": 1}, opts...)
		assert.Equal(t, []string{"ConfigMap/old"}, keys(slices.Concat(plan.Clusters["a"].Delete...)))
		assert.Contains(t, warned(plan, application.WarningForeign), namespace+"/stranger is left alone")
	}
}

func TestACycleIsAppliedTogether(t *testing.T) {
	const scaler = `{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: %s},
  spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: %s}}}`
	plan := newFleet("a").follow(t, parse(t, fmt.Sprintf(scaler, "hen", "egg"), fmt.Sprintf(scaler, "egg", "hen")), weights{"a": 1})
	assert.Len(t, plan.Clusters["a"].Apply, 1)
	assert.Regexp(t, "hen.*egg|egg.*hen", warned(plan, application.WarningCycle))
}

func TestBadInputGivesNoPlan(t *testing.T) {
	const unknown = "{apiVersion: demo.io/v1, kind: Gizmo, metadata: {name: g}, spec: {replicas: 10}}"
	one := parse(t, settings("s"))
	theirs := one[0].DeepCopy()
	theirs.SetAnnotations(map[string]string{application.NameAnnotation: "theirs"})
	for want, input := range map[string]struct {
		objects []object
		weight  int64
		opts    []application.Option
	}{
		"all are zero":                           {objects: one},
		"ConfigMap app/s is given twice":         {slices.Concat(one, one), 1, nil},
		"ConfigMap app/s is observed twice in a": {one, 1, []application.Option{application.Observed("a", one[0], one[0])}},
		`belongs to the application "theirs"`:    {one, 1, []application.Option{application.Named("mine"), application.Observed("a", theirs)}},
		"objects with a kind":                    {one, 1, []application.Option{application.Observed("a", nil)}},
		"has no name":                            {parse(t, job(`""`, 1)), 1, []application.Option{application.Observed("a")}},
		"nil":                                    {[]object{nil}, 1, nil},
		interpreter.PlacementAnnotation:          {parse(t, settings("s"), unknown), 1, nil},
	} {
		plan, err := application.Plan(t.Context(), interpreterOf(t), input.objects, weights{"a": input.weight}, input.opts...)
		require.ErrorContains(t, err, want)
		assert.Nil(t, plan)
	}
}

func TestASharingPlanIsTheSameAndWritesToNoInput(t *testing.T) {
	objects, spread := shop(t), weights{"a": 2, "b": 1}
	copied, err := application.Plan(t.Context(), interpreterOf(t), objects, spread)
	assert.NoError(t, err)
	sharing, err := application.Plan(t.Context(), interpreterOf(t), objects, spread, application.ShareUnchanged())
	assert.NoError(t, err)
	assert.Equal(t, copied, sharing)
	assert.Equal(t, shop(t), objects)
}
