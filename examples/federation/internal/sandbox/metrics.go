package sandbox

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const metricsAPI = `
{apiVersion: v1, kind: Service, metadata: {namespace: kube-system, name: metrics}, spec: {type: ExternalName, externalName: 127.0.0.1}}
---
{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io},
  spec: {group: metrics.k8s.io, version: v1beta1, groupPriorityMinimum: 100, versionPriority: 100,
    insecureSkipTLSVerify: true, service: {namespace: kube-system, name: metrics, port: %s}}}`

// serveMetrics plays the metrics server, without which an autoscaler is never ready.
func (c *Cluster) serveMetrics() error {
	mux := http.NewServeMux()
	mux.HandleFunc("/apis/metrics.k8s.io/v1beta1", func(w http.ResponseWriter, _ *http.Request) {
		answer(w, metav1.APIResourceList{
			TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "APIResourceList"}, GroupVersion: "metrics.k8s.io/v1beta1",
			APIResources: []metav1.APIResource{{Name: "pods", Kind: "PodMetrics", Namespaced: true, Verbs: []string{"list"}}},
		})
	})
	mux.HandleFunc("/apis/metrics.k8s.io/v1beta1/namespaces/{namespace}/pods", c.measurePods)
	c.metrics = httptest.NewUnstartedServer(mux)
	c.metrics.Config.ErrorLog = log.New(io.Discard, "", 0)
	c.metrics.StartTLS()
	_, port, err := net.SplitHostPort(c.metrics.Listener.Addr().String())
	if err != nil {
		return err
	}
	_, err = c.Apply(context.Background(), fmt.Sprintf(metricsAPI, port))
	return err
}

// measurePods finds every pod idle, so an autoscaler adds none beyond its minimum.
func (c *Cluster) measurePods(w http.ResponseWriter, request *http.Request) {
	var pods corev1.PodList
	selector, err := labels.Parse(request.FormValue("labelSelector"))
	if err == nil {
		err = c.Client.List(request.Context(), &pods, client.InNamespace(request.PathValue("namespace")), client.MatchingLabelsSelector{Selector: selector})
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	var items []any
	for _, pod := range pods.Items {
		usage := map[string]any{"name": pod.Spec.Containers[0].Name, "usage": corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("1m")}}
		items = append(items, map[string]any{"metadata": metav1.ObjectMeta{Name: pod.Name}, "timestamp": metav1.Now(), "window": "0s", "containers": []any{usage}})
	}
	answer(w, map[string]any{"apiVersion": "metrics.k8s.io/v1beta1", "kind": "PodMetricsList", "items": items})
}

func answer(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // The caller has gone, and will ask again.
}
