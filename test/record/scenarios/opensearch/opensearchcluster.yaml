name: opensearchcluster
podSelector: "opensearch.org/opensearch-cluster=search,opensearch.org/opensearch-nodepool=masters"
object:
  apiVersion: opensearch.org/v1
  kind: OpenSearchCluster
  metadata: {name: search}
  spec:
    general: {serviceName: search, version: 2.19.4, keystore: [{secret: {name: login}}]}
    nodePools:
    - component: masters
      replicas: 3
      roles: [cluster_manager, data]
      diskSize: 1Gi
      resources: {requests: {cpu: 250m, memory: 128Mi}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}]
  response: true
- name: starting
  action: its pods are starting
  state: Progressing
  lifecycle: Pending
  until: {fields: {'{.status.phase}': RUNNING}, after: 5s}
- name: green
  action: all nodes are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{name: securityconfig, are: succeeded}, {are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.health}': green, '{.status.initialized}': "true"}}
  hooks: {}
- name: yellow
  action: one node crash-loops
  state: Degraded
  lifecycle: Running
  kubelet: [{name: masters-2, are: crashing}]
  until: {fields: {'{.status.health}': yellow}}
- name: repaired
  action: all nodes are ready again
  state: Healthy
  lifecycle: Running
  kubelet: [{name: securityconfig, are: succeeded}, {are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.health}': green}}
