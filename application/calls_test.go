package application_test

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func withVariable(workload, name, value string) string {
	return strings.Replace(workload, "envFrom:", fmt.Sprintf("env: [{name: %s, value: %q}], envFrom:", name, value), 1)
}

func calling(workload string, services ...string) string {
	return withVariable(workload, "URLS", "http://"+strings.Join(services, ",http://"))
}

func TestOnlyAnAddressIsACall(t *testing.T) {
	redis := document("v1", "Service", "redis", "spec: {selector: {app: redis}, ports: [{port: 6379}]}")
	for setting, isCall := range map[string]bool{
		"A=redis:6379": true, "A=redis://user:secret@redis/0": true, "A=--cache=redis.app.svc.cluster.local": true,
		"A=redis.app": true, "A=redis-0.redis:6379": true, "A=redis-0.redis.app.svc": true, "CACHE_HOST=redis": true,
		"A=redis": false, "A=redis:7": false, "A=redis://elsewhere:6379": false, "A=http://redis.example.com": false,
		"A=redis.other.svc:6379": false, "A=redis.app.svc.clusterset.local:6379": false, "A=my-redis:6379": false, "A=/etc/redis": false,
	} {
		name, value, _ := strings.Cut(setting, "=")
		want := weights{"a": 2, "b": 2}
		if isCall {
			want = weights{"a": 4}
		}
		for _, caller := range []string{
			withVariable(deployment("web", 4), name, value),
			deployment("web", 4) + "\n---\n" + document("v1", "ConfigMap", "web", "data: {%s: %q}", name, value),
			reading(deployment("web", 4), "s") + "\n---\n" + document("v1", "Secret", "s", "data: {%s: %s}", name, base64.StdEncoding.EncodeToString([]byte(value))),
		} {
			members := newFleet("a", "b")
			members.settle(t, weights{"a": 1, "b": 1}, caller, redis, deployment("redis", 1))
			assert.Equal(t, want, members.spread("Deployment/web", "replicas"), caller)
		}
	}
}

// Argo CD's server reaches Redis through a proxy, which names a Service for each of the set's pods.
func TestCallersFollowAChainOrACycleInAnyOrder(t *testing.T) {
	documents := []string{
		document("apps/v1", "StatefulSet", "redis", "spec: {replicas: 3, template: %s}", pods("redis")),
		document("v1", "Service", "peer", "spec: {selector: {statefulset.kubernetes.io/pod-name: redis-0}}"),
		calling(deployment("proxy", 3), "server", "peer"), service("proxy"),
		calling(deployment("server", 2), "proxy"), service("server"), calling(deployment("web", 4), "server"),
	}
	for range documents {
		documents = slices.Concat(documents[1:], documents[:1])
		members := newFleet("a", "b")
		members.settle(t, weights{"a": 1, "b": 1}, documents...)
		assert.Equal(t, weights{"a": 2}, members.spread("Deployment/server", "replicas"))
		assert.Equal(t, weights{"a": 4}, members.spread("Deployment/web", "replicas"))
	}
}

func TestWhoFollowsWhomInACycleDoesNotDependOnTheOrder(t *testing.T) {
	var homes [][]string
	documents := []string{calling(deployment("ping", 1), "pong"), service("ping"), calling(deployment("pong", 1), "ping"), service("pong")}
	for range 2 {
		members := fleet{"a": {"Deployment/ping": parse(t, documents[0])[0]}, "b": {"Deployment/pong": parse(t, documents[2])[0]}}
		objects := parse(t, documents...)
		if homes != nil {
			slices.Reverse(objects)
		}
		members.follow(t, objects, weights{"a": 1, "b": 1})
		assert.Equal(t, members.holders("Deployment/ping"), members.holders("Deployment/pong"))
		homes = append(homes, members.holders("Deployment/ping"))
	}
	assert.Equal(t, homes[0], homes[1])
}

func TestEachCallerFindsPodsAndTheReplicasAddUp(t *testing.T) {
	for replicas, want := range map[int]weights{2: {"a": 2}, 3: {"a": 1, "b": 1, "c": 1}, 4: {"a": 2, "b": 1, "c": 1}, 10: {"a": 8, "b": 1, "c": 1}} {
		members := newFleet("a", "b", "c")
		members.settle(t, weights{"a": 8, "b": 1, "c": 1}, calling(deployment("web", 20), "api"), service("api"), deployment("api", replicas))
		assert.Equal(t, want, members.spread("Deployment/api", "replicas"))
		assert.Equal(t, members.holders("Deployment/api"), members.holders("Deployment/web"))
		assert.EqualValues(t, 20, sum(members.spread("Deployment/web", "replicas")))
	}
}

func TestAStatedPlacementOutranksACall(t *testing.T) {
	divided := strings.NewReplacer("namespace: app", "namespace: app, annotations: {kinterpret/placement: Divided}").Replace
	members := newFleet("a", "b", "c")
	members.settle(t, weights{"a": 8, "b": 1, "c": 1}, divided(calling(deployment("web", 10), "api", "cache")),
		service("api"), divided(deployment("api", 2)), service("cache"), deployment("cache", 1))
	assert.Equal(t, weights{"a": 8, "b": 1, "c": 1}, members.spread("Deployment/web", "replicas"))
	assert.Equal(t, weights{"a": 2}, members.spread("Deployment/api", "replicas"))
}

func TestACallerOfADatabaseGoesByTheWeights(t *testing.T) {
	members, documents := newFleet("a", "b"), []string{calling(deployment("web", 4), "db"), service("db"), database("db", 1)}
	members.settle(t, weights{"a": 1, "b": 1}, documents...)
	assert.Equal(t, weights{"a": 2, "b": 2}, members.spread("Deployment/web", "replicas"))
	members.settle(t, weights{"a": 0, "b": 1}, documents...)
	assert.Equal(t, weights{"b": 4}, members.spread("Deployment/web", "replicas"))
	members.settle(t, weights{"a": 1, "b": 3}, documents...)
	assert.Equal(t, weights{"a": 1, "b": 3}, members.spread("Deployment/web", "replicas"))
}

func TestAnOperatorGetsNoMoreReplicasThanItMust(t *testing.T) {
	certificate := document("cert-manager.io/v1", "Certificate", "tls", "spec: {secretName: tls}")
	members := newFleet("a", "b")
	members.settle(t, weights{"a": 9, "b": 1}, certificate, operatorOf("cert-manager.io", "Certificate", 3))
	assert.Equal(t, weights{"a": 2, "b": 1}, members.spread("Deployment/operator", "replicas"))
}
