// Package v1alpha1 holds the wire types of config.karmada.io/v1alpha1 that
// concern interpretation, and the result types of the hooks. They serialize
// exactly as Karmada's do.
//
// +kubebuilder:object:generate=true
// +groupName=config.karmada.io
package v1alpha1
