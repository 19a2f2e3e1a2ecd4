package builtin

import "github.com/kinterpret/kinterpret/interpreter"

func volumeHooks() interpreter.Hooks {
	return interpreter.Hooks{
		Retain:             retain(retainVolume),
		InterpretPlacement: replicatedWithData("deleting a volume can delete its disk"),
		AggregateStatus: aggregate(func(template field, members []member) map[string]any {
			status := statusToChange(template)
			worstPhase(status, members, "Failed", "Pending", "Available", "Bound", "Released")
			return status
		}),
	}
}

func claimHooks() interpreter.Hooks {
	return interpreter.Hooks{
		Retain:             retain(retainClaim),
		AggregateStatus:    aggregate(mergeClaim),
		InterpretHealth:    read(claimHealth),
		InterpretPlacement: replicatedWithData("deleting a claim gives up its volume"),
		GetRelations:       relations(claimClass),
	}
}

func mergeClaim(template field, members []member) map[string]any {
	merged := "Bound"
	if len(members) == 0 {
		merged = "Pending"
	}
	for _, one := range members {
		if phase := one.phase(); phase != "Bound" && merged != "Lost" {
			merged = phase
		}
	}
	status := statusToChange(template)
	status["phase"] = merged
	if merged == "" {
		delete(status, "phase")
	}
	return status
}

func claimHealth(object field) health {
	switch object.Get("status", "phase").Text() {
	case "Bound":
		return healthy(interpreter.StateHealthy, "the claim is bound")
	case "Lost":
		return unhealthy(interpreter.StateDegraded, "the claim has lost its volume")
	default:
		return unhealthy(interpreter.StateProgressing, "the claim is not bound yet")
	}
}
