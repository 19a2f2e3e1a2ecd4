package builtin

import (
	"slices"

	"github.com/kinterpret/kinterpret/interpreter"
)

func appsHooks(status rollout, progress func(object field) health) interpreter.Hooks {
	return interpreter.Hooks{
		ReflectStatus:   read(status.reflect),
		AggregateStatus: status.aggregate,
		GetDependencies: read(templatePods.dependencies),
		InterpretHealth: read(onceSeen(progress)),
		Retain:          retain(retainPodTemplate),
		GetPodTemplates: templatePods.templates(specSelector),
	}
}

func retainScalable(draft, observed field) {
	retainCount(draft, observed, "replicas")
	retainPodTemplate(draft, observed)
}

func retainStatefulSet(draft, observed field) {
	retainScalable(draft, observed)
	keepAdditions(draft.Get("spec"), observed.Get("spec"), "spec", "volumeClaimTemplates", "serviceName", "podManagementPolicy")
}

func scalable(hooks interpreter.Hooks) interpreter.Hooks {
	hooks.ReviseReplica = revise("replicas")
	hooks.ReviseComponents = reviseComponent(func(draft field, count int32) { setCount(draft, "replicas", count) })
	hooks.Retain = retain(retainScalable)
	hooks.InterpretPlacement = divided
	return templatePods.withReplicas(wantedReplicas, hooks)
}

func wantedReplicas(object field) int32 { return countOrOne(object.Get("spec", "replicas")) }

func deploymentHooks() interpreter.Hooks {
	hooks := scalable(appsHooks(newRollout(
		counter{name: "replicas"}, counter{name: "updatedReplicas"}, counter{name: "readyReplicas"},
		counter{name: "availableReplicas"}, counter{name: "unavailableReplicas"},
	), deploymentProgress))
	hooks.Divide = divide(divideDeployment)
	return hooks
}

func replicaSetHooks() interpreter.Hooks {
	return scalable(appsHooks(newRollout(
		counter{name: "replicas", always: true}, counter{name: "readyReplicas"}, counter{name: "availableReplicas"},
	), replicaSetProgress))
}

// controllerHooks serve ReplicationController, which differs from a ReplicaSet only in its selector.
func controllerHooks() interpreter.Hooks {
	hooks := replicaSetHooks()
	hooks.GetPodTemplates = templatePods.templates(controllerSelector)
	return hooks
}

func statefulSetHooks() interpreter.Hooks {
	hooks := scalable(appsHooks(newRollout(
		counter{name: "replicas", always: true}, counter{name: "readyReplicas"}, counter{name: "currentReplicas"},
		counter{name: "updatedReplicas"}, counter{name: "availableReplicas", always: true},
	), statefulSetProgress))
	hooks.Retain = retain(retainStatefulSet)
	hooks.GetDependencies = read(statefulSetDependencies)
	hooks.Divide = divide(divideStatefulSet)
	hooks.InterpretPlacement = read(statefulSetPlacement)
	return hooks
}

func daemonSetHooks() interpreter.Hooks {
	return appsHooks(newRollout(
		counter{name: "currentNumberScheduled", always: true}, counter{name: "numberMisscheduled", always: true},
		counter{name: "desiredNumberScheduled", always: true}, counter{name: "numberReady", always: true},
		counter{name: "updatedNumberScheduled"}, counter{name: "numberAvailable"}, counter{name: "numberUnavailable"},
	), daemonSetProgress)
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
