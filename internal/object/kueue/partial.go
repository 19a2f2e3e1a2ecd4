package kueue

import "strconv"

// A batch/v1 Job may offer to run with fewer pods. Kueue then writes the count that it has admitted into the spec.
const (
	minParallelism    = prefix + "job-min-parallelism"
	completionsFollow = prefix + "job-completions-equal-parallelism"
)

// admittedCounts returns the fields of a Job's spec that hold Kueue's count, and not the user's.
func admittedCounts(job field) []string {
	annotations := job.Get("metadata", "annotations")
	if !isQueued(job) || !annotations.Get(minParallelism).Exists() || job.Get("spec", "suspend").Bool() {
		return nil
	}
	if MayLowerCompletions(job) {
		return []string{"parallelism", "completions"}
	}
	return []string{"parallelism"}
}

// MayLowerCompletions reports whether a Job lets Kueue admit it with fewer completions.
func MayLowerCompletions(job field) bool {
	annotations := job.Get("metadata", "annotations")
	follows, _ := strconv.ParseBool(annotations.Get(completionsFollow).Text()) // To Kueue, other text is false.
	return follows && annotations.Get(minParallelism).Exists()
}

// RetainPartialAdmission keeps the counts of a Job that may have been admitted in part. Kueue refuses to change them while it runs.
func RetainPartialAdmission(draft, observed field) {
	for _, key := range admittedCounts(observed) {
		count := observed.Get("spec", key)
		if count.Exists() {
			draft.Set(count.Int(), "spec", key)
		}
	}
}

// PrunePartialAdmission gives a Job that Kueue has shrunk the counts that were applied, if there is a record of them.
func PrunePartialAdmission(draft, original field) {
	keys := admittedCounts(original)
	if len(keys) == 0 {
		return
	}
	kueues, applied := writtenByKueue(original), lastApplied(original)
	for _, key := range keys {
		count := applied.Get("spec", key)
		if kueues.Get("spec", key).Exists() && count.Exists() {
			draft.Set(count.Int(), "spec", key)
		}
	}
	// Kueue refuses a new Job whose least count is not below its parallelism.
	annotations := draft.Get("metadata", "annotations")
	if annotations.Get(minParallelism).Text() == strconv.FormatInt(draft.Get("spec", "parallelism").Int(), 10) {
		annotations.Delete(minParallelism)
	}
}
