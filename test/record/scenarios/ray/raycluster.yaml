name: raycluster-groups
podSelector: ray.io/cluster=rc
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: rc}
  spec:
    headGroupSpec:
      template:
        spec:
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 1, memory: 1Gi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
    workerGroupSpecs:
    - groupName: workers
      replicas: 3
      minReplicas: 3
      maxReplicas: 3
      template:
        spec:
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 1, memory: 1Gi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
steps:
- name: ready
  action: all ready
  state: Healthy
  lifecycle: Running
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, fields: {'{.status.state}': ready}}
  hooks: {skip: {divide: each part has a head of its own}}
- name: suspended
  action: spec.suspend
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
  until: {pods: 0, ready: 0, fields: {'{.status.state}': suspended}}
---
name: raycluster-workers
podSelector: ray.io/node-type=worker
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: rc}
  spec:
    headGroupSpec:
      template:
        spec:
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 1, memory: 1Gi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
    workerGroupSpecs:
    - groupName: workers
      replicas: 3
      minReplicas: 2
      maxReplicas: 6
      template:
        spec:
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 1, memory: 1Gi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
steps:
- apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.state}': ready}}
  hooks: {}
