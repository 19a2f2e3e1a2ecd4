package interpreter

// HealthState says in more detail than [Health.Healthy] how an object is doing.
type HealthState string

// The states.
const (
	StateHealthy     HealthState = "Healthy"
	StateProgressing HealthState = "Progressing"
	StateDegraded    HealthState = "Degraded"
	StateSuspended   HealthState = "Suspended"
	StateUnknown     HealthState = "Unknown"
	// StateUnhealthy is the state when a hook says only "no".
	StateUnhealthy HealthState = "Unhealthy"
)

// IsKnown reports whether s is one of the states above.
func (s HealthState) IsKnown() bool {
	switch s {
	case StateHealthy, StateProgressing, StateDegraded, StateSuspended, StateUnknown, StateUnhealthy:
		return true
	default:
		return false
	}
}

// Health is the result of InterpretHealth.
type Health struct {
	// Healthy decides failover: false for long enough evicts the workload. A
	// running or deliberately suspended job is healthy, whatever its State.
	Healthy bool `json:"healthy"`
	// State may be left empty by a hook; it then follows Healthy.
	State   HealthState `json:"state"`
	Message string      `json:"message,omitempty"`
}
