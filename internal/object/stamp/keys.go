// Package stamp has what a hub writes on its copies about their template. The keys are Karmada's, so that either can read the other's.
package stamp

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

// MembersScale reports whether a template with this value of [RetainReplicasLabel] leaves its counts to the members.
func MembersScale(label string) bool { return label == "true" }
