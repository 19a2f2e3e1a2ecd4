name: notebook
podSelector: notebook-name=lab
object:
  apiVersion: kubeflow.org/v1
  kind: Notebook
  metadata: {name: lab}
  spec:
    template:
      spec:
        containers:
        - {name: lab, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
        volumes: [{name: settings, configMap: {name: settings}}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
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
  until: {pods: 1, ready: 1, status: {readyReplicas: 1}}
  hooks: {}
- name: crashing
  action: its pod crash-loops
  state: Degraded
  lifecycle: Running
  kubelet: [{are: crashing}]
  until: {pods: 1, ready: 0}
- name: repaired
  action: its pod is ready again
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1}
- name: unpullable
  action: a new image cannot be pulled
  state: Degraded
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2"}
  kubelet: [{image: "web:2", are: unpullable}]
  until: {pods: 1, ready: 0}
- name: stopped
  action: stopped
  state: Suspended
  lifecycle: Suspended
  set: {/metadata/annotations/kubeflow-resource-stopped: "2027-01-01T00:00:00Z"}
  until: {pods: 0, ready: 0}
