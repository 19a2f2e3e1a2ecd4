package main

import (
	"context"
	"io"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const spiloRoleLabel = "spilo-role"

// servePatroni plays the program in the pods of Zalando's operator. The first pod leads for good.
func (c cluster) servePatroni(ctx context.Context, pod *corev1.Pod, port string) (io.Closer, error) {
	labelled := pod.DeepCopy()
	labelled.Labels[spiloRoleLabel] = "replica"
	if pod.Labels["apps.kubernetes.io/pod-index"] == "0" {
		labelled.Labels[spiloRoleLabel] = "master"
	}
	if err := c.Patch(ctx, labelled, client.MergeFrom(pod)); err != nil {
		return nil, err
	}
	// One answer does for a member's state and for the configuration.
	return serveHTTP(pod.Status.PodIP, port, nil, answer(func(*http.Request) (fields, error) {
		return fields{"state": "running", "role": labelled.Labels[spiloRoleLabel], "server_version": 170000, "ttl": 30}, nil
	}))
}
