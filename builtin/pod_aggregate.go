package builtin

import (
	"cmp"
	"slices"
)

func mergePod(template field, members []member) map[string]any {
	if members == nil {
		return nil
	}
	status := map[string]any{}
	// The hub's API server has set it, and puts it back if it is left out.
	class := template.Get("status", "qosClass").Text()
	if class != "" {
		status["qosClass"] = class
	}
	worstPhase(status, members, "Failed", "Pending", "Running", "Succeeded")
	putConditions(status, podConditions(template, status["phase"] == "Succeeded").merge(template.Get("status"), members))
	for _, list := range [...]struct{ spec, status string }{{"initContainers", "initContainerStatuses"}, {"containers", "containerStatuses"}} {
		restarts := restartRules{pod: template.Get("spec"), containers: byName(template.Get("spec", list.spec))}
		var reported []field
		for _, one := range members {
			for container := range one.status.Get(list.status).Items() {
				if !restarts.wouldStick(container) {
					reported = append(reported, container)
				}
			}
		}
		if merged := mergeContainers(reported, template.Get("status", list.status), restarts); len(merged) > 0 {
			status[list.status] = merged
		}
	}
	return status
}

// podConditions are Kubernetes' own, and those of the template's readiness gates.
func podConditions(template field, allSucceeded bool) (conditions conditionRules) {
	types := []string{"PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled"}
	for gate := range template.Get("spec", "readinessGates").Items() {
		conditionType := gate.Get("conditionType").Text()
		if !slices.Contains(types, conditionType) {
			types = append(types, conditionType)
		}
	}
	// A pod that has succeeded is no longer ready, which is no fault of those that still run.
	isDoneEarly := func(status field) bool { return !allSucceeded && status.Get("phase").Text() == "Succeeded" }
	for _, conditionType := range types {
		conditions.rules = append(conditions.rules, conditionRule{conditionType: conditionType, abstains: isDoneEarly})
	}
	conditions.rules = append(conditions.rules, conditionRule{conditionType: "DisruptionTarget", isAny: true})
	return conditions
}

// restartRules say which of a template's containers may run again after they end.
type restartRules struct {
	pod        field
	containers map[string]field
}

// endedForGood reports whether a container's status is one that it may never leave.
func (r restartRules) endedForGood(container field) bool {
	ended, policy := container.Get("state", "terminated"), r.pod.Get("restartPolicy").Text()
	if spec := r.containers[container.Get("name").Text()]; spec.Exists() {
		policy = cmp.Or(spec.Get("restartPolicy").Text(), policy)
	}
	return ended.Exists() && (policy == "Never" || (policy == "OnFailure" && ended.Get("exitCode").Int() == 0))
}

// wouldStick reports whether a container that the member injected has ended and may run again.
// From Kubernetes 1.35 on, the hub would refuse that of one that its template lacks.
func (r restartRules) wouldStick(container field) bool {
	injected := r.pod.Get("containers").Exists() && !r.containers[container.Get("name").Text()].Exists()
	return injected && container.Get("state", "terminated").Exists() && !r.endedForGood(container)
}

// mergeContainers lists the members' containers. An API server matches them by
// name, and refuses a list in which one that had ended for good has not ended.
// So a name is shown as ended only once it has ended in every member that reports
// it, and from then on always, even if a new member runs it again.
func mergeContainers(reported []field, previous field, restarts restartRules) (merged []any) {
	ended, unfinished, listed := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for container := range previous.Items() {
		if restarts.endedForGood(container) {
			ended[container.Get("name").Text()] = true
		}
	}
	for _, container := range reported {
		if !restarts.endedForGood(container) {
			unfinished[container.Get("name").Text()] = true
		}
	}
	for _, container := range reported {
		name := container.Get("name").Text()
		if restarts.endedForGood(container) == (ended[name] || !unfinished[name]) {
			listed[name] = true
			merged = append(merged, containerSummary(container))
		}
	}
	for container := range previous.Items() {
		if restarts.endedForGood(container) && !listed[container.Get("name").Text()] {
			merged = append(merged, containerSummary(container))
		}
	}
	return merged
}

// containerSummary blanks what is particular to one cluster, in the form that an API server stores.
func containerSummary(container field) map[string]any {
	state := container.Get("state").Object()
	if state == nil {
		state = map[string]any{}
	}
	return map[string]any{
		"name": container.Get("name").Text(), "ready": container.Get("ready").Bool(), "state": state,
		"image": "", "imageID": "", "restartCount": int64(0), "lastState": map[string]any{},
	}
}
