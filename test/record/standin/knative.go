package main

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// knativeServing plays Knative's network layer, and an autoscaler that never scales.
func (c cluster) knativeServing(ctx context.Context) error {
	ingresses := c.each(ctx, "networking.internal.knative.dev/v1alpha1", "Ingress", func(ingress *unstructured.Unstructured) error {
		balancer := fields{"ingress": []fields{{"domainInternal": "gateway.default.svc.cluster.local"}}}
		status := fields{"publicLoadBalancer": balancer, "privateLoadBalancer": balancer}
		return c.report(ctx, ingress, status, "LoadBalancerReady", "NetworkConfigured", "Ready")
	})
	return errors.Join(ingresses, c.each(ctx, "autoscaling.internal.knative.dev/v1alpha1", "PodAutoscaler", func(scaler *unstructured.Unstructured) error {
		return c.reportScale(ctx, scaler)
	}))
}

func (c cluster) reportScale(ctx context.Context, scaler *unstructured.Unstructured) error {
	deployment, err := c.get(ctx, "apps/v1", "Deployment", scaler.GetNamespace(), text(scaler, "spec", "scaleTargetRef", "name"))
	if err != nil {
		return err
	}
	wanted, _, _ := unstructured.NestedInt64(deployment.Object, "spec", "replicas")
	ready, _, _ := unstructured.NestedInt64(deployment.Object, "status", "readyReplicas")
	if ready < wanted {
		return nil
	}
	status := fields{"serviceName": scaler.GetName(), "metricsServiceName": scaler.GetName(), "desiredScale": wanted, "actualScale": ready}
	return c.report(ctx, scaler, status, "Active", "Ready", "SKSReady", "ScaleTargetInitialized")
}

// knativeChannels plays a channel that accepts each subscriber.
func (c cluster) knativeChannels(ctx context.Context) error {
	return c.each(ctx, "messaging.knative.dev/v1", "InMemoryChannel", func(channel *unstructured.Unstructured) error {
		subscribers, _, _ := unstructured.NestedSlice(channel.Object, "spec", "subscribers")
		accepted := []fields{}
		for _, subscriber := range subscribers {
			wish, _ := subscriber.(fields)
			accepted = append(accepted, fields{"uid": wish["uid"], "observedGeneration": wish["generation"], "ready": "True"})
		}
		status := fields{"address": fields{"url": "http://channel.invalid"}, "subscribers": accepted}
		return c.report(ctx, channel, status, "Addressable", "Ready")
	})
}

// report writes a status with these conditions, once for each generation.
func (c cluster) report(ctx context.Context, obj *unstructured.Unstructured, status fields, holding ...string) error {
	if isReported(obj) {
		return nil
	}
	var conditions []fields
	for _, condition := range holding {
		conditions = append(conditions, fields{"type": condition, "status": metav1.ConditionTrue, "lastTransitionTime": metav1.Now()})
	}
	status["conditions"], status["observedGeneration"] = conditions, obj.GetGeneration()
	return c.mergeStatus(ctx, obj, status)
}
