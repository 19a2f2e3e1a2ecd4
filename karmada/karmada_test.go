package karmada_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
)

// The expected values follow from what Karmada's controllers did with the plain answers; see test/karmada.

const (
	rollout    = "argoproj.io/v1alpha1/Rollout"
	postgres   = "postgresql.cnpg.io/v1/Cluster"
	machine    = "kubevirt.io/v1/VirtualMachine"
	kafka      = "kafka.strimzi.io/v1/Kafka"
	connect    = "kafka.strimzi.io/v1/KafkaConnect"
	collector  = "opentelemetry.io/v1beta1/OpenTelemetryCollector"
	dataNodes  = "cluster.ytsaurus.tech/v1/RemoteDataNodes"
	knative    = "serving.knative.dev/v1/Service"
	deployment = "apps/v1/Deployment"
	jobSet     = "jobset.x-k8s.io/v1alpha2/JobSet"

	pods      = "template: {spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}]}}"
	twoJobs   = "spec: {replicatedJobs: [{name: a, replicas: 3, template: {spec: {" + pods + "}}}, {name: b, template: {spec: {" + pods + "}}}]}"
	withClaim = "template: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}"
	released  = "metadata: {namespace: shop, annotations: {kinterpret/holds-data: 'false'}}, "
	failedRun = "status: {conditions: [{type: Succeeded, status: 'False', reason: Failed}]}"
)

func kindOf(name string) schema.GroupVersionKind {
	slash := strings.LastIndex(name, "/")
	return schema.FromAPIVersionAndKind(name[:slash], name[slash+1:])
}

func object(t *testing.T, kind, fields string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	apiVersion, name := kindOf(kind).ToAPIVersionAndKind()
	require.NoError(t, yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: %s, kind: %s, %s}", apiVersion, name, fields), obj))
	obj.SetNamespace("shop")
	obj.SetName("it")
	return obj
}

// plain has the default sources, the conventions, and the user's script for each hook that it defines.
func plain(t *testing.T, kind, script string) *interpreter.Interpreter {
	own := &v1alpha1.ResourceInterpreterCustomization{}
	own.Name = "own"
	own.Spec.Target.APIVersion, own.Spec.Target.Kind = kindOf(kind).ToAPIVersionAndKind()
	for _, op := range v1alpha1.Operations() {
		if strings.Contains(script, "function "+op.Function()) {
			own.Spec.Customizations.SetScript(op, script)
		}
	}
	in, err := kinterpret.New(kinterpret.WithCustomizations(own), kinterpret.WithFallbacks(derive.Conventions()))
	require.NoError(t, err)
	return in
}

const resizing = "function ReviseReplica(obj, n) obj.spec.instanceCount = n return obj end"

func TestWhatHoldsDataOrHasFinishedDoesNotFailOver(t *testing.T) {
	const notReady = "status: {conditions: [{type: Ready, status: 'False', reason: Failed}]}"
	for name, c := range map[string]struct {
		kind, fields, script string
		stays                bool
	}{
		"a database":                 {kind: postgres, fields: "spec: {instances: 3}", stays: true},
		"a virtual machine":          {kind: machine, fields: "spec: {runStrategy: Always}, " + notReady, stays: true},
		"a failed run":               {kind: "tekton.dev/v1/PipelineRun", fields: failedRun, stays: true},
		"a failed Job":               {kind: "batch/v1/Job", fields: "status: {conditions: [{type: Failed, status: 'True'}]}", stays: true},
		"a gang that has ended":      {kind: "scheduling.volcano.sh/v1beta1/PodGroup", fields: "status: {phase: Completed, failed: 1}", stays: true},
		"claim templates":            {kind: "apps/v1/StatefulSet", fields: "spec: {volumeClaimTemplates: [{}]}", stays: true},
		"a claim that would go too":  {kind: rollout, fields: "spec: {" + withClaim + "}", stays: true},
		"an unknown workload":        {kind: "demo.io/v1/Store", fields: "spec: {replicas: 3}, " + notReady, stays: true},
		"an unknown cloud resource":  {kind: "demo.io/v1/Bucket", fields: notReady, stays: true},
		"a stateless workload":       {kind: rollout, fields: "spec: {" + pods + "}"},
		"a Deployment":               {kind: deployment, fields: "spec: {" + pods + "}"},
		"a run that has not started": {kind: "tekton.dev/v1/PipelineRun", fields: "spec: {}"},
		"a released database":        {kind: postgres, fields: released + "spec: {instances: 3}"},
		"the user's own script":      {kind: postgres, fields: "spec: {instances: 3}", script: "function InterpretHealth() return false end"},
	} {
		t.Run(name, func(t *testing.T) {
			in, obj := plain(t, c.kind, c.script), object(t, c.kind, c.fields)
			want, err := in.InterpretHealth(t.Context(), obj)
			require.NoError(t, err)
			require.False(t, want.Healthy)
			want.Healthy = c.stays
			got, err := karmada.Guard(in).InterpretHealth(t.Context(), obj)
			require.NoError(t, err)
			assert.Equal(t, want, got)
		})
	}
}

