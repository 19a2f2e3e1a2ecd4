name: job-retried
podSelector: batch.kubernetes.io/job-name=work
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: work}
  spec:
    parallelism: 2
    completions: 2
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: "work:1", resources: {limits: {cpu: 500m, memory: 256Mi}}}
steps:
- name: running
  action: 2 pods run
  state: Progressing
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2}
- name: suspended
  action: suspended while running
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
  until: {pods: 0}
- name: resume-unseen
  action: 'suspend: false; the update response'
  state: Progressing
  lifecycle: Running
  set: {/spec/suspend: false}
  response: true
- until: {pods: 2, ready: 2}
- name: one-failed
  action: a pod failed, and was replaced
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: failed}, {are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.failed}': "1"}}
- name: complete
  action: both succeeded
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: succeeded}]
  until: {pods: 0}
---
name: job-with-dependencies
podSelector: batch.kubernetes.io/job-name=work
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: work}
  spec:
    parallelism: 3
    completions: 9
    template:
      spec:
        restartPolicy: Never
        serviceAccountName: worker
        containers:
        - {name: main, image: "work:1", envFrom: [{secretRef: {name: login}}], resources: {requests: {cpu: 500m}}}
        volumes: [{name: settings, configMap: {name: settings}}]
steps:
- apply:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: worker}}
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3}
  hooks: {}
