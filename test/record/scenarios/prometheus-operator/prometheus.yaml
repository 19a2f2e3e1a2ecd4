name: prometheus
podSelector: app.kubernetes.io/name=prometheus,app.kubernetes.io/instance=main
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main}
  spec:
    replicas: 2
    image: prometheus:1
    resources: {requests: {cpu: 1, memory: 2Gi}}
    serviceMonitorSelector: {}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: starting
  action: no pod has started
  state: Progressing
  lifecycle: Pending
  until:
    pods: 2
    ready: 0
    status: {availableReplicas: 0, updatedReplicas: 2}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "1"
- name: becoming-ready
  action: one pod of two is ready
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: ready}]
  until:
    pods: 2
    ready: 1
    status: {availableReplicas: 1, updatedReplicas: 2}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "1"
- name: ready
  action: all pods are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until:
    pods: 2
    ready: 2
    status: {availableReplicas: 2, updatedReplicas: 2}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "1"
- name: update-unseen
  action: a new image; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/image: "prometheus:2"}
  kubelet: [{image: "prometheus:2", are: starting}]
  response: true
- name: mid-update
  action: the first new pod is starting
  state: Progressing
  lifecycle: Running
  until:
    pods: 2
    ready: 1
    status: {availableReplicas: 1, updatedReplicas: 1}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "2"
- name: last-pod
  action: the last new pod is starting
  state: Progressing
  lifecycle: Running
  kubelet: [{name: main-1, are: ready}]
  until:
    pods: 2
    ready: 1
    status: {availableReplicas: 1, updatedReplicas: 2}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "2"
- name: updated
  action: all pods have the new image
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until:
    pods: 2
    ready: 2
    status: {availableReplicas: 2, updatedReplicas: 2}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "2"
- name: scaling
  action: scaled to 3, and the new pod is starting
  state: Progressing
  lifecycle: Running
  set: {/spec/replicas: 3}
  kubelet: []
  until:
    pods: 3
    ready: 2
    status: {availableReplicas: 2, updatedReplicas: 3}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "3"
- name: scaled
  action: scaled to 3
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until:
    pods: 3
    ready: 3
    status: {availableReplicas: 3, updatedReplicas: 3}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "3"
- name: one-crashing
  action: one pod crash-loops
  state: Degraded
  hidden: true # The status is that of a pod that restarts in a rolling update.
  lifecycle: Running
  kubelet: [{limit: 1, are: crashing}]
  until:
    pods: 3
    ready: 2
    status: {availableReplicas: 2, updatedReplicas: 3}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "3"
- name: broken
  action: names a Secret that does not exist; the old pods run
  state: Degraded
  lifecycle: Running
  set: {/spec/additionalScrapeConfigs: {name: missing, key: jobs}}
  kubelet: [{are: ready}]
  until:
    pods: 3
    ready: 3
    status: {availableReplicas: 3, updatedReplicas: 3}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "4"
      '{.status.conditions[?(@.type=="Reconciled")].status}': "False"
- name: zero
  action: repaired, and scaled to 0
  state: Healthy
  lifecycle: Running
  set: {/spec/additionalScrapeConfigs: null, /spec/replicas: 0}
  until:
    pods: 0
    ready: 0
    status: {availableReplicas: 0, updatedReplicas: 0}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "5"
      '{.status.conditions[?(@.type=="Reconciled")].status}': "True"
---
name: prometheus-shards
podSelector: app.kubernetes.io/name=prometheus,app.kubernetes.io/instance=main
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main}
  spec:
    replicas: 2
    shards: 2
    resources: {limits: {cpu: 1, memory: 2Gi}}
    thanos:
      resources: {requests: {cpu: 100m, memory: 128Mi}}
    containers:
    - {name: config-reloader, resources: {requests: {cpu: 20m}, limits: {cpu: 100m, memory: 100Mi}}}
    - {name: proxy, image: "proxy:1", resources: {requests: {cpu: 50m, memory: 32Mi}}}
steps:
- name: ready
  action: two shards of two pods, with Thanos and a proxy
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until:
    pods: 4
    ready: 4
    status: {availableReplicas: 4, updatedReplicas: 4}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "1"
- name: adding
  action: a third shard is starting
  state: Progressing
  lifecycle: Running
  set: {/spec/shards: 3}
  kubelet: []
  until:
    pods: 6
    ready: 4
    status: {availableReplicas: 4, updatedReplicas: 6}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "2"
- name: added
  action: three shards are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until:
    pods: 6
    ready: 6
    status: {availableReplicas: 6, updatedReplicas: 6}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "2"
- name: one-down
  action: both pods of one shard crash-loop
  state: Degraded
  lifecycle: Running
  kubelet: [{name: shard-1, are: crashing}]
  until:
    pods: 6
    ready: 4
    status: {availableReplicas: 4, updatedReplicas: 6}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "2"
- name: removed
  action: reduced to one shard
  state: Healthy
  lifecycle: Running
  set: {/spec/shards: 1}
  until:
    pods: 2
    ready: 2
    status: {availableReplicas: 2, updatedReplicas: 2}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "3"
---
name: prometheus-paused
podSelector: app.kubernetes.io/name=prometheus,app.kubernetes.io/instance=main
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main}
  spec:
    replicas: 2
steps:
- kubelet: [{are: ready}]
  until:
    pods: 2
    ready: 2
    status: {availableReplicas: 2, updatedReplicas: 2}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "1"
- name: running
  action: paused; the pods run
  state: Suspended
  lifecycle: Suspended
  set: {/spec/paused: true}
  until:
    pods: 2
    ready: 2
    status: {availableReplicas: 2, updatedReplicas: 2}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "2"
- name: scaled
  action: scaled to 3 while paused, which has no effect
  state: Suspended
  lifecycle: Suspended
  set: {/spec/replicas: 3}
  until:
    pods: 2
    ready: 2
    status: {availableReplicas: 2, updatedReplicas: 2}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "3"
- name: crashing
  action: all pods crash-loop while it is paused
  state: Degraded
  lifecycle: Suspended
  kubelet: [{are: crashing}]
  until:
    pods: 2
    ready: 0
    status: {availableReplicas: 0, updatedReplicas: 2}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "3"
- name: resumed
  action: 'paused: false; three pods are ready'
  state: Healthy
  lifecycle: Running
  set: {/spec/paused: false}
  kubelet: [{are: ready}]
  until:
    pods: 3
    ready: 3
    status: {availableReplicas: 3, updatedReplicas: 3}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "4"
---
name: prometheus-paused-initially
podSelector: app.kubernetes.io/name=prometheus,app.kubernetes.io/instance=main
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main}
  spec:
    paused: true
steps:
- name: seen
  action: created paused, so there are no pods
  state: Suspended
  lifecycle: Suspended
  until:
    pods: 0
    ready: 0
    status: {availableReplicas: 0, updatedReplicas: 0}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "1"
---
name: prometheus-ondelete
podSelector: app.kubernetes.io/name=prometheus,app.kubernetes.io/instance=main
object:
  apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: main}
  spec:
    image: prometheus:1
    updateStrategy: {type: OnDelete}
steps:
- kubelet: [{are: ready}]
  until:
    pods: 1
    ready: 1
    status: {availableReplicas: 1, updatedReplicas: 1}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "1"
- name: updated
  action: a new image, which the pod does not get until it is deleted
  state: Healthy
  lifecycle: Running
  set: {/spec/image: "prometheus:2"}
  until:
    pods: 1
    ready: 1
    status: {availableReplicas: 1, updatedReplicas: 0}
    fields:
      '{.status.conditions[?(@.type=="Available")].observedGeneration}': "2"
