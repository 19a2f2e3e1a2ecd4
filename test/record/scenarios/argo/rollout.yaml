name: rollout
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
        - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
        volumes: [{name: settings, configMap: {name: settings}}]
    strategy:
      canary:
        maxSurge: 2
        maxUnavailable: 2
        steps:
        - {setWeight: 25}
        - {pause: {}}
        - {analysis: {templates: [{templateName: check}]}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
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
                  containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]
  response: true
- name: becoming-ready
  action: 1 of 4 ready
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: ready}]
  until: {pods: 4, ready: 1}
- kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Healthy}}
  hooks: {}
- name: mid-update
  action: canary pod starting
  state: Progressing
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2"}
  kubelet: []
  until: {pods: 4, ready: 3}
- name: canary-paused
  action: at an indefinite pause step
  state: Suspended
  lifecycle: Suspended
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Paused}}
- name: analysis-running
  action: analysis step running
  state: Progressing
  lifecycle: Running
  kubectl: [[patch, rollout, web, "--type=merge", "--subresource=status", "--patch", '{"status": {"pauseConditions": null}}']]
  until: {pods: 4, ready: 4, fields: {'{.status.canary.currentStepAnalysisRunStatus.status}': Running}}
- name: analysis-failed
  action: the analysis job failed
  state: Degraded
  lifecycle: Running
  kubelet: [{name: "^web-", are: ready}, {are: failed}]
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Degraded}}
- name: updated
  action: retried and fully promoted
  state: Healthy
  lifecycle: Running
  kubectl:
  - [patch, rollout, web, "--type=merge", "--subresource=status", "--patch", '{"status": {"abort": false, "promoteFull": true}}']
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Healthy}}
- name: paused
  action: spec.paused from the hub
  state: Suspended
  lifecycle: Suspended
  set: {/spec/paused: true}
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Paused}}
- name: resumed
  action: "paused: false"
  state: Healthy
  lifecycle: Running
  set: {/spec/paused: false}
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Healthy}}
- name: zero
  action: scaled to 0
  state: Healthy
  lifecycle: Running
  set: {/spec/replicas: 0}
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Healthy}}
- set: {/spec/replicas: 6}
  until: {pods: 6, ready: 6, fields: {'{.status.phase}': Healthy}}
- name: paused-crashing
  action: "paused in the member, then every pod crash-loops: 0 of 6 available"
  state: Degraded
  lifecycle: Suspended
  set: {/spec/paused: true}
  kubelet: [{are: crashing}]
  until: {pods: 6, ready: 0, status: {availableReplicas: 0}}
---
name: rollout-broken
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    strategy: {canary: {}}
    progressDeadlineSeconds: 30
steps:
- name: ready
  action: canary without steps, ready
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Healthy}}
- name: deadline
  action: unpullable image; past the progress deadline
  state: Degraded
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:typo"}
  kubelet: [{image: "web:typo", are: unpullable}, {are: ready}]
  until: {fields: {'{.status.phase}': Degraded}}
- name: repaired
  action: good image again
  state: Healthy
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:1"}
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Healthy}}
---
name: rollout-bluegreen
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    strategy: {blueGreen: {activeService: active, autoPromotionEnabled: false, scaleDownDelaySeconds: 25}}
steps:
- apply: [{apiVersion: v1, kind: Service, metadata: {name: active}, spec: {selector: {app: web}, ports: [{port: 80}]}}]
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.phase}': Healthy}}
  hooks: {given: [Service]}
- name: paused
  action: awaiting promotion
  state: Suspended
  lifecycle: Suspended
  set: {/spec/template/spec/containers/0/image: "web:2"}
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Paused}}
- name: promoted
  action: promoted; old pods within scaleDownDelay
  state: Healthy
  lifecycle: Running
  kubectl: [[patch, rollout, web, "--type=merge", "--subresource=status", "--patch", '{"status": {"pauseConditions": null}}']]
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Healthy}}
- name: updated
  action: old pods gone
  state: Healthy
  lifecycle: Running
  until: {pods: 2, ready: 2, fields: {'{.status.phase}': Healthy}}
---
name: rollout-missing-service
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    strategy: {blueGreen: {activeService: active}}
steps:
- name: created
  action: blue-green naming a Service that does not exist
  state: Degraded
  lifecycle: Pending
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Degraded}}
---
name: rollout-no-replicas
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    strategy: {canary: {}}
steps:
- name: ready
  action: no spec.replicas
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.phase}': Healthy}}
  hooks: {skip: {divide: "an absent count stays absent, so each part runs one pod"}}
- name: scaled
  action: scale subresource to 3 in the member
  state: Healthy
  lifecycle: Running
  kubectl: [[scale, rollout, web, "--replicas=3"]]
  until: {pods: 3, ready: 3, fields: {'{.status.phase}': Healthy}}
---
name: rollout-timed-pause
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}}]}
    strategy: {canary: {steps: [{setWeight: 25}, {pause: {duration: 30s}}]}}
steps:
- kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Healthy}}
- name: waiting
  action: at a 30 s pause step
  state: Suspended
  lifecycle: Running
  set: {/spec/template/spec/containers/0/image: "web:2"}
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Paused}}
---
name: rollout-workloadref
podSelector: app=web
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    strategy: {canary: {}}
steps:
- name: ready
  action: workloadRef, ready
  state: Healthy
  lifecycle: Running
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - {name: main, image: "web:1", resources: {requests: {cpu: 250m, memory: 128Mi}}, envFrom: [{secretRef: {name: login}}]}
          volumes: [{name: settings, configMap: {name: settings}}]
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.phase}': Healthy}}
  hooks: {}
- name: mid-update
  action: new image in the Deployment
  state: Progressing
  lifecycle: Running
  kubectl: [[set, image, deployment/web, "main=web:2"]]
  kubelet: []
  until: {pods: 3, ready: 2}
- name: updated
  action: update finished
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.phase}': Healthy}}
