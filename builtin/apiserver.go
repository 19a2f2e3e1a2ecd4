package builtin

import (
	"slices"

	"github.com/kinterpret/kinterpret/interpreter"
)

// These kinds make room in an API server for other objects, which are refused until they are ready.

func namespaceHooks() interpreter.Hooks {
	return interpreter.Hooks{
		InterpretHealth:    read(namespaceHealth),
		InterpretPlacement: replicatedWithData("deleting a namespace deletes all that is in it"),
	}
}

func definitionHooks() interpreter.Hooks {
	return interpreter.Hooks{
		Retain:             retain(retainDefinition),
		InterpretHealth:    read(definitionHealth),
		GetRelations:       relations(conversionService),
		InterpretPlacement: replicatedWithData("deleting a CRD deletes all objects of its kind"),
	}
}

func apiServiceHooks() interpreter.Hooks {
	return interpreter.Hooks{Retain: retain(retainAPIService), InterpretHealth: read(apiServiceHealth), GetRelations: relations(aggregatedService)}
}

func namespaceHealth(object field) health {
	status := object.Get("status")
	switch status.Get("phase").Text() {
	case "Active":
		return healthy(interpreter.StateHealthy, "the namespace is active")
	case "Terminating":
		return unhealthy(interpreter.StateProgressing, namespaceDeletion(status))
	default:
		return unhealthy(interpreter.StateProgressing, notSeen)
	}
}

// namespaceDeletion says what holds a deletion up, as each condition of a namespace that is True does.
func namespaceDeletion(status field) string {
	const summary = "the namespace is being deleted"
	for entry := range status.Get("conditions").Items() {
		if entry.Get("status").Text() == "True" {
			return because(summary, entry)
		}
	}
	return summary
}

func definitionHealth(object field) health {
	status := object.Get("status")
	deletion, isTerminating := condition(status, "Terminating", "True")
	conflict, hasConflict := condition(status, "NamesAccepted", "False")
	_, isEstablished := condition(status, "Established", "True")
	delay, isDelayed := condition(status, "Established", "False")
	switch {
	case isTerminating:
		return unhealthy(interpreter.StateProgressing, because("the CRD is being deleted", deletion))
	case hasConflict && isEstablished:
		return healthy(interpreter.StateDegraded, because("the kind is served only under its earlier names", conflict))
	case hasConflict:
		return unhealthy(interpreter.StateDegraded, because("the names are not accepted", conflict))
	case isEstablished:
		return healthy(interpreter.StateHealthy, "the kind is served")
	case isDelayed && delay.Get("reason").Text() == "InvalidCABundle":
		return unhealthy(interpreter.StateDegraded, because("the kind is not served", delay))
	default:
		return unhealthy(interpreter.StateProgressing, "the kind is not served yet")
	}
}

// awaitedBackend holds the reasons that every new APIService has until its pods are ready.
var awaitedBackend = []string{"ServiceNotFound", "EndpointsNotFound", "MissingEndpoints"}

func apiServiceHealth(object field) health {
	available, isReported := conditionOfType(object.Get("status"), "Available")
	switch {
	case !isReported:
		return unhealthy(interpreter.StateProgressing, notSeen)
	case available.Get("status").Text() == "True":
		return healthy(interpreter.StateHealthy, "the API is available")
	case available.Get("status").Text() != "False":
		return unhealthy(interpreter.StateUnknown, because("the API could not be checked", available))
	case slices.Contains(awaitedBackend, available.Get("reason").Text()):
		return unhealthy(interpreter.StateProgressing, because("the API has no backend", available))
	default:
		return unhealthy(interpreter.StateDegraded, because("the API is not available", available))
	}
}
