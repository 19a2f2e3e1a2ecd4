package karmada

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

type hooks = []v1alpha1.InterpreterOperation

const (
	retain     = v1alpha1.InterpreterOperationRetain
	count      = v1alpha1.InterpreterOperationInterpretReplica
	components = v1alpha1.InterpreterOperationInterpretComponent
	revise     = v1alpha1.InterpreterOperationReviseReplica
	reflection = v1alpha1.InterpreterOperationInterpretStatus
	merge      = v1alpha1.InterpreterOperationAggregateStatus
	health     = v1alpha1.InterpreterOperationInterpretHealth
	needs      = v1alpha1.InterpreterOperationInterpretDependency
)

// ownKinds are kinds for which Karmada has hooks of its own.
type ownKinds struct {
	apiVersion string
	kinds      []string
	hooks      hooks
	// sizedSince is the first minor release with InterpretReplica and ReviseReplica, if the oldest lacks them.
	sizedSince uint
}

// ownHooks is what HookEnabled says in Karmada at commit f8fdd02. Every kind has InterpretStatus.
var ownHooks = []ownKinds{
	{apiVersion: "apps/v1", kinds: []string{"Deployment"}, hooks: hooks{retain, count, revise, merge, health, needs}},
	{apiVersion: "apps/v1", kinds: []string{"StatefulSet"}, hooks: hooks{count, revise, merge, health, needs}},
	{apiVersion: "apps/v1", kinds: []string{"ReplicaSet"}, hooks: hooks{count, revise, merge, health, needs}, sizedSince: 16},
	{apiVersion: "apps/v1", kinds: []string{"DaemonSet"}, hooks: hooks{merge, health, needs}},
	{apiVersion: "batch/v1", kinds: []string{"Job"}, hooks: hooks{retain, count, revise, merge, needs}},
	{apiVersion: "batch/v1", kinds: []string{"CronJob"}, hooks: hooks{merge, needs}},
	{apiVersion: "v1", kinds: []string{"Pod"}, hooks: hooks{retain, count, merge, health, needs}},
	{apiVersion: "v1", kinds: []string{"PersistentVolume"}, hooks: hooks{retain, merge}},
	{apiVersion: "v1", kinds: []string{"PersistentVolumeClaim", "Service"}, hooks: hooks{retain, merge, health}},
	{apiVersion: "v1", kinds: []string{"Secret", "ServiceAccount"}, hooks: hooks{retain}},
	{apiVersion: "autoscaling/v2", kinds: []string{"HorizontalPodAutoscaler"}, hooks: hooks{merge}},
	{apiVersion: "networking.k8s.io/v1", kinds: []string{"Ingress"}, hooks: hooks{merge, health, needs}},
	{apiVersion: "policy/v1", kinds: []string{"PodDisruptionBudget"}, hooks: hooks{merge, health}},
	{apiVersion: "multicluster.x-k8s.io/v1alpha1", kinds: []string{"ServiceImport"}, hooks: hooks{needs}},

	{apiVersion: "apps.kruise.io/v1alpha1", kinds: []string{"AdvancedCronJob"}, hooks: hooks{merge, needs}},
	{apiVersion: "apps.kruise.io/v1alpha1", kinds: []string{"BroadcastJob"}, hooks: hooks{retain, count, revise, merge, health, needs}},
	{apiVersion: "apps.kruise.io/v1alpha1", kinds: []string{"CloneSet"}, hooks: hooks{count, revise, merge, health, needs}},
	{apiVersion: "apps.kruise.io/v1alpha1", kinds: []string{"DaemonSet"}, hooks: hooks{merge, health, needs}},
	{apiVersion: "apps.kruise.io/v1alpha1", kinds: []string{"SidecarSet"}, hooks: hooks{retain, count, merge, health, needs}},
	{apiVersion: "apps.kruise.io/v1alpha1", kinds: []string{"UnitedDeployment"}, hooks: hooks{count, revise, merge, health, needs}, sizedSince: 15},
	{apiVersion: "apps.kruise.io/v1beta1", kinds: []string{"StatefulSet"}, hooks: hooks{count, revise, merge, health, needs}},
	{apiVersion: "argoproj.io/v1alpha1", kinds: []string{"Workflow"}, hooks: hooks{retain, count, revise, health, needs}},
	{apiVersion: "batch.volcano.sh/v1alpha1", kinds: []string{"Job"}, hooks: hooks{components, merge, health}},
	{apiVersion: "flink.apache.org/v1beta1", kinds: []string{"FlinkDeployment"}, hooks: hooks{count, components, merge, health}},
	{apiVersion: "helm.toolkit.fluxcd.io/v2beta1", kinds: []string{"HelmRelease"}, hooks: hooks{retain, merge, health, needs}},
	{apiVersion: "kubeflow.org/v1", kinds: []string{"Notebook"}, hooks: hooks{count, merge, health}},
	{apiVersion: "kubeflow.org/v1", kinds: []string{"PyTorchJob", "TFJob"}, hooks: hooks{components, merge, health, needs}},
	{apiVersion: "kubeflow.org/v2beta1", kinds: []string{"MPIJob"}, hooks: hooks{components, merge, health}},
	{apiVersion: "kustomize.toolkit.fluxcd.io/v1", kinds: []string{"Kustomization"}, hooks: hooks{retain, merge, health, needs}},
	{apiVersion: "kyverno.io/v1", kinds: []string{"ClusterPolicy", "Policy"}, hooks: hooks{merge, health}},
	{apiVersion: "ray.io/v1", kinds: []string{"RayCluster"}, hooks: hooks{components, merge, health}},
	{apiVersion: "ray.io/v1", kinds: []string{"RayJob"}, hooks: hooks{components, merge, health, needs}},
	{apiVersion: "ray.io/v1", kinds: []string{"RayService"}, hooks: hooks{count, revise, merge, health, needs}, sizedSince: 17},
	{apiVersion: "source.toolkit.fluxcd.io/v1", kinds: []string{"GitRepository"}, hooks: hooks{retain, merge, health, needs}},
	{apiVersion: "source.toolkit.fluxcd.io/v1beta2", kinds: []string{"Bucket", "HelmChart", "HelmRepository", "OCIRepository"}, hooks: hooks{retain, merge, health, needs}},
	{apiVersion: "sparkoperator.k8s.io/v1beta2", kinds: []string{"SparkApplication"}, hooks: hooks{components, merge, health}},
}

