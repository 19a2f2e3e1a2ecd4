package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
)

// ResourceInterpreterContext is the body of a webhook's request and of its reply.
//
// +kubebuilder:object:root=true
type ResourceInterpreterContext struct {
	metav1.TypeMeta `json:",inline"`

	Request  *ResourceInterpreterRequest  `json:"request,omitempty"`
	Response *ResourceInterpreterResponse `json:"response,omitempty"`
}

// ResourceInterpreterRequest asks a webhook to run one hook.
type ResourceInterpreterRequest struct {
	UID       types.UID               `json:"uid"`
	Kind      metav1.GroupVersionKind `json:"kind"`
	Name      string                  `json:"name"`
	Namespace string                  `json:"namespace,omitempty"`
	Operation InterpreterOperation    `json:"operation"`
	// Object is, for Retain, the desired object.
	Object runtime.RawExtension `json:"object"`
	// ObservedObject is sent for Retain only.
	ObservedObject *runtime.RawExtension `json:"observedObject,omitempty"`
	// DesiredReplicas is the target of ReviseReplica, and otherwise 0.
	DesiredReplicas  *int32                 `json:"replicas,omitempty"`
	AggregatedStatus []AggregatedStatusItem `json:"aggregatedStatus,omitempty"`

	// RemoveJobTTL asks Prune to drop a job's time to live.
	RemoveJobTTL bool `json:"removeJobTTL,omitempty"`
	// Suspend is sent for Suspend only: false resumes.
	Suspend *bool `json:"suspend,omitempty"`
	// Components are the targets of ReviseComponents.
	Components []ComponentCount `json:"components,omitempty"`
	// Whole, Weights, Cluster and TieKey are sent for Divide only. Object is then
	// the part for Cluster. TieKey is empty unless the caller has named one.
	Whole   *runtime.RawExtension `json:"whole,omitempty"`
	Weights map[string]int64      `json:"weights,omitempty"`
	Cluster string                `json:"cluster,omitempty"`
	TieKey  string                `json:"tieKey,omitempty"`
}

// ResourceInterpreterResponse is a webhook's answer.
type ResourceInterpreterResponse struct {
	// UID repeats the request's.
	UID        types.UID `json:"uid"`
	Successful bool      `json:"successful"`
	// Status says why a call was not successful.
	Status *RequestStatus `json:"status,omitempty"`
	// Patch is the RFC 6902 change to the request's object, from a hook that returns an object.
	Patch               []byte                     `json:"patch,omitempty"`
	PatchType           *PatchType                 `json:"patchType,omitempty"`
	ReplicaRequirements *ReplicaRequirements       `json:"replicaRequirements,omitempty"`
	Replicas            *int32                     `json:"replicas,omitempty"`
	Components          []Component                `json:"components,omitempty"`
	Dependencies        []DependentObjectReference `json:"dependencies,omitempty"`
	RawStatus           *runtime.RawExtension      `json:"rawStatus,omitempty"`
	Healthy             *bool                      `json:"healthy,omitempty"`

	PodTemplates []PodTemplateReference `json:"podTemplates,omitempty"`
	// Phase and Message answer InterpretLifecycle.
	Phase   string `json:"phase,omitempty"`
	Message string `json:"message,omitempty"`
	// LeftOut answers Divide, in place of a patch, for a cluster that gets nothing.
	LeftOut bool `json:"leftOut,omitempty"`
	// Mode, HoldsData and Reason answer InterpretPlacement.
	Mode      string `json:"mode,omitempty"`
	HoldsData bool   `json:"holdsData,omitempty"`
	Reason    string `json:"reason,omitempty"`

	Relations []Relation `json:"relations,omitempty"`
}

// RequestStatus is an HTTP-style code and a reason.
type RequestStatus struct {
	Message string `json:"message,omitempty"`
	Code    int32  `json:"code,omitempty"`
}

// PatchType is the format of a reply's patch.
type PatchType string

// PatchTypeJSONPatch is the only format.
const PatchTypeJSONPatch PatchType = "JSONPatch"
