package main

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A podState is how all of a pod's containers fare.
type podState string

const (
	starting   podState = "starting"
	unpullable podState = "unpullable"
	ready      podState = "ready"
	crashing   podState = "crashing"
	succeeded  podState = "succeeded"
	failed     podState = "failed"
	// killed is failed with the exit code of SIGKILL, which some controllers retry.
	killed podState = "killed"
)

var podStates = []podState{starting, unpullable, ready, crashing, succeeded, failed, killed}

// status gives what a kubelet reports of such a pod, and of each of its containers.
func (s podState) status() (corev1.PodPhase, corev1.ContainerStatus) {
	switch s {
	case starting:
		return corev1.PodPending, corev1.ContainerStatus{State: waiting("ContainerCreating")}
	case unpullable:
		return corev1.PodPending, corev1.ContainerStatus{State: waiting("ImagePullBackOff")}
	case ready:
		running := corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.Now()}}
		return corev1.PodRunning, corev1.ContainerStatus{State: running, Ready: true, Started: new(true)}
	case crashing:
		return corev1.PodRunning, corev1.ContainerStatus{State: waiting("CrashLoopBackOff"), LastTerminationState: exited(1, "Error"), RestartCount: 3}
	case succeeded:
		return corev1.PodSucceeded, corev1.ContainerStatus{State: exited(0, "Completed")}
	case failed:
		return corev1.PodFailed, corev1.ContainerStatus{State: exited(1, "Error")}
	case killed:
		return corev1.PodFailed, corev1.ContainerStatus{State: exited(137, "Error")}
	}
	panic("a pod state that was not validated: " + s)
}

func waiting(reason string) corev1.ContainerState {
	return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason}}
}

func exited(code int32, reason string) corev1.ContainerState {
	now := metav1.Now()
	return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: code, Reason: reason, StartedAt: now, FinishedAt: now}}
}

func (s podState) writeTo(pod *corev1.Pod) {
	phase, container := s.status()
	pod.Status.Phase = phase
	if pod.Status.StartTime == nil {
		pod.Status.StartTime = new(metav1.Now())
	}
	pod.Status.InitContainerStatuses = statusOfEach(pod.Spec.InitContainers, corev1.ContainerStatus{State: exited(0, "Completed"), Ready: true})
	pod.Status.ContainerStatuses = statusOfEach(pod.Spec.Containers, container)
	setCondition(pod, corev1.PodInitialized, true)
	setCondition(pod, corev1.ContainersReady, container.Ready)
	setCondition(pod, corev1.PodReady, container.Ready)
}

func statusOfEach(containers []corev1.Container, status corev1.ContainerStatus) []corev1.ContainerStatus {
	var statuses []corev1.ContainerStatus
	for _, container := range containers {
		status.Name, status.Image, status.ImageID = container.Name, container.Image, container.Image
		statuses = append(statuses, status)
	}
	return statuses
}

func setCondition(pod *corev1.Pod, kind corev1.PodConditionType, holds bool) {
	condition := corev1.PodCondition{Type: kind, Status: corev1.ConditionFalse, LastTransitionTime: metav1.Now()}
	if holds {
		condition.Status = corev1.ConditionTrue
	}
	others := slices.DeleteFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == kind })
	pod.Status.Conditions = append(others, condition)
}

func isReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

func hasEnded(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}
