package builtin

import "github.com/kinterpret/kinterpret/interpreter"

func prunePod(draft field, request interpreter.Request) {
	prunePodAdmission(draft, request)
	spec, asked := draft.Get("spec"), askedFor(draft, request)
	// Admission works these out from its own classes and refuses other values. No new pod may have ephemeral containers.
	spec.Delete("priority", "preemptionPolicy", "overhead", "ephemeralContainers")
	if !asked.Get("spec", "nodeName").Exists() {
		spec.Delete("nodeName")
		draft.Get("metadata", "annotations").Delete("kubernetes.io/config.mirror")
	}
	dropUnasked(draft, asked, inSpec, "priorityClassName", "imagePullSecrets", "nodeSelector")
	dropUnasked(draft, asked, []string{"metadata", "labels"}, "topology.kubernetes.io/region", "topology.kubernetes.io/zone")

	labels := draft.Get("metadata", "labels")
	for _, name := range [...]string{"podAffinity", "podAntiAffinity"} {
		for term := range spec.Get("affinity", name, "requiredDuringSchedulingIgnoredDuringExecution").Items() {
			unmergeLabelKeys(term, labels)
		}
		for weighted := range spec.Get("affinity", name, "preferredDuringSchedulingIgnoredDuringExecution").Items() {
			unmergeLabelKeys(weighted.Get("podAffinityTerm"), labels)
		}
	}
	for constraint := range spec.Get("topologySpreadConstraints").Items() {
		unmergeLabelKeys(constraint, labels)
	}
}

// unmergeLabelKeys removes the expressions that an API server made from a term's
// matchLabelKeys and mismatchLabelKeys. The next one makes them again, and refuses a key that it then finds twice.
func unmergeLabelKeys(term, labels field) {
	operators := map[string]string{}
	for key := range term.Get("matchLabelKeys").Items() {
		operators[key.Text()] = "In"
	}
	for key := range term.Get("mismatchLabelKeys").Items() {
		operators[key.Text()] = "NotIn"
	}
	expressions := term.Get("labelSelector", "matchExpressions")
	var kept []any
	for expression := range expressions.Items() {
		key := expression.Get("key").Text()
		operator, listed := operators[key]
		merged := listed && expression.Get("operator").Text() == operator &&
			meansSame(expression.Get("values").List(), []any{labels.Get(key).Text()})
		if !merged {
			kept = append(kept, expression.Value())
		}
	}
	if len(kept) < len(expressions.List()) {
		putList(term.Get("labelSelector"), "matchExpressions", kept)
	}
}
