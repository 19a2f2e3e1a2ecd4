package builtin

import (
	"strings"

	"github.com/kinterpret/kinterpret/interpreter"
)

var containerStatusLists = [...]string{"initContainerStatuses", "containerStatuses"}

func podHooks() interpreter.Hooks {
	own := podsAt{"spec"}
	return own.withReplicas(func(field) int32 { return 1 }, interpreter.Hooks{
		Retain:          retain(retainPod),
		AggregateStatus: aggregate(mergePod),
		InterpretHealth: read(podHealth),
		GetDependencies: read(own.dependencies),
		GetRelations:    relations(own.classes),

		GetPodTemplates:    own.templates(noSelector),
		InterpretLifecycle: read(podLifecycle),
		InterpretPlacement: single("it is one pod"),
	})
}

func podHealth(object field) health {
	status := object.Get("status")
	phase := status.Get("phase").Text()
	switch phase {
	case "Succeeded":
		return healthy(interpreter.StateHealthy, "the pod has succeeded")
	case "Failed":
		return unhealthy(interpreter.StateDegraded, because("the pod has failed", status))
	case "Unknown":
		return unhealthy(interpreter.StateUnknown, because("the pod's node does not report", status))
	case "Running":
		if _, ready := condition(status, "Ready", "True"); ready {
			return healthy(interpreter.StateHealthy, "the pod is ready")
		}
	}
	for _, list := range containerStatusLists {
		for container := range status.Get(list).Items() {
			if waiting := container.Get("state", "waiting"); isStuck(waiting.Get("reason").Text()) {
				return unhealthy(interpreter.StateDegraded, because("container "+container.Get("name").Text()+" cannot run", waiting))
			}
		}
	}
	if cause, found := condition(status, "PodScheduled", "False"); found {
		return unhealthy(interpreter.StateProgressing, because("the pod is not scheduled", cause))
	}
	if phase == "Running" {
		return unhealthy(interpreter.StateProgressing, "the pod is running but not ready")
	}
	return unhealthy(interpreter.StateProgressing, "the pod has not started")
}

// isStuck knows the kubelet's reasons for a container that waits because of a fault.
func isStuck(reason string) bool {
	return strings.HasPrefix(reason, "Err") || strings.HasSuffix(reason, "Error") ||
		strings.HasSuffix(reason, "BackOff") || reason == "InvalidImageName"
}
