name: canary-life
podSelector: app in (web,web-primary)
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis:
      interval: 10s
      iterations: 1
      threshold: 2
      webhooks:
      - {name: start, type: confirm-rollout, url: "none://gate"}
      - {name: promote, type: confirm-promotion, url: "none://gate"}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: "web:1"}]}
  kubelet: [{are: ready}]
  response: true
- until: {pods: 2, ready: 2, fields: {"{.status.phase}": Initialized}}
- name: waiting
  action: new image; waits for approval
  state: Suspended
  lifecycle: Suspended
  kubectl: [[set, image, deployment/web, "main=web:2"]]
  until: {pods: 2, ready: 2, fields: {"{.status.phase}": Waiting}}
- name: waiting-promotion
  action: analysis passed; waits for approval
  state: Suspended
  lifecycle: Suspended
  set: {/spec/analysis/webhooks/0: null}
  until: {pods: 4, ready: 4, fields: {"{.status.phase}": WaitingPromotion}}
- name: promoting
  action: the primary is being updated
  state: Progressing
  lifecycle: Running
  set: {/spec/analysis/webhooks: null}
  kubelet: [{name: primary, image: "web:2", are: starting}, {are: ready}]
  until: {pods: 5, ready: 4, fields: {"{.status.phase}": Promoting}}
- name: succeeded
  action: promoted
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {"{.status.phase}": Succeeded}}
---
name: canary-failing
podSelector: app in (web,web-primary)
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis:
      interval: 10s
      iterations: 3
      threshold: 2
      metrics: [{name: errors, templateRef: {name: errors}, thresholdRange: {max: 1}}]
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: "web:1"}]}
  - {apiVersion: v1, kind: Secret, metadata: {name: prometheus}, stringData: {token: t}}
  - apiVersion: flagger.app/v1beta1
    kind: MetricTemplate
    metadata: {name: errors}
    spec: {query: vector(1), provider: {type: prometheus, address: "none://prometheus", secretRef: {name: prometheus}}}
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {"{.status.phase}": Initialized}}
- name: failed
  action: the analysis failed; the primary serves the old version
  state: Degraded
  lifecycle: Running
  kubectl: [[set, image, deployment/web, "main=web:2"]]
  until: {pods: 2, ready: 2, fields: {"{.status.phase}": Failed}}
- name: primary-crashing
  action: all primary pods crash-loop
  state: Degraded
  lifecycle: Running
  hidden: true
  kubelet: [{are: crashing}]
  until: {pods: 2, ready: 0, after: 15s}
---
name: canary-born-suspended
podSelector: app in (web,web-primary)
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    suspend: true
    analysis: {interval: 10s, iterations: 1, threshold: 2}
steps:
- name: suspended
  action: created with the result of Suspend
  state: Suspended
  lifecycle: Suspended
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: "web:1"}]}
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, after: 15s}
---
name: canary-primary
podSelector: app=web-primary
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    revertOnDeletion: true
    suspend: false
    skipAnalysis: false
    analysis:
      mirror: false
      webhooks: []
      interval: 10s
      iterations: 3
      threshold: 2
      metrics: [{name: errors, templateRef: {name: errors}, thresholdRange: {max: 1}}]
steps:
- apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: "web:1"}]}
  - {apiVersion: v1, kind: Secret, metadata: {name: prometheus}, stringData: {token: t}}
  - apiVersion: flagger.app/v1beta1
    kind: MetricTemplate
    metadata: {name: errors}
    spec: {query: vector(1), provider: {type: prometheus, address: "none://prometheus", secretRef: {name: prometheus}}}
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {"{.status.phase}": Initialized}}
  hooks: {given: [Deployment], keepsPods: true}
