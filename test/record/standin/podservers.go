package main

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// A podServer starts to answer at a pod's address, until its result is closed.
type podServer func(ctx context.Context, pod *corev1.Pod, port string) (io.Closer, error)

// servePods is the role that keeps a server at the address of each ready pod that has these labels.
func (c cluster) servePods(labels client.ListOption, port string, serve podServer) role {
	running := map[types.UID]io.Closer{}
	return func(ctx context.Context) error {
		var pods corev1.PodList
		if err := c.List(ctx, &pods, labels); err != nil {
			return err
		}
		ready := slices.DeleteFunc(pods.Items, func(pod corev1.Pod) bool { return !isReady(&pod) })
		var errs []error
		for uid, server := range running {
			if !slices.ContainsFunc(ready, func(pod corev1.Pod) bool { return pod.UID == uid }) {
				errs = append(errs, server.Close())
				delete(running, uid)
			}
		}
		for _, pod := range ready {
			if running[pod.UID] != nil {
				continue
			}
			server, err := start(ctx, &pod, port, serve)
			if err == nil {
				running[pod.UID] = server
			}
			errs = append(errs, err)
		}
		return errors.Join(errs...)
	}
}

func start(ctx context.Context, pod *corev1.Pod, port string, serve podServer) (io.Closer, error) {
	if !net.ParseIP(pod.Status.PodIP).IsLoopback() {
		return nil, fmt.Errorf("the address %q of the pod %s is not on loopback", pod.Status.PodIP, pod.Name)
	}
	return serve(ctx, pod, port)
}

// serveAll is the role of one server that stands for those of all pods.
func serveAll(port string, handler http.Handler) role {
	serve := sync.OnceValue(func() error {
		_, err := serveHTTP("127.0.0.1", port, nil, handler)
		return err
	})
	return func(context.Context) error { return serve() }
}

// serveHTTP serves without TLS if that has no configuration.
func serveHTTP(host, port string, secure *tls.Config, handler http.Handler) (io.Closer, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, err
	}
	if secure != nil {
		listener = tls.NewListener(listener, secure)
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }()
	return server, nil
}

// answer is a handler that sends JSON.
func answer(content func(*http.Request) (fields, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := content(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(body)
	}
}

func isReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}