func TestOnlyWhatCanBeDividedHasACount(t *testing.T) {
	const minScale = "spec: {template: {metadata: {annotations: {autoscaling.knative.dev/min-scale: '%d'}}}}"
	for name, c := range map[string]struct {
		kind, fields, script string
		// count is 0 for none.
		count   int32
		resizes bool
	}{
		"a stated count":            {kind: rollout, fields: "spec: {replicas: 6, " + pods + "}", count: 6, resizes: true},
		"0 with requirements":       {kind: rollout, fields: "spec: {replicas: 0, " + pods + "}", resizes: true},
		"an absent count":           {kind: "agones.dev/v1/Fleet", fields: "spec: {template: {spec: {" + pods + "}}}"},
		"a mounted claim":           {kind: rollout, fields: "spec: {replicas: 6, " + withClaim + "}"},
		"a floor":                   {kind: knative, fields: fmt.Sprintf(minScale, 3)},
		"a floor of 1":              {kind: knative, fields: fmt.Sprintf(minScale, 1)},
		"a built-in autoscaler":     {kind: collector, fields: "spec: {replicas: 2, autoscaler: {minReplicas: 2, maxReplicas: 9}}"},
		"one on each node":          {kind: collector, fields: "spec: {mode: daemonset}"},
		"what Divide refuses":       {kind: collector, fields: "spec: {replicas: 3, targetAllocator: {enabled: true}}"},
		"data nodes":                {kind: dataNodes, fields: "spec: {instanceCount: 6}"},
		"released data nodes":       {kind: dataNodes, fields: released + "spec: {instanceCount: 6}", count: 6, resizes: true},
		"the user's own resizing":   {kind: dataNodes, fields: "spec: {instanceCount: 6}", script: resizing, count: 6, resizes: true},
		"a bus that a count placed": {kind: "argoproj.io/v1alpha1/EventBus", fields: "spec: {jetstream: {replicas: 3, persistence: {}}}", count: 3},
		"one machine":               {kind: machine, fields: "spec: {runStrategy: Always}", count: 1},
		"what Karmada divides, too": {kind: "apps/v1/StatefulSet", fields: "spec: {replicas: 6, volumeClaimTemplates: [{}]}", count: 6, resizes: true},
	} {
		t.Run(name, func(t *testing.T) {
			guarded, obj := karmada.Guard(plain(t, c.kind, c.script), karmada.Behind(karmada.GuardedRoute)), object(t, c.kind, c.fields)
			count, needs, err := guarded.GetReplicas(t.Context(), obj)
			require.NoError(t, err)
			assert.Equal(t, c.count, count)
			if count == 0 {
				assert.Nil(t, needs, "Karmada would send it nowhere")
			}
			revised, err := guarded.ReviseReplica(t.Context(), obj, 1)
			if !c.resizes && err != nil {
				require.ErrorIs(t, err, interpreter.ErrNoHook)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, c.resizes, !assert.ObjectsAreEqual(obj, revised))
			revised.SetName("other")
			assert.Equal(t, "it", obj.GetName(), "the result shares with the input")
		})
	}
}

