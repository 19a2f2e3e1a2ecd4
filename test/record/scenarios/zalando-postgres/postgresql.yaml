name: postgresql
podSelector: "cluster-name=db,application=spilo"
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {name: db}
  spec:
    teamId: shop
    numberOfInstances: 3
    postgresql: {version: "17"}
    volume: {size: 1Gi}
    resources: {requests: {cpu: 250m, memory: 128Mi}}
    tls: {secretName: login}
    sidecars: [{name: exporter, image: "exporter:1"}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}]
  response: true
- name: creating
  action: the first pod is starting
  state: Progressing
  lifecycle: Pending
  until: {pods: 1, ready: 0, fields: {'{.status.PostgresClusterStatus}': Creating}}
- name: running
  action: three instances are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.PostgresClusterStatus}': Running}}
  hooks: {}
- name: replica-crashing
  action: one replica crash-loops
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{name: db-2, are: crashing}, {are: ready}]
  until: {pods: 3, ready: 2, after: 5s}
- kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.PostgresClusterStatus}': Running}}
- name: scaled
  action: scaled to 4; the update response
  state: Progressing
  lifecycle: Running
  hidden: true
  set: {/spec/numberOfInstances: 4}
  response: true
- name: grown
  action: four instances are ready
  state: Healthy
  lifecycle: Running
  until: {pods: 4, ready: 4, fields: {'{.status.PostgresClusterStatus}': Running}}
---
name: postgresql-unpullable
podSelector: "cluster-name=db,application=spilo"
object:
  apiVersion: acid.zalan.do/v1
  kind: postgresql
  metadata: {name: db}
  spec: {teamId: shop, numberOfInstances: 3, postgresql: {version: "17"}, volume: {size: 1Gi}}
steps:
- name: failed
  action: its image cannot be pulled, and the operator has stopped waiting
  state: Degraded
  lifecycle: Pending
  kubelet: [{are: unpullable}]
  until: {pods: 1, ready: 0, fields: {'{.status.PostgresClusterStatus}': CreateFailed}}
- name: repaired
  action: the image can be pulled, and the operator has looked again
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.PostgresClusterStatus}': Running}}
