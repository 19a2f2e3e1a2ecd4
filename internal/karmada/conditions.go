package karmada

import "strings"

const (
	// PendingReason marks a merged condition that is Unknown because some members have not reported it.
	PendingReason = "MembersPending"
	// MaxMessageBytes is what a condition's message may hold.
	MaxMessageBytes = 32768
)

// FitMessage cuts the message of a merged condition to what an API server accepts.
func FitMessage(message string) string {
	if len(message) <= MaxMessageBytes {
		return message
	}
	return strings.ToValidUTF8(message[:MaxMessageBytes-len("...")], "") + "..."
}
