package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// ResourceInterpreterCustomization gives one kind its hooks, as Lua scripts.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:path=resourceinterpretercustomizations,singular=resourceinterpretercustomization,shortName=ric,scope=Cluster,categories={karmada-io}
// +kubebuilder:printcolumn:JSONPath=`.spec.target.apiVersion`,name="TARGET-API-VERSION",type=string
// +kubebuilder:printcolumn:JSONPath=`.spec.target.kind`,name="TARGET-KIND",type=string
// +kubebuilder:printcolumn:JSONPath=`.metadata.creationTimestamp`,name="AGE",type=date
type ResourceInterpreterCustomization struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ResourceInterpreterCustomizationSpec `json:"spec"`
}

// ResourceInterpreterCustomizationSpec pairs a kind with its scripts.
type ResourceInterpreterCustomizationSpec struct {
	Target         CustomizationTarget `json:"target"`
	Customizations CustomizationRules  `json:"customizations"`
}

// CustomizationTarget selects the objects that a customization interprets.
type CustomizationTarget struct {
	// APIVersion is "group/version", or "v1" for the core group. The group or
	// the version may be "*", and the group may be "*.suffix", or "?*" for any but the core group.
	APIVersion string `json:"apiVersion"`
	// Kind is case-sensitive, and may be "*".
	Kind string `json:"kind"`
}

// CustomizationRules holds a script for any of the hooks. Karmada's API
// server keeps the first eight, and drops the others.
type CustomizationRules struct {
	// Retention defines Retain(desired, observed).
	Retention *Script `json:"retention,omitempty"`
	// ReplicaResource defines GetReplicas(obj).
	ReplicaResource *Script `json:"replicaResource,omitempty"`
	// ComponentResource defines GetComponents(obj).
	ComponentResource *Script `json:"componentResource,omitempty"`
	// ReplicaRevision defines ReviseReplica(obj, replicas).
	ReplicaRevision *Script `json:"replicaRevision,omitempty"`
	// StatusReflection defines ReflectStatus(obj).
	StatusReflection *Script `json:"statusReflection,omitempty"`
	// StatusAggregation defines AggregateStatus(obj, statusItems).
	StatusAggregation *Script `json:"statusAggregation,omitempty"`
	// HealthInterpretation defines InterpretHealth(obj).
	HealthInterpretation *Script `json:"healthInterpretation,omitempty"`
	// DependencyInterpretation defines GetDependencies(obj).
	DependencyInterpretation *Script `json:"dependencyInterpretation,omitempty"`

	// Pruning defines Prune(obj).
	Pruning *Script `json:"pruning,omitempty"`
	// PodTemplateInterpretation defines GetPodTemplates(obj).
	PodTemplateInterpretation *Script `json:"podTemplateInterpretation,omitempty"`
	// LifecycleInterpretation defines InterpretLifecycle(obj).
	LifecycleInterpretation *Script `json:"lifecycleInterpretation,omitempty"`
	// Suspension defines Suspend(obj, suspended).
	Suspension *Script `json:"suspension,omitempty"`
	// ComponentRevision defines ReviseComponents(obj, components).
	ComponentRevision *Script `json:"componentRevision,omitempty"`
	// Division defines Divide(part, whole, share, cluster).
	Division *Script `json:"division,omitempty"`
	// PlacementInterpretation defines InterpretPlacement(obj).
	PlacementInterpretation *Script `json:"placementInterpretation,omitempty"`
	// RelationInterpretation defines GetRelations(obj).
	RelationInterpretation *Script `json:"relationInterpretation,omitempty"`
}

// Script is the code of one hook.
type Script struct {
	// LuaScript is Lua 5.1 source. An empty script counts as unset.
	LuaScript string `json:"luaScript"`
}

// Script returns the Lua source for op, or "" if there is none.
func (r *CustomizationRules) Script(op InterpreterOperation) string {
	if field := r.field(op); field != nil && *field != nil {
		return (*field).LuaScript
	}
	return ""
}

// SetScript stores the Lua source for op; "" removes the hook. It does nothing
// for an operation that has no [InterpreterOperation.Field].
func (r *CustomizationRules) SetScript(op InterpreterOperation, source string) {
	switch field := r.field(op); {
	case field == nil:
	case source == "":
		*field = nil
	default:
		*field = &Script{LuaScript: source}
	}
}

func (r *CustomizationRules) field(op InterpreterOperation) **Script {
	switch op {
	case InterpreterOperationRetain:
		return &r.Retention
	case InterpreterOperationInterpretReplica:
		return &r.ReplicaResource
	case InterpreterOperationInterpretComponent:
		return &r.ComponentResource
	case InterpreterOperationReviseReplica:
		return &r.ReplicaRevision
	case InterpreterOperationInterpretStatus:
		return &r.StatusReflection
	case InterpreterOperationAggregateStatus:
		return &r.StatusAggregation
	case InterpreterOperationInterpretHealth:
		return &r.HealthInterpretation
	case InterpreterOperationInterpretDependency:
		return &r.DependencyInterpretation
	case InterpreterOperationPrune:
		return &r.Pruning
	case InterpreterOperationInterpretPodTemplate:
		return &r.PodTemplateInterpretation
	case InterpreterOperationInterpretLifecycle:
		return &r.LifecycleInterpretation
	case InterpreterOperationSuspend:
		return &r.Suspension
	case InterpreterOperationReviseComponents:
		return &r.ComponentRevision
	case InterpreterOperationDivide:
		return &r.Division
	case InterpreterOperationInterpretPlacement:
		return &r.PlacementInterpretation
	case InterpreterOperationInterpretRelation:
		return &r.RelationInterpretation
	case InterpreterOperationAll:
	}
	return nil
}

// ResourceInterpreterCustomizationList is a list of customizations.
//
// +kubebuilder:object:root=true
type ResourceInterpreterCustomizationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ResourceInterpreterCustomization `json:"items"`
}
