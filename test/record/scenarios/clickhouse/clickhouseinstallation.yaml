name: clickhouseinstallation
podSelector: clickhouse.altinity.com/chi=db
object:
  apiVersion: clickhouse.altinity.com/v1
  kind: ClickHouseInstallation
  metadata: {name: db}
  spec:
    defaults: {templates: {podTemplate: server}}
    configuration: {clusters: [{name: main, layout: {shardsCount: 2}}]}
    templates:
      podTemplates:
      - name: server
        spec:
          containers:
          - name: clickhouse
            image: "clickhouse:25.8"
            resources: {requests: {cpu: 250m, memory: 128Mi}}
            envFrom: [{secretRef: {name: login}}]
          volumes: [{name: settings, configMap: {name: settings}}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  response: true
- name: starting
  action: both hosts are starting
  state: Progressing
  lifecycle: Pending
  until: {pods: 2, ready: 0, fields: {'{.status.status}': InProgress}}
- name: completed
  action: both hosts are ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.status}': Completed}}
  hooks: {}
- name: crashing
  action: one host crash-loops
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{name: main-1, are: crashing}]
  until: {pods: 2, ready: 1, after: 5s}
- kubelet: [{are: ready}]
  until: {pods: 2, ready: 2}
- name: stopped
  action: stopped
  state: Suspended
  lifecycle: Suspended
  set: {/spec/stop: "yes"}
  until: {pods: 0, ready: 0, fields: {'{.status.status}': Completed}}
