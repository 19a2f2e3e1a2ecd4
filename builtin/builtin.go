// Package builtin holds the Go hooks for Kubernetes' own kinds, and what a
// controller does around hooks for every kind: [Stamp] an outgoing manifest,
// [RetainMetadata] before an update, and [SplitByWeight] a total among clusters.
//
// The hooks read and change only the fields concerned, in the object's JSON
// form, so fields of any Kubernetes version pass through. An ill-typed field
// that a hook reads is an error that names it.
package builtin

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/interpreter"
)

const sourceName = "builtin"

// KnownKinds returns the source for Kubernetes' own kinds, matched by exact group,
// version and kind. It is an [interpreter.KindLister]. Its merged statuses suit
// a hub of Kubernetes 1.31 or later; for an older one see [KnownKindsForHub].
func KnownKinds() interpreter.Source { return listedKinds{} }

// KnownKindsForHub is [KnownKinds] for a hub whose API server has this version,
// such as "1.30" or "v1.30.3-eks-1". Releases differ in which statuses of a Job they accept.
func KnownKindsForHub(hubVersion string) (interpreter.Source, error) {
	parsed, err := version.ParseGeneric(hubVersion)
	if err != nil || parsed.Major() != 1 {
		return nil, fmt.Errorf("hub version %q: want a Kubernetes version such as 1.30 or v1.30.3", hubVersion)
	}
	return listedKinds{before131: parsed.LessThan(version.MajorMinor(1, 31))}, nil
}

// AnyKind returns the source that reflects the whole status of, and prunes,
// an object of any kind. It always answers, so it belongs last.
func AnyKind() interpreter.Source { return anyKind{} }

var jobKind = schema.GroupVersionKind{Group: "batch", Version: "v1", Kind: "Job"}

var hooksByKind = map[schema.GroupVersionKind]interpreter.Hooks{
	jobKind: jobHooks(),

	{Group: "apps", Version: "v1", Kind: "Deployment"}:                           deploymentHooks(),
	{Group: "apps", Version: "v1", Kind: "ReplicaSet"}:                           replicaSetHooks(),
	{Group: "apps", Version: "v1", Kind: "StatefulSet"}:                          statefulSetHooks(),
	{Group: "apps", Version: "v1", Kind: "DaemonSet"}:                            daemonSetHooks(),
	{Group: "batch", Version: "v1", Kind: "CronJob"}:                             cronJobHooks(),
	{Version: "v1", Kind: "ReplicationController"}:                               controllerHooks(),
	{Version: "v1", Kind: "Pod"}:                                                 podHooks(),
	{Version: "v1", Kind: "Service"}:                                             serviceHooks(),
	{Version: "v1", Kind: "ServiceAccount"}:                                      accountHooks(),
	{Version: "v1", Kind: "Secret"}:                                              {Retain: retain(retainSecret)},
	{Version: "v1", Kind: "Namespace"}:                                           namespaceHooks(),
	{Version: "v1", Kind: "PodTemplate"}:                                         {},
	{Version: "v1", Kind: "PersistentVolume"}:                                    volumeHooks(),
	{Version: "v1", Kind: "PersistentVolumeClaim"}:                               claimHooks(),
	{Group: "networking.k8s.io", Version: "v1", Kind: "Ingress"}:                 ingressHooks(),
	{Group: "networking.k8s.io", Version: "v1", Kind: "NetworkPolicy"}:           {GetRelations: relations(policyPods)},
	{Group: "policy", Version: "v1", Kind: "PodDisruptionBudget"}:                disruptionBudgetHooks(),
	{Group: "autoscaling", Version: "v1", Kind: "HorizontalPodAutoscaler"}:       autoscalerV1Hooks(),
	{Group: "autoscaling", Version: "v2", Kind: "HorizontalPodAutoscaler"}:       autoscalerV2Hooks(),
	{Group: "autoscaling", Version: "v2beta1", Kind: "HorizontalPodAutoscaler"}:  autoscalerV2Hooks(),
	{Group: "autoscaling", Version: "v2beta2", Kind: "HorizontalPodAutoscaler"}:  autoscalerV2Hooks(),
	{Group: "multicluster.x-k8s.io", Version: "v1alpha1", Kind: "ServiceImport"}: {GetDependencies: read(serviceImportDependencies)},

	{Group: "rbac.authorization.k8s.io", Version: "v1", Kind: "ClusterRole"}:                       {Retain: retain(retainClusterRole)},
	{Group: "rbac.authorization.k8s.io", Version: "v1", Kind: "ClusterRoleBinding"}:                {GetRelations: relations(bindingRelations)},
	{Group: "rbac.authorization.k8s.io", Version: "v1", Kind: "RoleBinding"}:                       {GetRelations: relations(bindingRelations)},
	{Group: "admissionregistration.k8s.io", Version: "v1", Kind: "MutatingWebhookConfiguration"}:   {Retain: retain(retainWebhooks), GetRelations: relations(webhookServices)},
	{Group: "admissionregistration.k8s.io", Version: "v1", Kind: "ValidatingWebhookConfiguration"}: {Retain: retain(retainWebhooks), GetRelations: relations(webhookServices)},
	{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"}:               definitionHooks(),
	{Group: "apiregistration.k8s.io", Version: "v1", Kind: "APIService"}:                           apiServiceHooks(),
}

// withDefaults adds the hooks that every kind has.
func withDefaults(hooks interpreter.Hooks) interpreter.Hooks {
	hooks.ReadOnly, hooks.Prune = true, prune
	if hooks.ReflectStatus == nil {
		hooks.ReflectStatus = reflectWholeStatus
	}
	return hooks
}

type listedKinds struct {
	// before131 is set for a hub older than Kubernetes 1.31.
	before131 bool
}

func (listedKinds) Name() string { return sourceName }

func (l listedKinds) Hooks(_ context.Context, kind schema.GroupVersionKind) (interpreter.Hooks, error) {
	hooks, listed := hooksByKind[kind]
	if !listed {
		return interpreter.Hooks{}, nil
	}
	if l.before131 && kind == jobKind {
		hooks.AggregateStatus = aggregateJobBefore131
	}
	if hooks.InterpretPlacement == nil {
		hooks.InterpretPlacement = replicated
	}
	return withDefaults(hooks), nil
}

func (listedKinds) Kinds(context.Context) ([]schema.GroupVersionKind, error) {
	return slices.SortedFunc(maps.Keys(hooksByKind), kinds.ByText), nil
}

type anyKind struct{}

func (anyKind) Name() string { return sourceName }

func (anyKind) Hooks(context.Context, schema.GroupVersionKind) (interpreter.Hooks, error) {
	return withDefaults(interpreter.Hooks{}), nil
}