func TestHooksThatCanOnlyHarmAreOff(t *testing.T) {
	hubResizes := karmada.WithHub(karmada.Hub{Answers: func(_ schema.GroupVersionKind, op v1alpha1.InterpreterOperation) bool { return op == "ReviseReplica" }})
	for _, c := range []struct {
		kind, script string
		op           v1alpha1.InterpreterOperation
		option       karmada.Option
		want         karmada.GuardName
	}{
		{kind: deployment, op: "InterpretComponent", want: karmada.ResizedComponents},
		{kind: "v1/Pod", op: "InterpretComponent", want: karmada.ResizedComponents},
		{kind: connect, op: "InterpretComponent"},
		{kind: connect, op: "InterpretComponent", script: resizing, want: karmada.ResizedComponents},
		{kind: connect, op: "InterpretComponent", script: "function GetReplicas() return 1 end", want: karmada.ResizedComponents},
		{kind: connect, op: "InterpretComponent", option: hubResizes, want: karmada.ResizedComponents},
		{kind: deployment, op: "InterpretComponent", option: karmada.Without(karmada.ResizedComponents)},
		{kind: machine, op: "InterpretReplica", want: karmada.UndividedReplicas},
		{kind: machine, op: "InterpretReplica", script: "function GetReplicas() return 1 end"},
		{kind: "kubeflow.org/v1/Notebook", op: "InterpretReplica"},
		{kind: "argoproj.io/v1alpha1/Application", op: "AggregateStatus", want: karmada.StatusSubresource},
		{kind: kafka, op: "InterpretDependency"},
	} {
		in := plain(t, c.kind, c.script)
		objection, err := karmada.Objection(t.Context(), in, kindOf(c.kind), c.op, c.option)
		require.NoError(t, err)
		assert.Equal(t, c.want, objection, "%+v", c)
		enabled, err := karmada.Guard(in, c.option).HookEnabled(t.Context(), kindOf(c.kind), c.op)
		require.NoError(t, err)
		assert.Equal(t, c.want == "", enabled, "%+v", c)
	}
}

func TestAWebhookGivesNoComponentsThatMayBeResizedLater(t *testing.T) {
	for kind, c := range map[string]struct {
		fields     string
		components int
	}{
		deployment: {"spec: {replicas: 4}", 0},
		connect:    {"spec: {replicas: 4}", 0},
		jobSet:     {twoJobs, 2},
	} {
		components, err := karmada.Guard(plain(t, kind, ""), karmada.Behind(karmada.PlainRoute)).GetComponents(t.Context(), object(t, kind, c.fields))
		require.NoError(t, err)
		assert.Len(t, components, c.components, kind)
	}
}

// Karmada's scheduler counts no room that the components take up already (generateClustersInfo), and
// admits overflow clusters for them (ClusterAffinity.Filter). Without components it does neither.
func TestWhatHoldsDataHasNoComponents(t *testing.T) {
	for name, c := range map[string]struct {
		kind, fields string
		components   int
	}{
		"a database":           {postgres, "spec: {instances: 3}", 0},
		"a released database":  {postgres, released + "spec: {instances: 3}", 1},
		"a stateless workload": {connect, "spec: {replicas: 4}", 1},
	} {
		components, err := karmada.Guard(plain(t, c.kind, "")).GetComponents(t.Context(), object(t, c.kind, c.fields))
		require.NoError(t, err)
		assert.Len(t, components, c.components, name)
	}
}

