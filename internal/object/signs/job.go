package signs

import (
	"regexp"
	"slices"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

var (
	jobNoun = regexp.MustCompile(`(Job|Run|Workflow|Backup|Restore|Experiment|Build)$`)
	// A CronJob or a ScheduledBackup makes jobs, and never ends itself.
	repeater  = regexp.MustCompile(`(Cron|Scheduled|Scaled|Periodic|Recurring)([^a-z]|$)`)
	jobFields = []string{"backoffLimit", "completions", "ttlSecondsAfterFinished", "runPolicy", "replicatedJobs"}
)

// IsJob reports whether objects of a kind run to an end, by its name or the fields of its spec.
func IsJob(kind string, specHas func(field string) bool) bool {
	if repeater.MatchString(kind) || specHas("schedule") || specHas("schedules") {
		return false
	}
	return jobNoun.MatchString(kind) || slices.ContainsFunc(jobFields, specHas)
}

// IsJobSpec is [IsJob] for the spec of one object.
func IsJobSpec(kind string, spec jsonvalue.Field) bool {
	return IsJob(kind, func(field string) bool { return spec.Get(field).Exists() })
}
