package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// The kinds of this package.
const (
	KindCustomization        = "ResourceInterpreterCustomization"
	KindWebhookConfiguration = "ResourceInterpreterWebhookConfiguration"
	KindContext              = "ResourceInterpreterContext"
)

// GroupVersion is the API group and version of the types in this package.
var GroupVersion = schema.GroupVersion{Group: "config.karmada.io", Version: "v1alpha1"}

// AddToScheme registers the two resources. Do not call it on a scheme that
// holds Karmada's own types: they have the same names.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion,
		&ResourceInterpreterCustomization{}, &ResourceInterpreterCustomizationList{},
		&ResourceInterpreterWebhookConfiguration{}, &ResourceInterpreterWebhookConfigurationList{},
	)
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
