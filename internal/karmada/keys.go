// Package karmada holds what must agree with Karmada itself: the keys that it
// puts on objects, its rule for when a member has caught up with the hub, and
// what its own hooks can do.
package karmada

// The annotations and labels on objects.
const (
	// GenerationAnnotation holds the generation of the template that a member's object was made from.
	GenerationAnnotation = "resourcetemplate.karmada.io/generation"
	// UIDAnnotation holds the uid of that template.
	UIDAnnotation = "resourcetemplate.karmada.io/uid"
	// ManagedLabelsAnnotation lists the keys of the labels last propagated.
	ManagedLabelsAnnotation = "resourcetemplate.karmada.io/managed-labels"
	// ManagedAnnotationsAnnotation lists the keys of the annotations last propagated.
	ManagedAnnotationsAnnotation = "resourcetemplate.karmada.io/managed-annotations"
	// RetainReplicasLabel, set to "true", lets each member keep its own replica count.
	RetainReplicasLabel = "resourcetemplate.karmada.io/retain-replicas"
)

// The fields of a reflected status that hold a member's [Generations].
const (
	GenerationField         = "generation"
	TemplateGenerationField = "resourceTemplateGeneration"
	ObservedGenerationField = "observedGeneration"
)

// TemplateUIDField holds the [UIDAnnotation] in a reflected status. Karmada's own hooks pass over it.
const TemplateUIDField = "resourceTemplateUID"

// MembersScale reports whether a template with this value of [RetainReplicasLabel] leaves its counts to the members.
func MembersScale(label string) bool { return label == "true" }
