package sandbox

import (
	"context"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
)

// FailingImage makes a job fail. Any other succeeds at once.
const FailingImage = "example.com/failing"

// simulation plays what a member lacks: kubelets, a load balancer and the CloneSet's operator.
type simulation struct {
	*Cluster
	balancerAddress string
}

func (s simulation) run(ctx context.Context) error {
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		Advance(ctx, s.Cluster, corev1.SchemeGroupVersion.WithKind("Pod"), s.runPod)
		Advance(ctx, s.Cluster, Service, s.balance)
		Advance(ctx, s.Cluster, CloneSet, s.scale)
		if s.StandIns {
			Advance(ctx, s.Cluster, Deployment, s.scale)
			Advance(ctx, s.Cluster, Job, runJob)
		}
	}, 250*time.Millisecond)
	return nil
}

// Advance writes the status that step gives each object of a kind. What fails is tried again in the next round.
func Advance[T any](ctx context.Context, c *Cluster, kind schema.GroupVersionKind, step func(*T)) {
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(kind)
	if c.Client.List(ctx, list) != nil {
		return
	}
	for _, item := range list.Items {
		var before, after T
		convert := runtime.DefaultUnstructuredConverter
		if convert.FromUnstructured(item.Object, &before) != nil || convert.FromUnstructured(item.Object, &after) != nil {
			continue
		}
		step(&after)
		if content, err := convert.ToUnstructured(&after); err == nil && !equality.Semantic.DeepEqual(before, after) {
			item.Object["status"] = content["status"]
			_ = c.Client.Status().Update(ctx, &item)
		}
	}
}

func (s simulation) runPod(pod *corev1.Pod) {
	switch status := &pod.Status; {
	case status.Phase == corev1.PodPending, pod.Spec.RestartPolicy == corev1.RestartPolicyAlways:
		ready := corev1.ConditionTrue
		if s.Broken.Load() {
			ready = corev1.ConditionFalse
		}
		status.Phase, status.StartTime = corev1.PodRunning, &pod.CreationTimestamp
		status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: ready, LastTransitionTime: pod.CreationTimestamp}}
	case pod.Spec.Containers[0].Image == FailingImage:
		status.Phase, status.Conditions = corev1.PodFailed, nil
	default:
		status.Phase, status.Conditions = corev1.PodSucceeded, nil
	}
}

func (s simulation) balance(service *corev1.Service) {
	if service.Spec.Type == corev1.ServiceTypeLoadBalancer && len(service.Status.LoadBalancer.Ingress) == 0 {
		service.Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{IP: s.balancerAddress}}
	}
}

// replicated is what a CloneSet and a Deployment have in common.
type replicated struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Replicas int64 `json:"replicas"`
	} `json:"spec"`
	Status struct {
		ObservedGeneration int64 `json:"observedGeneration"`
		Replicas           int64 `json:"replicas"`
		Updated            int64 `json:"updatedReplicas"`
		Ready              int64 `json:"readyReplicas"`
		Available          int64 `json:"availableReplicas"`
	} `json:"status"`
}

func (s simulation) scale(workload *replicated) {
	status, wanted := &workload.Status, workload.Spec.Replicas
	status.ObservedGeneration = workload.Metadata.Generation
	status.Replicas, status.Updated, status.Ready, status.Available = wanted, wanted, wanted, wanted
	if s.Broken.Load() {
		status.Ready, status.Available = 0, 0
	}
}

func runJob(job *batchv1.Job) {
	if job.Status.StartTime != nil {
		return
	}
	now := metav1.Now()
	job.Status = batchv1.JobStatus{StartTime: &now, CompletionTime: &now, Succeeded: *job.Spec.Completions}
	conditions := []batchv1.JobConditionType{batchv1.JobSuccessCriteriaMet, batchv1.JobComplete}
	if job.Spec.Template.Spec.Containers[0].Image == FailingImage {
		job.Status = batchv1.JobStatus{StartTime: &now, Failed: 1}
		conditions = []batchv1.JobConditionType{batchv1.JobFailureTarget, batchv1.JobFailed}
	}
	for _, condition := range conditions {
		job.Status.Conditions = append(job.Status.Conditions, batchv1.JobCondition{Type: condition, Status: corev1.ConditionTrue})
	}
}
