package v1alpha1

import (
	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ResourceInterpreterWebhookConfiguration says which remote servers interpret which kinds.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:path=resourceinterpreterwebhookconfigurations,singular=resourceinterpreterwebhookconfiguration,scope=Cluster,categories={karmada-io}
type ResourceInterpreterWebhookConfiguration struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Webhooks []ResourceInterpreterWebhook `json:"webhooks"`
}

// ResourceInterpreterWebhook is one server and the calls that go to it.
type ResourceInterpreterWebhook struct {
	// Name is a domain-style name, unique in its configuration.
	Name string `json:"name"`
	// ClientConfig says where the server is and whom to trust.
	ClientConfig admissionregistrationv1.WebhookClientConfig `json:"clientConfig"`
	// Rules select the calls. A webhook without rules is never called.
	Rules []RuleWithOperations `json:"rules,omitempty"`
	// TimeoutSeconds covers all attempts of one call: 1 to 30, and 30 if unset.
	TimeoutSeconds *int32 `json:"timeoutSeconds,omitempty"`
	// InterpreterContextVersions must contain "v1alpha1".
	InterpreterContextVersions []string `json:"interpreterContextVersions"`
}

// RuleWithOperations matches a call whose operation and type are both listed.
type RuleWithOperations struct {
	Operations []InterpreterOperation `json:"operations"`

	Rule `json:",inline"`
}

// Rule matches a type. In each list "*" matches anything; the core group is "".
type Rule struct {
	APIGroups   []string `json:"apiGroups"`
	APIVersions []string `json:"apiVersions"`
	Kinds       []string `json:"kinds"`
}

// ResourceInterpreterWebhookConfigurationList is a list of webhook configurations.
//
// +kubebuilder:object:root=true
type ResourceInterpreterWebhookConfigurationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ResourceInterpreterWebhookConfiguration `json:"items"`
}
