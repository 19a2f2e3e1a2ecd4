package main

import (
	"context"
	"errors"
	"os"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	providerVersion  = "provider.example.com/v1"
	clusterNameLabel = "cluster.x-k8s.io/cluster-name"
)

// provideMachines keeps Cluster API's contract for infrastructure and control planes. An object
// is not ready while it has a spec.fault. Every workload cluster is the recorder's own.
func (c cluster) provideMachines(ctx context.Context) error {
	return errors.Join(
		c.provide(ctx, "SiteCluster", "provisioned", "Ready", c.placeEndpoint),
		c.provide(ctx, "SiteControlPlane", "controlPlaneInitialized", "Available", c.issueKubeconfig),
		c.provide(ctx, "SiteMachine", "provisioned", "Ready", c.joinNode),
	)
}

// provide builds each object of a kind that Cluster API has adopted, and reports in a flag and a condition.
func (c cluster) provide(ctx context.Context, kind, flag, conditionType string, build func(context.Context, *unstructured.Unstructured) error) error {
	return c.each(ctx, providerVersion, kind, func(obj *unstructured.Unstructured) error {
		if len(obj.GetOwnerReferences()) == 0 || isReported(obj) {
			return nil
		}
		status := fields{}
		condition := metav1.Condition{Type: conditionType, LastTransitionTime: metav1.Now(), Message: text(obj, "spec", "fault")}
		if condition.Message != "" {
			condition.Status, condition.Reason = metav1.ConditionFalse, "Not"+conditionType
		} else {
			if err := build(ctx, obj); err != nil {
				return err
			}
			condition.Status, condition.Reason = metav1.ConditionTrue, conditionType
			status["initialization"] = fields{flag: true}
		}
		status["conditions"] = []metav1.Condition{condition}
		status["observedGeneration"] = obj.GetGeneration()
		return c.mergeStatus(ctx, obj, status)
	})
}

// placeEndpoint gives an address that nothing dials: Cluster API goes by the kubeconfig.
func (c cluster) placeEndpoint(ctx context.Context, site *unstructured.Unstructured) error {
	return c.mergeSpec(ctx, site, fields{"controlPlaneEndpoint": fields{"host": "api.invalid", "port": 6443}})
}

func (c cluster) issueKubeconfig(ctx context.Context, controlPlane *unstructured.Unstructured) error {
	kubeconfig, err := os.ReadFile(os.Getenv("KUBECONFIG"))
	if err != nil {
		return err
	}
	name := controlPlane.GetLabels()[clusterNameLabel]
	return c.ensure(ctx, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: controlPlane.GetNamespace(), Name: name + "-kubeconfig", Labels: map[string]string{clusterNameLabel: name}},
		Data:       map[string][]byte{"value": kubeconfig},
	})
}

func (c cluster) joinNode(ctx context.Context, machine *unstructured.Unstructured) error {
	id := "site://" + string(machine.GetUID())
	err := c.ensure(ctx, &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: string(machine.GetUID())},
		Spec:       corev1.NodeSpec{ProviderID: id},
		Status: corev1.NodeStatus{Conditions: []corev1.NodeCondition{
			{Type: corev1.NodeReady, Status: corev1.ConditionTrue},
			{Type: corev1.NodeMemoryPressure, Status: corev1.ConditionFalse},
			{Type: corev1.NodeDiskPressure, Status: corev1.ConditionFalse},
			{Type: corev1.NodePIDPressure, Status: corev1.ConditionFalse},
		}},
	})
	if err != nil {
		return err
	}
	return c.mergeSpec(ctx, machine, fields{"providerID": id})
}