var ownHooksByKind = func() map[schema.GroupVersionKind]ownKinds {
	byKind := map[schema.GroupVersionKind]ownKinds{}
	for _, own := range ownHooks {
		for _, kind := range own.kinds {
			byKind[schema.FromAPIVersionAndKind(own.apiVersion, kind)] = own
		}
	}
	return byKind
}()

// MayAnswer reports whether Karmada has a hook of its own. That is exact for InterpretReplica and
// ReviseReplica. For the other hooks, an older release is taken to have those of the latest.
func (r Release) MayAnswer(kind schema.GroupVersionKind, op v1alpha1.InterpreterOperation) bool {
	own, isKnown := ownHooksByKind[kind]
	isOfSize := op == count || op == revise
	if !isKnown || (isOfSize && !r.isFrom(own.sizedSince, 0)) {
		return false
	}
	return op == reflection || slices.Contains(own.hooks, op)
}

// Resizes reports whether Karmada's own hooks for kind include ReviseReplica.
func (r Release) Resizes(kind schema.GroupVersionKind) bool { return r.MayAnswer(kind, revise) }

// Kinds returns, in no order, those for which Karmada has hooks of its own.
func Kinds() []schema.GroupVersionKind { return slices.Collect(maps.Keys(ownHooksByKind)) }

// ResizedKinds returns, in no order, the kinds that the release [Release.Resizes].
func (r Release) ResizedKinds() (resized []schema.GroupVersionKind) {
	for _, kind := range Kinds() {
		if r.Resizes(kind) {
			resized = append(resized, kind)
		}
	}
	return resized
}
