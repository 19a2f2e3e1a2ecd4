name: replicaset
podSelector: app=web
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: becoming-ready
  action: 1 of 2 pods ready
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: ready}]
  until: {pods: 2, ready: 1}
- name: ready
  action: all pods ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2}
  hooks: {}
- apply:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: pods}, spec: {hard: {pods: 2}}}
- name: quota
  action: scaled past a pod quota
  state: Degraded
  lifecycle: Running
  set: {/spec/replicas: 3}
  until: {pods: 2, fields: {'{.status.conditions[0].type}': ReplicaFailure}}
