package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// ReplicaRequirements is what each replica of a workload needs.
type ReplicaRequirements struct {
	NodeClaim       *NodeClaim          `json:"nodeClaim,omitempty"`
	ResourceRequest corev1.ResourceList `json:"resourceRequest,omitempty"`
	// Namespace and PriorityClassName serve quota estimation.
	Namespace         string `json:"namespace,omitempty"`
	PriorityClassName string `json:"priorityClassName,omitempty"`
}

// NodeClaim constrains the nodes that a replica may run on.
type NodeClaim struct {
	HardNodeAffinity *corev1.NodeSelector `json:"hardNodeAffinity,omitempty"`
	NodeSelector     map[string]string    `json:"nodeSelector,omitempty"`
	Tolerations      []corev1.Toleration  `json:"tolerations,omitempty"`
}

// Component is one group of like pods in a workload that may have several.
type Component struct {
	// Name must be non-empty, unique and at most 32 characters for Karmada to store it.
	Name                string                        `json:"name"`
	Replicas            int32                         `json:"replicas"`
	ReplicaRequirements *ComponentReplicaRequirements `json:"replicaRequirements,omitempty"`
}

// ComponentReplicaRequirements is what each replica of a component needs.
type ComponentReplicaRequirements struct {
	NodeClaim         *NodeClaim          `json:"nodeClaim,omitempty"`
	ResourceRequest   corev1.ResourceList `json:"resourceRequest,omitempty"`
	PriorityClassName string              `json:"priorityClassName,omitempty"`
}

// ForComponent returns the same requirements as a component's, sharing their
// maps. It returns nil for nil.
func (r *ReplicaRequirements) ForComponent() *ComponentReplicaRequirements {
	if r == nil {
		return nil
	}
	return &ComponentReplicaRequirements{
		NodeClaim:         r.NodeClaim,
		ResourceRequest:   r.ResourceRequest,
		PriorityClassName: r.PriorityClassName,
	}
}

// ResourceHealth is the verdict stored for a member cluster.
type ResourceHealth string

// The verdicts.
const (
	ResourceHealthy   ResourceHealth = "Healthy"
	ResourceUnhealthy ResourceHealth = "Unhealthy"
	ResourceUnknown   ResourceHealth = "Unknown"
)

// AggregatedStatusItem is one member cluster's report on an object.
type AggregatedStatusItem struct {
	ClusterName string `json:"clusterName"`
	// Status is that member's ReflectStatus result.
	Status *runtime.RawExtension `json:"status,omitempty"`
	// Applied is whether the manifest reached the member; AppliedMessage says why not.
	Applied        bool           `json:"applied,omitempty"`
	AppliedMessage string         `json:"appliedMessage,omitempty"`
	Health         ResourceHealth `json:"health,omitempty"`
	// HealthState and HealthMessage are the rest of InterpretHealth's answer. Karmada's items lack them.
	HealthState   string `json:"healthState,omitempty"`
	HealthMessage string `json:"healthMessage,omitempty"`
}

// DependentObjectReference names, or selects, objects that must exist beside their owner.
type DependentObjectReference struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	// Namespace is empty for a cluster-scoped object. It is never defaulted.
	Namespace string `json:"namespace,omitempty"`
	// Name wins over LabelSelector.
	Name          string                `json:"name,omitempty"`
	LabelSelector *metav1.LabelSelector `json:"labelSelector,omitempty"`
}

// RelationType says what an object does with the target of a [Relation].
type RelationType string

// The types of relations.
const (
	// RelationScales leads from an autoscaler to the workload whose count it owns.
	RelationScales RelationType = "Scales"
	// RelationSelects leads to the objects, mostly pods, that have certain labels.
	RelationSelects RelationType = "Selects"
	// RelationCalls leads to a Service that gets requests.
	RelationCalls RelationType = "Calls"
	// RelationProduces leads to an object that an operator makes, such as a certificate's Secret.
	RelationProduces RelationType = "Produces"
	// RelationUses leads to any other object that is referred to, such as a role or a class.
	RelationUses RelationType = "Uses"
)

// Relation says how an object belongs together with others. Unlike a dependency, it makes nothing travel.
type Relation struct {
	DependentObjectReference `json:",inline"`

	Type RelationType `json:"type"`
}

// PodTemplateReference says where an object describes some of its pods, and how to find them once they run.
type PodTemplateReference struct {
	// Component is the name that GetComponents gives these pods, where the kind has that hook.
	Component string `json:"component"`
	// Path is a JSON Pointer into the object. It is empty if these pods have no template.
	Path string `json:"path,omitempty"`
	// SpecOnly is set if Path leads to a pod spec, and not to a template around one.
	SpecOnly bool `json:"specOnly,omitempty"`
	// Images are JSON Pointers to these pods' images outside Path.
	Images []string `json:"images,omitempty"`
	// Selector finds these pods in the object's namespace. It is nil if no labels tell.
	Selector *metav1.LabelSelector `json:"selector,omitempty"`
	// Fields say where the object keeps parts of the template outside Path, over which they win. The keys
	// are labels, annotations, any field of a pod spec, the three fields of its affinity, and spec for all of it.
	Fields map[string]PodField `json:"fields,omitempty"`
	// Requires are strings by JSON Pointer, which are stored before any of Fields is written,
	// such as the name of a list's new item.
	Requires map[string]string `json:"requires,omitempty"`
	// UnnamedImages says whether these pods run an image that the object does not name, such as an operator's
	// default. If no reference of a component says, it does if it has a container without an image, or no image at all.
	UnnamedImages *bool `json:"unnamedImages,omitempty"`
}

// PodField is where an object keeps one field of its pods.
type PodField struct {
	// Path is a JSON Pointer, which need not lead anywhere yet. If it is empty, the field cannot be changed.
	Path string `json:"path,omitempty"`
	// Inherits are JSON Pointers to the values that apply if Path has none, the nearest first.
	Inherits []string `json:"inherits,omitempty"`
	// Merged says that the pods get the entries of all those places, and not only of the first that has any.
	// It is for labels, annotations, nodeSelector and tolerations.
	Merged bool `json:"merged,omitempty"`
	// Reserved are the keys of a map that cannot be changed, because something else overrides them.
	Reserved []string `json:"reserved,omitempty"`
}

// ComponentCount is a new count for one component.
type ComponentCount struct {
	Name     string `json:"name"`
	Replicas int32  `json:"replicas"`
}
