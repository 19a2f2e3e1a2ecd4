// Package karmada holds what must agree with Karmada itself: the fields that it
// puts in reports, its rule for when a member has caught up with the hub, and
// what its own hooks can do.
package karmada

// The fields of a reflected status that hold a member's [Generations].
const (
	GenerationField         = "generation"
	TemplateGenerationField = "resourceTemplateGeneration"
	ObservedGenerationField = "observedGeneration"
)

// TemplateUIDField holds the [stamp.UIDAnnotation] in a reflected status. Karmada's own hooks pass over it.
const TemplateUIDField = "resourceTemplateUID"
