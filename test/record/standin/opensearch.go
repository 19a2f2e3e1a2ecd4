package main

import (
	"errors"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// openSearchHandler answers all paths under /NAMESPACE/NAME/ with that cluster's health, as if each shard had one replica.
func (c cluster) openSearchHandler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/{namespace}/{name}/", answer(func(r *http.Request) (fields, error) {
		var pods corev1.PodList
		nodes := client.MatchingLabels{"opensearch.org/opensearch-cluster": r.PathValue("name")}
		if err := c.List(r.Context(), &pods, client.InNamespace(r.PathValue("namespace")), nodes, client.HasLabels{"opensearch.org/opensearch-nodepool"}); err != nil {
			return nil, err
		}
		down := 0
		for _, pod := range pods.Items {
			if !isReady(&pod) {
				down++
			}
		}
		if down == len(pods.Items) {
			return nil, errors.New("no node is up")
		}
		colours := []string{"green", "yellow", "red"}
		return fields{"status": colours[min(down, len(colours)-1)]}, nil
	}))
	return mux
}
