package hub

import (
	"cmp"
	"path"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
)

// Ref names an object on the hub.
type Ref dependency.Ref

// RefOf names an object.
func RefOf(obj *unstructured.Unstructured) Ref { return Ref(dependency.RefOf(obj)) }

// GVK returns the object's kind.
func (r Ref) GVK() schema.GroupVersionKind { return schema.FromAPIVersionAndKind(r.APIVersion, r.Kind) }

func (r Ref) String() string { return r.Kind + " " + path.Join(r.Namespace, r.Name) }

// Compare orders references by namespace, kind and name.
func (r Ref) Compare(other Ref) int {
	return cmp.Or(cmp.Compare(r.Namespace, other.Namespace), cmp.Compare(r.Kind, other.Kind),
		cmp.Compare(r.Name, other.Name), cmp.Compare(r.APIVersion, other.APIVersion))
}

// Key names a binding or a policy. The namespace is empty for a cluster-scoped one.
type Key struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// Binding is a ResourceBinding or a ClusterResourceBinding: where one template goes.
type Binding struct {
	Key    `json:"metadata"`
	Spec   BindingSpec `json:"spec"`
	Status struct {
		AggregatedStatus []v1alpha1.AggregatedStatusItem `json:"aggregatedStatus"`
		AffinityName     string                          `json:"schedulerObservingAffinityName"`
		Conditions       []metav1.Condition              `json:"conditions"`
	} `json:"status"`

	// Policy governs the binding. It is the zero Key for a binding that only
	// carries a dependency, or whose policy is gone: Karmada does not size those.
	Policy Key `json:"-"`
	// Placed is the placement as the policy had it when Karmada last applied that.
	Placed digest `json:"-"`
}

// BindingSpec is what the detector and the scheduler have written.
type BindingSpec struct {
	Resource struct {
		Ref             `json:",inline"`
		UID             string `json:"uid"`
		ResourceVersion string `json:"resourceVersion"`
	} `json:"resource"`
	PropagateDeps       bool       `json:"propagateDeps"`
	Replicas            int32      `json:"replicas"`
	ReplicaRequirements *struct{}  `json:"replicaRequirements"`
	Components          []struct{} `json:"components"`
	Clusters            []Target   `json:"clusters"`
	Placement           Placement  `json:"placement"`
	// RequiredBy has the bindings that send this one's template along as their dependency.
	RequiredBy []struct {
		Key      `json:",inline"`
		Clusters []Target `json:"clusters"`
	} `json:"requiredBy"`
	// Evictions are the clusters that the object is leaving. The scheduler passes them over.
	Evictions []struct {
		From string `json:"fromCluster"`
	} `json:"gracefulEvictionTasks"`
	Failover struct {
		Application *struct {
			PurgeMode string `json:"purgeMode"`
		} `json:"application"`
	} `json:"failover"`
	Suspension struct {
		Scheduling bool `json:"scheduling"`
	} `json:"suspension"`
}

// Target is a cluster with its part of the replicas.
type Target struct {
	Name     string `json:"name"`
	Replicas int32  `json:"replicas"`
}

// Names lists the clusters of some targets.
func Names(targets []Target) (names []string) {
	for _, target := range targets {
		names = append(names, target.Name)
	}
	return names
}

// Template names the object that the binding sends.
func (b *Binding) Template() Ref { return b.Spec.Resource.Ref }

// HasPolicy reports whether an edit of the template makes Karmada write the binding anew.
func (b *Binding) HasPolicy() bool { return b.Policy != Key{} }

// FailsOver reports whether Karmada moves the object out of a cluster where it is unhealthy.
func (b *Binding) FailsOver() bool { return b.Spec.Failover.Application != nil && b.Spec.PropagateDeps }

// Unschedulable says why the scheduler's last try has failed, or "" if it has not.
func (b *Binding) Unschedulable() string {
	scheduled := meta.FindStatusCondition(b.Status.Conditions, "Scheduled")
	if scheduled == nil || scheduled.Status != metav1.ConditionFalse {
		return ""
	}
	return cmp.Or(scheduled.Message, scheduled.Reason)
}

// Holds reports whether the clusters' counts are what the scheduler makes of a total.
func (b *Binding) Holds(total int32) bool {
	if !b.Spec.Placement.Divides() {
		return !slices.ContainsFunc(b.Spec.Clusters, func(target Target) bool { return target.Replicas != total })
	}
	var sum int64
	for _, target := range b.Spec.Clusters {
		sum += int64(target.Replicas)
	}
	return sum == int64(total)
}

// Placement is a policy's rule for choosing clusters and dividing replicas.
type Placement struct {
	ClusterAffinity   Affinity   `json:"clusterAffinity"`
	ClusterAffinities []Affinity `json:"clusterAffinities"`
	SpreadConstraints []struct {
		Field string `json:"spreadByField"`
	} `json:"spreadConstraints"`
	WorkloadAffinity  *struct{} `json:"workloadAffinity"`
	ReplicaScheduling struct {
		Type       string `json:"replicaSchedulingType"`
		Preference string `json:"replicaDivisionPreference"`
		Weights    struct {
			Static []struct {
				TargetCluster Affinity `json:"targetCluster"`
				Weight        int64    `json:"weight"`
			} `json:"staticWeightList"`
			Dynamic string `json:"dynamicWeight"`
		} `json:"weightPreference"`
	} `json:"replicaScheduling"`
}

// Divides reports whether the clusters share the replicas, rather than each running all.
func (p *Placement) Divides() bool { return p.ReplicaScheduling.Type == "Divided" }

// HasStaticWeights reports whether a division does not depend on the clusters' free room.
func (p *Placement) HasStaticWeights() bool {
	return p.ReplicaScheduling.Preference != "Aggregated" && p.ReplicaScheduling.Weights.Dynamic == ""
}

// Spreads reports whether spread constraints choose among the clusters. Static weights overrule them.
func (p *Placement) Spreads() bool {
	return len(p.SpreadConstraints) > 0 && (!p.Divides() || !p.HasStaticWeights())
}

// Affinity selects clusters.
type Affinity struct {
	// Name and Overflow are those of one among several.
	Name     string     `json:"affinityName"`
	Overflow []Affinity `json:"overflowAffinities"`

	ClusterNames  []string              `json:"clusterNames"`
	Exclude       []string              `json:"exclude"`
	LabelSelector *metav1.LabelSelector `json:"labelSelector"`
	FieldSelector *struct{}             `json:"fieldSelector"`
}
