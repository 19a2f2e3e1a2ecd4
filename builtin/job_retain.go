package builtin

import (
	"maps"
	"slices"
)

// The labels that an API server gives a Job's pods, unless it has a manual selector.
var (
	jobUIDLabels       = []string{"controller-uid", "batch.kubernetes.io/controller-uid"}
	generatedJobLabels = slices.Concat(jobUIDLabels, []string{"job-name", "batch.kubernetes.io/job-name"})
)

// schedulingDirectives are the fields of a Job's pods that may change until it first runs.
var schedulingDirectives = []string{"affinity", "nodeSelector", "schedulingGates", "tolerations"}

// retainJob keeps what the member's API server and admission added to the immutable fields.
func retainJob(draft, observed field) {
	retainCount(draft, observed, "parallelism")
	keepObject(draft, observed, "spec", "selector", "matchLabels")
	keepAdditions(draft.Get("spec"), observed.Get("spec"), "spec",
		"completions", "completionMode", "podFailurePolicy", "successPolicy", "backoffLimitPerIndex", "managedBy")
	// A failure policy allows only one value here, and the hub's default is another.
	if draft.Get("spec", "podFailurePolicy").Exists() && draft.Get("spec", "podReplacementPolicy").Exists() {
		keepText(draft, observed, "spec", "podReplacementPolicy")
	}

	ours, theirs := draft.Get("spec", "template"), observed.Get("spec", "template")
	keys := slices.Sorted(maps.Keys(theirs.Get("spec").Object()))
	if observed.Get("spec", "suspend").Bool() && !observed.Get("status", "startTime").Exists() {
		hub := setByHub(observed).Get("spec", "template")
		keys = slices.DeleteFunc(keys, func(key string) bool {
			return slices.Contains(schedulingDirectives, key) && hub.Get("spec", key).Exists()
		})
		keepMembersEntries(draft, observed, hub.Get("metadata", "labels"), "labels")
		keepMembersEntries(draft, observed, hub.Get("metadata", "annotations"), "annotations")
	} else {
		keepObject(draft, observed, "spec", "template", "metadata", "labels")
		if relate(ours.Get("metadata").Object(), theirs.Get("metadata").Object(), "metadata", "annotations") == extended {
			keepObject(draft, observed, "spec", "template", "metadata", "annotations")
		}
	}
	keepAdditions(ours.Get("spec"), theirs.Get("spec"), "spec", keys...)
	retainJobAdmission(draft, observed)
}

// keepMembersEntries merges the labels or annotations of a Job's pods while the hub may still change its own.
func keepMembersEntries(draft, observed, hubs field, name string) {
	theirs := observed.Get("spec", "template", "metadata", name)
	for _, key := range slices.Sorted(maps.Keys(theirs.Object())) {
		path := []string{"spec", "template", "metadata", name, key}
		isHubs := draft.Get(path...).Exists() || hubs.Get(key).Exists()
		if !isHubs || slices.Contains(generatedJobLabels, key) {
			draft.Set(theirs.Get(key).Text(), path...)
		}
	}
}
