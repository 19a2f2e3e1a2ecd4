package builtin

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kinterpret/kinterpret/interpreter"
)

func appsHooks(status rollout, progress func(object field) health) interpreter.Hooks {
	return interpreter.Hooks{
		ReflectStatus:   read(status.reflect),
		AggregateStatus: status.aggregate,
		GetDependencies: read(templatePods.dependencies),
		InterpretHealth: read(func(object field) health {
			verdict := progress(object)
			generation, observed := object.Get("metadata", "generation").Int(), object.Get("status", "observedGeneration").Int()
			if observed != generation {
				return unhealthy(interpreter.StateProgressing, fmt.Sprintf("the controller has observed generation %d, not %d", observed, generation))
			}
			return verdict
		}),
	}
}

func scalable(hooks interpreter.Hooks) interpreter.Hooks {
	hooks.ReviseReplica = revise("replicas")
	return templatePods.withReplicas(func(object field) int32 { return countOrOne(object.Get("spec", "replicas")) }, hooks)
}

func deploymentHooks() interpreter.Hooks {
	hooks := scalable(appsHooks(newRollout(
		counter{name: "replicas"}, counter{name: "updatedReplicas"}, counter{name: "readyReplicas"},
		counter{name: "availableReplicas"}, counter{name: "unavailableReplicas"},
	), deploymentProgress))
	hooks.Retain = retain(retainDeployment)
	return hooks
}

func replicaSetHooks() interpreter.Hooks {
	return scalable(appsHooks(newRollout(
		counter{name: "replicas", always: true}, counter{name: "readyReplicas"}, counter{name: "availableReplicas"},
	), replicaSetProgress))
}

func statefulSetHooks() interpreter.Hooks {
	hooks := scalable(appsHooks(newRollout(
		counter{name: "replicas", always: true}, counter{name: "readyReplicas"}, counter{name: "currentReplicas"},
		counter{name: "updatedReplicas"}, counter{name: "availableReplicas", always: true},
	), replicaProgress))
	hooks.GetDependencies = read(statefulSetDependencies)
	return hooks
}

func daemonSetHooks() interpreter.Hooks {
	return appsHooks(newRollout(
		counter{name: "currentNumberScheduled", always: true}, counter{name: "numberMisscheduled", always: true},
		counter{name: "desiredNumberScheduled", always: true}, counter{name: "numberReady", always: true},
		counter{name: "updatedNumberScheduled"}, counter{name: "numberAvailable"}, counter{name: "numberUnavailable"},
	), daemonSetProgress)
}

func retainDeployment(draft, observed field) {
	if draft.Get("metadata", "labels", RetainReplicasLabel).Text() != "true" {
		return
	}
	replicas := observed.Get("spec", "replicas")
	if !replicas.Exists() {
		observed.Fail(errors.New("spec.replicas is missing, but label " + RetainReplicasLabel + " asks to keep it"))
	}
	draft.Set(int64(replicas.Int32()), "spec", "replicas")
}

// statefulSetDependencies leaves out the claims that the set makes for itself.
func statefulSetDependencies(object field) []reference {
	own := map[string]bool{}
	for template := range object.Get("spec", "volumeClaimTemplates").Items() {
		own[template.Get("metadata", "name").Text()] = true
	}
	return slices.DeleteFunc(templatePods.dependencies(object), func(one reference) bool {
		return one.Kind == "PersistentVolumeClaim" && own[one.Name]
	})
}

func podProgress(wanted, updated, available int32) health {
	if updated < wanted {
		return unhealthy(interpreter.StateProgressing, fmt.Sprintf("%d of %d pods are updated", updated, wanted))
	}
	message := fmt.Sprintf("%d of %d pods are available", available, updated)
	if available < updated {
		return unhealthy(interpreter.StateProgressing, message)
	}
	return healthy(interpreter.StateHealthy, message)
}

func replicaProgress(object field) health {
	status := object.Get("status")
	return podProgress(object.Get("spec", "replicas").Int32(), status.Get("updatedReplicas").Int32(), status.Get("availableReplicas").Int32())
}

func daemonSetProgress(object field) health {
	status := object.Get("status")
	return podProgress(status.Get("desiredNumberScheduled").Int32(), status.Get("updatedNumberScheduled").Int32(), status.Get("numberAvailable").Int32())
}

func replicaSetProgress(object field) health {
	wanted, status := object.Get("spec", "replicas").Int32(), object.Get("status")
	return degradedBy(status, "ReplicaFailure", "True", podProgress(wanted, wanted, status.Get("availableReplicas").Int32()))
}

func deploymentProgress(object field) health {
	verdict, status := replicaProgress(object), object.Get("status")
	if object.Get("spec", "paused").Bool() {
		verdict.State, verdict.Message = interpreter.StateSuspended, "the rollout is paused; "+verdict.Message
		return verdict
	}
	return degradedBy(status, "Progressing", "False", degradedBy(status, "ReplicaFailure", "True", verdict))
}

// degradedBy turns Progressing into Degraded if a condition says that waiting will not help.
func degradedBy(status field, conditionType, value string, verdict health) health {
	if verdict.State != interpreter.StateProgressing {
		return verdict
	}
	if cause, found := condition(status, conditionType, value); found {
		return unhealthy(interpreter.StateDegraded, because(verdict.Message, cause))
	}
	return verdict
}
