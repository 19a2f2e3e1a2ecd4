package claims

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// WebhookName is our webhook's within its configuration.
const WebhookName = "interpret.kinterpret.local"

// DefaultTimeoutSeconds is how long Karmada waits for an answer. A script ends after 1 s. While the
// server hangs, each call holds one of Karmada's few workers for this long, and other kinds wait too.
const DefaultTimeoutSeconds = 3

// NewWebhook returns our webhook, without an address or rules.
func NewWebhook() v1alpha1.ResourceInterpreterWebhook {
	return v1alpha1.ResourceInterpreterWebhook{
		Name:                       WebhookName,
		TimeoutSeconds:             new(int32(DefaultTimeoutSeconds)),
		InterpreterContextVersions: []string{v1alpha1.GroupVersion.Version},
	}
}

// NewConfiguration returns a configuration of these webhooks.
func NewConfiguration(name string, webhooks ...v1alpha1.ResourceInterpreterWebhook) *v1alpha1.ResourceInterpreterWebhookConfiguration {
	return &v1alpha1.ResourceInterpreterWebhookConfiguration{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindWebhookConfiguration},
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Webhooks:   webhooks,
	}
}
