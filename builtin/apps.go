package builtin

import (
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

func appsHooks(status rollout, progress func(object field) health) interpreter.Hooks {
	return interpreter.Hooks{
		ReflectStatus:   read(status.reflect),
		AggregateStatus: status.aggregate,
		GetDependencies: read(templatePods.dependencies),
		GetRelations:    relations(templatePods.classes),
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

var replicaFailure = conditionRule{conditionType: "ReplicaFailure", isAny: true}

func deploymentHooks() interpreter.Hooks {
	status := newRollout(
		counter{name: "replicas"}, counter{name: "updatedReplicas"}, counter{name: "readyReplicas"},
		counter{name: "availableReplicas"}, counter{name: "unavailableReplicas"},
	)
	status.conditions = conditionRules{timeKeys: []string{"lastUpdateTime"}, rules: []conditionRule{
		{conditionType: "Available"},
		{conditionType: "Progressing", finalReason: "NewReplicaSetAvailable"},
		replicaFailure,
	}}
	hooks := scalable(appsHooks(status, deploymentProgress))
	hooks.Divide = divide(divideDeployment)
	return hooks
}

func replicaSetHooks() interpreter.Hooks {
	status := newRollout(
		counter{name: "replicas", always: true}, counter{name: "fullyLabeledReplicas"},
		counter{name: "readyReplicas"}, counter{name: "availableReplicas"},
	)
	status.conditions.rules = []conditionRule{replicaFailure}
	return scalable(appsHooks(status, replicaSetProgress))
}

// controllerHooks serve ReplicationController, which differs from a ReplicaSet only in its selector.
func controllerHooks() interpreter.Hooks {
	hooks := replicaSetHooks()
	hooks.GetPodTemplates = templatePods.templates(controllerSelector)
	return hooks
}

func statefulSetHooks() interpreter.Hooks {
	status := newRollout(
		counter{name: "replicas", always: true}, counter{name: "readyReplicas"}, counter{name: "currentReplicas"},
		counter{name: "updatedReplicas"}, counter{name: "availableReplicas", always: true},
	)
	status.reportMore, status.mergeMore = copyRevisions, mergeRevisions
	hooks := scalable(appsHooks(status, statefulSetProgress))
	hooks.Retain = retain(retainStatefulSet)
	hooks.GetDependencies = read(statefulSetDependencies)
	hooks.GetRelations = relations(statefulSetClasses)
	hooks.Divide = divide(divideStatefulSet)
	hooks.InterpretPlacement = read(statefulSetPlacement)
	return hooks
}

func copyRevisions(from field, to map[string]any) {
	for _, key := range [...]string{"currentRevision", "updateRevision"} {
		delete(to, key)
		revision := from.Get(key).Text()
		if revision != "" {
			to[key] = revision
		}
	}
}

// mergeRevisions takes those of a member in mid-rollout, if there is one: without
// a partition, kubectl calls the rollout complete as soon as the two are equal.
func mergeRevisions(members []member, status map[string]any) {
	shown := jsonvalue.Read(nil)
	for _, one := range members {
		current, update := one.status.Get("currentRevision").Text(), one.status.Get("updateRevision").Text()
		if current != update {
			shown = one.status
			break
		}
		if update != "" {
			shown = one.status
		}
	}
	copyRevisions(shown, status)
}

func daemonSetHooks() interpreter.Hooks {
	return appsHooks(newRollout(
		counter{name: "currentNumberScheduled", always: true}, counter{name: "numberMisscheduled", always: true},
		counter{name: "desiredNumberScheduled", always: true}, counter{name: "numberReady", always: true},
		counter{name: "updatedNumberScheduled"}, counter{name: "numberAvailable"}, counter{name: "numberUnavailable"},
	), daemonSetProgress)
}

// statefulSetDependencies leaves out the volumes that are named like a claim template: the set replaces them with claims of its own.
func statefulSetDependencies(object field) []reference {
	var replaced []string
	for template := range object.Get("spec", "volumeClaimTemplates").Items() {
		replaced = append(replaced, template.Get("metadata", "name").Text())
	}
	return templatePods.dependenciesWithout(object, replaced...)
}