func TestAFinishedJobNeedsNoRoom(t *testing.T) {
	const (
		completed = ", status: {conditions: [{type: Completed, status: 'True'}]}"
		failed    = ", status: {conditions: [{type: Failed, status: 'True'}]}"
		ownHook   = `function GetComponents() return {{name = "a", replicas = 3, replicaRequirements = {resourceRequest = {cpu = "1"}}}, {name = "b", replicas = 1}} end`
	)
	for name, c := range map[string]struct {
		fields, script string
		needsRoom      bool
	}{
		"running":             {fields: twoJobs, needsRoom: true},
		"completed":           {fields: twoJobs + completed},
		"failed":              {fields: twoJobs + failed},
		"released":            {fields: released + twoJobs + failed, needsRoom: true},
		"the user's own hook": {fields: twoJobs + failed, script: ownHook, needsRoom: true},
	} {
		components, err := karmada.Guard(plain(t, jobSet, c.script)).GetComponents(t.Context(), object(t, jobSet, c.fields))
		require.NoError(t, err, name)
		require.Len(t, components, 2, name)
		assert.EqualValues(t, 3, components[0].Replicas, name)
		assert.Equal(t, c.needsRoom, components[0].ReplicaRequirements != nil, name)
	}
}

// Karmada would delete a node pool that an earlier answer has sent, and that is now left out.
func TestARouteNeverLeavesOutAWorkloadThatItHasNamed(t *testing.T) {
	in := plain(t, kafka, "")
	obj := object(t, kafka, "spec: {clusterCa: {generateCertificateAuthority: false}}")
	kindsNamed := func(opts ...karmada.Option) (string, error) {
		named, err := karmada.Guard(in, opts...).GetDependencies(t.Context(), obj)
		return fmt.Sprint(named), err
	}
	named, err := kindsNamed()
	require.NoError(t, err)
	assert.Contains(t, named, "Secret")
	assert.NotContains(t, named, "KafkaNodePool")

	for _, route := range []karmada.Route{karmada.GuardedRoute, karmada.PlainRoute} {
		_, err = kindsNamed(karmada.Behind(route))
		assert.ErrorContains(t, err, "kinterpret karmada apply")
		objection, err := karmada.Objection(t.Context(), in, kindOf(kafka), "InterpretDependency", karmada.Behind(route))
		require.NoError(t, err)
		assert.Equal(t, karmada.WorkloadDependencies, objection)
	}

	obj.SetAnnotations(map[string]string{interpreter.HoldsDataAnnotation: "false"})
	named, err = kindsNamed(karmada.Behind(karmada.GuardedRoute))
	require.NoError(t, err)
	assert.Contains(t, named, "KafkaNodePool")
}

// Its claim stays, so a call that failed would fail for ever.
func TestAWorkloadThatOnlySomeObjectsNameIsLeftOut(t *testing.T) {
	const rayJob = "ray.io/v1/RayJob"
	job := object(t, rayJob, "spec: {clusterSelector: {ray.io/cluster: shared}, submitterPodTemplate: {spec: {imagePullSecrets: [{name: pull}]}}}")
	named, err := karmada.Guard(plain(t, rayJob, ""), karmada.Behind(karmada.GuardedRoute)).GetDependencies(t.Context(), job)
	require.NoError(t, err)
	assert.Equal(t, []v1alpha1.DependentObjectReference{{APIVersion: "v1", Kind: "Secret", Namespace: "shop", Name: "pull"}}, named)
}

func TestTheRestOfAnInterpreterIsAsBefore(t *testing.T) {
	var heard []v1alpha1.InterpreterOperation
	in := plain(t, postgres, "").WithObservers(func(_ context.Context, event interpreter.Event) { heard = append(heard, event.Operation) })
	guarded := karmada.Guard(in)

	var trace interpreter.Trace
	_, err := guarded.InterpretHealth(t.Context(), object(t, postgres, "spec: {instances: 3}"), interpreter.WithTrace(&trace))
	require.NoError(t, err)
	assert.Equal(t, "thirdparty", trace.Source)
	assert.Equal(t, []v1alpha1.InterpreterOperation{"InterpretHealth"}, heard)

	parts, err := guarded.Divide(t.Context(), object(t, rollout, "spec: {replicas: 1}"), map[string]int64{"a": 1, "b": 1})
	require.NoError(t, err, "a part with 0 replicas is no stale binding")
	assert.Len(t, parts, 2)
}
