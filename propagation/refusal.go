package propagation

import (
	"errors"
	"regexp"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// An API server has no code for a field that may not change, and each kind words it in its own way.
var immutability = regexp.MustCompile(`(?i)immutable|(may not|must not|cannot|can not|can't) (be )?(change|update|modif)|` +
	`updates to .* are forbidden|is not allowed to be (changed|updated)`)

// NeedsRecreation reports whether a member has refused an apply because it changes a field that may not change,
// such as a Deployment's selector. No later apply can mend that: the copy has to be deleted first.
// Before you delete one, ask InterpretPlacement whether it holds data, and InterpretLifecycle whether it would run again.
func NeedsRecreation(err error) bool {
	var refusal apierrors.APIStatus
	if !errors.As(err, &refusal) {
		return false
	}
	// An operator's admission webhook chooses its own code.
	isJudgement := apierrors.IsInvalid(err) || apierrors.IsForbidden(err) || apierrors.IsBadRequest(err)
	status := refusal.Status()
	if status.Details == nil || len(status.Details.Causes) == 0 {
		return isJudgement && saysImmutable(status.Message)
	}
	for _, cause := range status.Details.Causes {
		if isJudgement && saysImmutable(cause.Message) {
			return true
		}
	}
	return false
}

// misleading are the names and values that a message quotes, and the words for a missing permission.
var misleading = regexp.MustCompile(`"(\\.|[^"\\])*"|cannot \w+ resource`)

func saysImmutable(message string) bool {
	return immutability.MatchString(misleading.ReplaceAllString(message, ""))
}
