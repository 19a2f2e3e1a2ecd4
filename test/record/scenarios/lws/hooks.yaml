name: leaderworkerset-groups
podSelector: leaderworkerset.sigs.k8s.io/name=model
object:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: model}
  spec:
    replicas: 3
    leaderWorkerTemplate:
      size: 2
      workerTemplate:
        spec:
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
    rolloutStrategy: {type: RollingUpdate, rollingUpdateConfiguration: {maxUnavailable: 2, maxSurge: 2}}
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  kubelet: [{are: ready}]
  until: {pods: 6, ready: 6, fields: {'{.status.conditions[?(@.type=="Available")].status}': "True"}}
  hooks: {}
---
name: leaderworkerset-single
podSelector: leaderworkerset.sigs.k8s.io/name=model
object:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: model}
  spec:
    replicas: 1
    leaderWorkerTemplate:
      size: 3
      workerTemplate:
        spec:
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.conditions[?(@.type=="Available")].status}': "True"}}
  hooks: {}
