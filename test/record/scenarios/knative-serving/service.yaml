name: service
podSelector: serving.knative.dev/service=web
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: web}
  spec:
    template:
      spec:
        containers:
        - name: main
          image: "dev.local/web:1"
          resources: {requests: {cpu: 250m, memory: 128Mi}}
          envFrom: [{secretRef: {name: login}}]
        volumes: [{name: settings, configMap: {name: settings}}]
      metadata: {annotations: {autoscaling.knative.dev/min-scale: "2", autoscaling.knative.dev/initial-scale: "2"}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  response: true
- name: starting
  action: its pods are starting
  state: Progressing
  lifecycle: Pending
  until: {pods: 2, ready: 0}
- name: ready
  action: its pods are ready, and it is routed
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
  hooks: {}
- name: changed
  action: a new image; the update response
  state: Progressing
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "dev.local/web:2"}
  kubelet: [{image: "dev.local/web:2", are: starting}]
  response: true
- name: updating
  action: the new revision is starting, and the old one serves
  state: Progressing
  lifecycle: Running
  until: {pods: 4, ready: 2}
- name: crashing
  action: the new revision crash-loops, and the old one serves
  state: Degraded
  lifecycle: Running
  set: {/spec/template/metadata/annotations/serving.knative.dev~1progress-deadline: 5s}
  kubelet: [{image: "dev.local/web:2", are: crashing}]
  until: {fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
---
name: service-no-revision
podSelector: serving.knative.dev/service=web
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: web}
  spec:
    template:
      spec:
        containers:
        - name: main
          image: "dev.local/web:1"
          resources: {requests: {cpu: 250m, memory: 128Mi}}
          envFrom: [{secretRef: {name: login}}]
        volumes: [{name: settings, configMap: {name: settings}}]
      metadata: {annotations: {autoscaling.knative.dev/min-scale: "2", autoscaling.knative.dev/initial-scale: "2"}}
steps:
- name: missing
  action: its traffic goes to a revision that does not exist
  state: Degraded
  lifecycle: Running
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  set: {/spec/traffic: [{revisionName: gone, percent: 100}]}
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "False"}}
- name: repaired
  action: its traffic goes to the latest revision
  state: Healthy
  lifecycle: Running
  set: {/spec/traffic: [{latestRevision: true, percent: 100}]}
  until: {pods: 2, ready: 2, fields: {'{.status.conditions[?(@.type=="Ready")].status}': "True"}}
