package v1alpha1

// InterpreterOperation names a hook.
type InterpreterOperation string

// The operations.
const (
	InterpreterOperationRetain              InterpreterOperation = "Retain"
	InterpreterOperationInterpretReplica    InterpreterOperation = "InterpretReplica"
	InterpreterOperationInterpretComponent  InterpreterOperation = "InterpretComponent"
	InterpreterOperationReviseReplica       InterpreterOperation = "ReviseReplica"
	InterpreterOperationInterpretStatus     InterpreterOperation = "InterpretStatus"
	InterpreterOperationAggregateStatus     InterpreterOperation = "AggregateStatus"
	InterpreterOperationInterpretHealth     InterpreterOperation = "InterpretHealth"
	InterpreterOperationInterpretDependency InterpreterOperation = "InterpretDependency"

	// Karmada knows none of these, so they go only to a webhook whose rule names them.

	InterpreterOperationPrune                InterpreterOperation = "Prune"
	InterpreterOperationInterpretPodTemplate InterpreterOperation = "InterpretPodTemplate"
	InterpreterOperationInterpretLifecycle   InterpreterOperation = "InterpretLifecycle"
	InterpreterOperationSuspend              InterpreterOperation = "Suspend"
	InterpreterOperationReviseComponents     InterpreterOperation = "ReviseComponents"
	InterpreterOperationDivide               InterpreterOperation = "Divide"
	InterpreterOperationInterpretPlacement   InterpreterOperation = "InterpretPlacement"
	InterpreterOperationInterpretRelation    InterpreterOperation = "InterpretRelation"

	// InterpreterOperationAll stands for the eight of [Operations] in a webhook rule.
	InterpreterOperationAll InterpreterOperation = "*"
)

// Operations lists the eight operations that Karmada knows.
func Operations() []InterpreterOperation {
	return []InterpreterOperation{
		InterpreterOperationRetain,
		InterpreterOperationInterpretReplica,
		InterpreterOperationInterpretComponent,
		InterpreterOperationReviseReplica,
		InterpreterOperationInterpretStatus,
		InterpreterOperationAggregateStatus,
		InterpreterOperationInterpretHealth,
		InterpreterOperationInterpretDependency,
	}
}

var scriptNames = map[InterpreterOperation]struct{ field, function string }{
	InterpreterOperationRetain:              {"retention", "Retain"},
	InterpreterOperationInterpretReplica:    {"replicaResource", "GetReplicas"},
	InterpreterOperationInterpretComponent:  {"componentResource", "GetComponents"},
	InterpreterOperationReviseReplica:       {"replicaRevision", "ReviseReplica"},
	InterpreterOperationInterpretStatus:     {"statusReflection", "ReflectStatus"},
	InterpreterOperationAggregateStatus:     {"statusAggregation", "AggregateStatus"},
	InterpreterOperationInterpretHealth:     {"healthInterpretation", "InterpretHealth"},
	InterpreterOperationInterpretDependency: {"dependencyInterpretation", "GetDependencies"},

	InterpreterOperationPrune:                {"pruning", "Prune"},
	InterpreterOperationInterpretPodTemplate: {"podTemplateInterpretation", "GetPodTemplates"},
	InterpreterOperationInterpretLifecycle:   {"lifecycleInterpretation", "InterpretLifecycle"},
	InterpreterOperationSuspend:              {"suspension", "Suspend"},
	InterpreterOperationReviseComponents:     {"componentRevision", "ReviseComponents"},
	InterpreterOperationDivide:               {"division", "Divide"},
	InterpreterOperationInterpretPlacement:   {"placementInterpretation", "InterpretPlacement"},
	InterpreterOperationInterpretRelation:    {"relationInterpretation", "GetRelations"},
}

// Field is the operation's key under spec.customizations, or "" if it has none.
func (op InterpreterOperation) Field() string { return scriptNames[op].field }

// Function is the global Lua function that implements the operation, or "" if none can.
func (op InterpreterOperation) Function() string { return scriptNames[op].function }
