name: mariadb
podSelector: "app.kubernetes.io/name=mariadb,app.kubernetes.io/instance=db"
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  metadata: {name: db}
  spec:
    storage: {size: 1Gi}
    resources: {requests: {cpu: 250m, memory: 128Mi}}
    rootPasswordSecretKeyRef: {name: login, key: password}
    myCnfConfigMapKeyRef: {name: settings, key: my.cnf}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {password: none}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {my.cnf: "[mariadb]"}}
  response: true
- name: starting
  action: its pod is starting
  state: Progressing
  lifecycle: Pending
  until: {pods: 1, ready: 0}
- name: ready
  action: its pod is ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {keepsPods: true}
- name: suspended
  action: suspended
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
  until: {after: 4s}
- name: crashing
  action: resumed; its pod crash-loops
  state: Degraded
  lifecycle: Running
  set: {/spec/suspend: false}
  kubelet: [{are: crashing}]
  until: {pods: 1, ready: 0, after: 4s}
- name: repaired
  action: its pod is ready again
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
- name: unpullable
  action: a new image cannot be pulled
  state: Degraded
  lifecycle: Running
  set: {/spec/image: "mariadb:11.8.99"}
  kubelet: [{image: "mariadb:11.8.99", are: unpullable}]
  until: {pods: 1, ready: 0}
---
name: mariadb-defaults
podSelector: "app.kubernetes.io/name=mariadb,app.kubernetes.io/instance=db"
object:
  apiVersion: k8s.mariadb.com/v1alpha1
  kind: MariaDB
  metadata: {name: db}
  spec: {storage: {size: 1Gi}, resources: {requests: {cpu: 250m, memory: 128Mi}}, database: app, username: app}
steps:
- name: ready
  action: its pod is ready, and the operator has filled in the defaults
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {keepsPods: true}
