name: experiment
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Experiment
  metadata: {name: web}
  spec:
    templates:
    - name: baseline
      replicas: 2
      selector: {matchLabels: {app: web, role: baseline}}
      template:
        metadata: {labels: {app: web, role: baseline}}
        spec:
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
    - name: canary
      replicas: 1
      selector: {matchLabels: {app: web, role: canary}}
      template:
        metadata: {labels: {app: web, role: canary}}
        spec:
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]
  response: true
- name: starting
  action: 1 of 3 pods ready
  state: Progressing
  lifecycle: Pending
  kubelet: [{limit: 1, are: ready}]
  until: {pods: 3, ready: 1}
- name: running
  action: all 3 pods ready
  state: Progressing
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.phase}': Running}}
  hooks: {}
- name: crashing
  action: every pod crash-loops
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{are: crashing}]
  until: {pods: 3, ready: 0}
- name: terminated
  action: terminated
  state: Healthy
  lifecycle: Succeeded
  hidden: true
  set: {/spec/terminate: true}
  kubelet: [{are: ready}]
  until: {fields: {'{.status.phase}': Successful}}
---
name: experiment-timed
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Experiment
  metadata: {name: web}
  spec:
    templates:
    - name: baseline
      replicas: 2
      selector: {matchLabels: {app: web, role: baseline}}
      template:
        metadata: {labels: {app: web, role: baseline}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    - name: canary
      replicas: 1
      selector: {matchLabels: {app: web, role: canary}}
      template:
        metadata: {labels: {app: web, role: canary}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    duration: 5s
    scaleDownDelaySeconds: 0
steps:
- name: successful
  action: it ran for its duration
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: ready}]
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Successful}}
---
name: experiment-deadline
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Experiment
  metadata: {name: web}
  spec:
    templates:
    - name: baseline
      replicas: 2
      selector: {matchLabels: {app: web, role: baseline}}
      template:
        metadata: {labels: {app: web, role: baseline}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    - name: canary
      replicas: 1
      selector: {matchLabels: {app: web, role: canary}}
      template:
        metadata: {labels: {app: web, role: canary}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    progressDeadlineSeconds: 5
    scaleDownDelaySeconds: 0
steps:
- name: failed
  action: its pods did not start in time
  state: Degraded
  lifecycle: Failed
  kubelet: [{are: unpullable}]
  until: {fields: {'{.status.phase}': Failed}}
---
name: experiment-analysis
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Experiment
  metadata: {name: web}
  spec:
    templates:
    - name: baseline
      replicas: 2
      selector: {matchLabels: {app: web, role: baseline}}
      template:
        metadata: {labels: {app: web, role: baseline}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    - name: canary
      replicas: 1
      selector: {matchLabels: {app: web, role: canary}}
      template:
        metadata: {labels: {app: web, role: canary}}
        spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    scaleDownDelaySeconds: 0
    analyses: [{name: check, templateName: check}]
steps:
- name: running
  action: its pods are ready, and its analysis runs
  state: Progressing
  lifecycle: Running
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - apiVersion: argoproj.io/v1alpha1
    kind: AnalysisTemplate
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
  kubelet: [{are: ready}]
  until: {pods: 3, ready: 3, fields: {'{.status.analysisRuns[0].name}': check}}
  hooks: {}
- name: failed
  action: its analysis failed
  state: Degraded
  lifecycle: Failed
  kubelet: [{name: "^web-", are: ready}, {are: failed}]
  until: {fields: {'{.status.phase}': Failed}}
