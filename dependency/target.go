package dependency

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// scope is the objects of one kind in one namespace, or in none.
type scope struct {
	kind      schema.GroupKind
	namespace string
}

type identity struct {
	scope
	name string
}

func identify(ref Ref) identity {
	group, _, grouped := strings.Cut(ref.APIVersion, "/")
	if !grouped {
		group = ""
	}
	return identity{scope{schema.GroupKind{Group: group, Kind: ref.Kind}, ref.Namespace}, ref.Name}
}

// target is a checked dependency: ref has a name, or there is a selector.
type target struct {
	ref      Ref
	selector labels.Selector
}

func (x *Index) parse(from Ref, dependencies []v1alpha1.DependentObjectReference) ([]target, error) {
	if err := checkType(from); err != nil {
		return nil, fmt.Errorf("%s: %w", from, err)
	}
	if from.Name == "" {
		return nil, fmt.Errorf("%s: name is missing", strings.TrimSpace(from.String()))
	}
	targets := make([]target, len(dependencies))
	for i, dependency := range dependencies {
		var err error
		if targets[i], err = x.parseTarget(dependency); err != nil {
			return nil, fmt.Errorf("%s: dependencies[%d]: %w", from, i, err)
		}
	}
	return targets, nil
}

func (x *Index) parseTarget(dependency v1alpha1.DependentObjectReference) (target, error) {
	ref := Ref{APIVersion: dependency.APIVersion, Kind: dependency.Kind, Namespace: dependency.Namespace, Name: dependency.Name}
	switch err := checkType(ref); {
	case err != nil:
		return target{}, err
	case ref.Namespace == "" && x.options.Namespaced(identify(ref).kind):
		return target{}, fmt.Errorf("%s: %w", strings.TrimSpace(ref.String()), ErrNoNamespace)
	case ref.Name != "":
		return target{ref: ref}, nil
	case dependency.LabelSelector == nil:
		return target{}, errors.New("it has neither a name nor a labelSelector")
	}
	selector, err := metav1.LabelSelectorAsSelector(dependency.LabelSelector)
	if err != nil {
		return target{}, fmt.Errorf("labelSelector: %w", err)
	}
	return target{ref: ref, selector: selector}, nil
}

func checkType(ref Ref) error {
	if ref.APIVersion == "" || ref.Kind == "" {
		return errors.New("apiVersion or kind is missing")
	}
	_, err := schema.ParseGroupVersion(ref.APIVersion)
	return err
}

var commonNamespacedKinds = map[string][]string{
	"": {
		"ConfigMap", "Endpoints", "LimitRange", "PersistentVolumeClaim", "Pod", "PodTemplate",
		"ReplicationController", "ResourceQuota", "Secret", "Service", "ServiceAccount",
	},
	"apps":                      {"ControllerRevision", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"},
	"autoscaling":               {"HorizontalPodAutoscaler"},
	"batch":                     {"CronJob", "Job"},
	"coordination.k8s.io":       {"Lease"},
	"discovery.k8s.io":          {"EndpointSlice"},
	"networking.k8s.io":         {"Ingress", "NetworkPolicy"},
	"policy":                    {"PodDisruptionBudget"},
	"rbac.authorization.k8s.io": {"Role", "RoleBinding"},
	"resource.k8s.io":           {"ResourceClaim", "ResourceClaimTemplate"},
}

func isCommonNamespacedKind(kind schema.GroupKind) bool {
	return slices.Contains(commonNamespacedKinds[kind.Group], kind.Kind)
}
