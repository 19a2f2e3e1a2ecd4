package main

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const cloudNativePG = "postgresql.cnpg.io/v1"

// instanceManagers is the role of the program in CloudNativePG's pods, with a database that never lags.
func (c cluster) instanceManagers(port string) role {
	serve := c.servePods(client.MatchingLabels{"cnpg.io/podRole": "instance"}, port, c.serveInstance)
	return func(ctx context.Context) error {
		return errors.Join(serve(ctx), c.each(ctx, cloudNativePG, "Cluster", func(database *unstructured.Unstructured) error {
			return c.promote(ctx, database)
		}))
	}
}

// promote makes the instance that the operator has chosen the primary, once its pod is ready.
func (c cluster) promote(ctx context.Context, database *unstructured.Unstructured) error {
	target := text(database, "status", "targetPrimary")
	if target == text(database, "status", "currentPrimary") || !c.isUp(ctx, database.GetNamespace(), target) {
		return nil
	}
	return c.mergeStatus(ctx, database, fields{"currentPrimary": target, "currentPrimaryTimestamp": metav1.NowMicro()})
}

func (c cluster) isUp(ctx context.Context, namespace, name string) bool {
	var pod corev1.Pod
	err := c.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &pod)
	return err == nil && isReady(&pod)
}

func (c cluster) serveInstance(ctx context.Context, pod *corev1.Pod, port string) (io.Closer, error) {
	name := pod.Labels["cnpg.io/cluster"]
	var secret corev1.Secret
	if err := c.Get(ctx, client.ObjectKey{Namespace: pod.Namespace, Name: name + "-server"}, &secret); err != nil {
		return nil, err
	}
	certificate, err := tls.X509KeyPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey])
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("/pg/status", answer(func(r *http.Request) (fields, error) {
		database, err := c.get(r.Context(), cloudNativePG, "Cluster", pod.Namespace, name)
		return c.instanceStatus(r.Context(), database, pod), err
	}))
	return serveHTTP(pod.Status.PodIP, port, &tls.Config{Certificates: []tls.Certificate{certificate}}, mux)
}

func (c cluster) instanceStatus(ctx context.Context, database *unstructured.Unstructured, pod *corev1.Pod) fields {
	primary := text(database, "status", "currentPrimary")
	isPrimary := pod.Name == primary
	return fields{
		"isPrimary":               isPrimary,
		"isWalReceiverActive":     !isPrimary && c.isUp(ctx, pod.Namespace, primary),
		"systemID":                "1",
		"timeLineID":              1,
		"loadedConfigurationHash": "same",
		"executableHash":          "same",
		"instanceArch":            "amd64",
		"sessionID":               pod.UID,
	}
}
