package builtin

import (
	"strings"

	"github.com/kinterpret/kinterpret/interpreter"
)

type health = interpreter.Health

// healthy is a verdict that starts no failover, whatever the state.
func healthy(state interpreter.HealthState, message string) health {
	return health{Healthy: true, State: state, Message: message}
}

func unhealthy(state interpreter.HealthState, message string) health {
	return health{State: state, Message: message}
}

// condition finds the entry of status.conditions with this type and status.
func condition(status field, conditionType, value string) (field, bool) {
	for entry := range status.Get("conditions").Items() {
		if entry.Get("type").Text() == conditionType && entry.Get("status").Text() == value {
			return entry, true
		}
	}
	return field{}, false
}

// because adds to a summary the reason and message found in cause.
func because(summary string, cause field) string {
	parts := []string{summary}
	for _, key := range [...]string{"reason", "message"} {
		if text := cause.Get(key).Text(); text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, ": ")
}
