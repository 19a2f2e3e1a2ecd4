name: advancedcronjob
podSelector: job-name
object:
  apiVersion: apps.kruise.io/v1beta1
  kind: AdvancedCronJob
  metadata: {name: work}
  spec:
    schedule: "* * * * *"
    concurrencyPolicy: Forbid
    template:
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: "web:1"
                resources: {requests: {cpu: 250m, memory: 128Mi}}
                envFrom: [{secretRef: {name: login}}]
              volumes: [{name: settings, configMap: {name: settings}}]
steps:
- name: created
  action: created; the create response. A schedule needs no start
  state: Healthy
  lifecycle: Running
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  response: true
- name: active
  action: its first Job runs
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.active[0].kind}': Job}, after: 62s}
  hooks: {keepsPods: true}
- name: paused
  action: paused; the Job runs on
  state: Suspended
  lifecycle: Suspended
  set: {/spec/paused: true}
- name: job-failed
  action: resumed; the Job failed, and the schedule goes on
  state: Healthy
  lifecycle: Running
  set: {/spec/paused: false}
  kubelet: [{limit: 1, are: failed}]
---
name: advancedcronjob-v1alpha1
podSelector: broadcastjob-name
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: work}
  spec:
    schedule: "* * * * *"
    concurrencyPolicy: Forbid
    template:
      broadcastJobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]
steps:
- name: active
  action: its first BroadcastJob runs
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.active[0].kind}': BroadcastJob}}
