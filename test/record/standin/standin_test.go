package main

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
)

func clusterWith(objects ...client.Object) cluster {
	return cluster{fake.NewClientBuilder().WithObjects(objects...).Build()}
}

func readyPod(name, address string, labels map[string]string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: name, Labels: labels},
		Status:     corev1.PodStatus{PodIP: address, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
	}
}

// A counter is a pod's server that counts how many of it run.
type counter struct{ running int }

func (c *counter) start(context.Context, *corev1.Pod, string) (io.Closer, error) {
	c.running++
	return c, nil
}

func (c *counter) Close() error {
	c.running--
	return nil
}

func TestAServerLivesWhileItsPodIsReady(t *testing.T) {
	pod, servers := readyPod("db", "127.1.2.3", nil), &counter{}
	c := clusterWith(pod)
	round := c.servePods(client.InNamespace("shop"), "0", servers.start)
	require.NoError(t, round(t.Context()))
	require.NoError(t, round(t.Context()))
	assert.Equal(t, 1, servers.running)

	pod.Status.Conditions = nil
	require.NoError(t, c.Status().Update(t.Context(), pod))
	require.NoError(t, round(t.Context()))
	assert.Zero(t, servers.running)
}

func TestNoServerLeavesLoopback(t *testing.T) {
	for _, address := range []string{"", "0.0.0.0", "192.0.2.1"} {
		servers := &counter{}
		round := clusterWith(readyPod("db", address, nil)).servePods(client.InNamespace("shop"), "0", servers.start)
		require.ErrorContains(t, round(t.Context()), "is not on loopback")
		assert.Zero(t, servers.running)
	}
}

func TestAClaimGetsItsVolume(t *testing.T) {
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "data", UID: "1"}}
	c := clusterWith(claim)
	require.NoError(t, c.bindClaims(t.Context()))
	require.NoError(t, c.Get(t.Context(), client.ObjectKeyFromObject(claim), claim))
	assert.Equal(t, corev1.ClaimBound, claim.Status.Phase)
	var volume corev1.PersistentVolume
	require.NoError(t, c.Get(t.Context(), client.ObjectKey{Name: claim.Spec.VolumeName}, &volume))
	assert.Equal(t, claim.UID, volume.Spec.ClaimRef.UID)
}

func TestOpenSearchIsYellowWithoutOneNode(t *testing.T) {
	labels := map[string]string{"opensearch.org/opensearch-cluster": "search", "opensearch.org/opensearch-nodepool": "data"}
	down := readyPod("b", "", labels)
	down.Status.Conditions = nil
	response := httptest.NewRecorder()
	request := httptest.NewRequest(http.MethodGet, "/shop/search/_cluster/health", nil)
	clusterWith(readyPod("a", "", labels), down).openSearchHandler().ServeHTTP(response, request)
	assert.JSONEq(t, `{"status": "yellow"}`, response.Body.String())
}
