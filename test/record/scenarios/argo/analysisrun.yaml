name: analysisrun
podSelector: app=check
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata: {name: check}
  spec:
    metrics:
    - name: check
      provider:
        job:
          spec:
            backoffLimit: 0
            template:
              metadata: {labels: {app: check}}
              spec:
                restartPolicy: Never
                containers:
                - name: main
                  image: "web:1"
                  resources: {requests: {cpu: 250m, memory: 128Mi}}
                  envFrom: [{secretRef: {name: login}}]
                volumes: [{name: settings, configMap: {name: settings}}]
    args: [{name: token, valueFrom: {secretKeyRef: {name: token, key: token}}}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - {apiVersion: v1, kind: Secret, metadata: {name: token}, stringData: {token: none}}
  response: true
- name: running
  action: its job runs
  state: Progressing
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.phase}': Running}}
  hooks: {}
- name: successful
  action: its job succeeded
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: succeeded}]
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Successful}}
---
name: analysisrun-failing
podSelector: app=check
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata: {name: check}
  spec:
    metrics:
    - name: check
      provider:
        job:
          spec:
            backoffLimit: 0
            template:
              metadata: {labels: {app: check}}
              spec:
                restartPolicy: Never
                containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]
steps:
- name: failed
  action: its job failed
  state: Degraded
  lifecycle: Failed
  kubelet: [{are: failed}]
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Failed}}
---
name: analysisrun-tolerant
podSelector: app=check
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata: {name: check}
  spec:
    metrics:
    - name: check
      provider:
        job:
          spec:
            backoffLimit: 0
            template:
              metadata: {labels: {app: check}}
              spec:
                restartPolicy: Never
                containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]
      count: 2
      interval: 1s
      failureLimit: 1
steps:
- name: one-failed
  action: one measurement failed, which it allows, and the second runs
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: failed}, {are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.metricResults[0].failed}': "1"}}
---
name: analysisrun-invalid
podSelector: app=check
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata: {name: check}
  spec:
    metrics:
    - name: check
      provider:
        job:
          spec:
            backoffLimit: 0
            template:
              metadata: {labels: {app: check}}
              spec:
                restartPolicy: Never
                containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]
      count: 2
steps:
- name: refused
  action: two measurements without an interval, which the controller refuses
  state: Degraded
  lifecycle: Failed
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Error}}
---
name: analysisrun-terminated
podSelector: app=check
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata: {name: check}
  spec:
    metrics:
    - name: check
      provider:
        job:
          spec:
            backoffLimit: 0
            template:
              metadata: {labels: {app: check}}
              spec:
                restartPolicy: Never
                containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]
steps:
- kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.phase}': Running}}
- name: ended
  action: terminated while its job ran
  state: Unknown
  lifecycle: Failed
  hidden: true
  set: {/spec/terminate: true}
  until: {pods: 0, ready: 0, fields: {'{.status.completedAt}': "*"}}
