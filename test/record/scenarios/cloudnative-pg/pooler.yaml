name: pooler
podSelector: cnpg.io/poolerName=pool
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {name: pool}
  spec:
    cluster: {name: db}
    instances: 3
    type: rw
    pgbouncer: {poolMode: session}
    template:
      spec:
        containers: [{name: pgbouncer, resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: db}
    spec: {instances: 1, storage: {size: 1Gi}, resources: {requests: {cpu: 250m, memory: 128Mi}}}
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  response: true
- name: starting
  action: its pods are starting
  state: Progressing
  lifecycle: Pending
  hidden: true
  kubelet: [{name: "initdb|join", are: succeeded}, {name: db-1, are: ready}]
  until: {pods: 3, ready: 0}
- name: ready
  action: all pods are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{name: "initdb|join", are: succeeded}, {are: ready}]
  until: {pods: 3, ready: 3, status: {instances: 3}}
  hooks: {given: [Cluster], keepsPods: true, skip: {hold: "a paused pooler starts its pods, and holds the clients"}}
- name: crashing
  action: every pod crash-loops
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{name: pool, are: crashing}, {are: ready}]
  until: {pods: 3, ready: 0}
- name: paused
  action: repaired, and paused
  state: Suspended
  lifecycle: Suspended
  set: {/spec/pgbouncer/paused: true}
  kubelet: [{name: "initdb|join", are: succeeded}, {are: ready}]
  until: {pods: 3, ready: 3}
---
name: pooler-no-cluster
podSelector: cnpg.io/poolerName=pool
object:
  apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {name: pool}
  spec:
    cluster: {name: db}
    instances: 3
    type: rw
    pgbouncer: {poolMode: session}
    template:
      spec:
        containers: [{name: pgbouncer, resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}]
steps:
- name: waiting
  action: its cluster does not exist
  state: Degraded
  lifecycle: Pending
  until: {pods: 0, ready: 0, after: 5s}
