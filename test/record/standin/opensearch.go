package main

import (
	"context"
	"errors"
	"net/http"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// openSearch is the role that answers for each cluster under /NAMESPACE/NAME/.
func (c cluster) openSearch(port string) role {
	start := sync.OnceValue(func() error {
		_, err := serveHTTP("127.0.0.1", port, nil, c.openSearchHandler())
		return err
	})
	return func(context.Context) error { return start() }
}

// openSearchHandler gives all paths the cluster's health, as if each shard had one replica.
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
