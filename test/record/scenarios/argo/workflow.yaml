name: workflow
podSelector: workflows.argoproj.io/workflow=wf
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: wf}
  spec:
    entrypoint: main
    templates:
    - name: main
      steps:
      - [{name: first, template: a}]
      - [{name: second, template: a}]
      - [{name: third, template: a}, {name: fourth, template: b}]
    - {name: a, container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}}}
    - {name: b, container: {image: "work:1", command: [work], resources: {requests: {cpu: "2"}}}}
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: running
  action: first step runs
  state: Progressing
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.phase}': Running}}
- name: suspended
  action: argo suspend in the member
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
  kubelet: [{are: succeeded}]
  until: {pods: 0, ready: 0, fields: {'{.status.progress}': 1/1}}
- name: resumed
  action: argo resume in the member
  state: Progressing
  lifecycle: Running
  set: {/spec/suspend: null}
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.phase}': Running}}
- name: parallel
  action: two parallel steps run
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: succeeded}, {are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.phase}': Running}}
---
name: workflow-parallelism
podSelector: workflows.argoproj.io/workflow=wf
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: wf}
  spec:
    entrypoint: main
    templates:
    - {name: main, steps: [[{name: each, template: a, withItems: [1, 2, 3, 4]}]]}
    - name: a
      container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}, envFrom: [{secretRef: {name: login}}]}
    parallelism: 2
    serviceAccountName: worker
steps:
- name: running
  action: withItems of 4, parallelism 2
  state: Progressing
  lifecycle: Running
  apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: worker}}
  kubelet: [{are: ready}]
  until: {pods: 2, ready: 2, fields: {'{.status.phase}': Running}}
  hooks: {keepsPods: true}
- name: scaled
  action: parallelism 3 from the hub
  state: Progressing
  lifecycle: Running
  set: {/spec/parallelism: 3}
  until: {pods: 3, ready: 3, fields: {'{.status.phase}': Running}}
---
name: workflow-loop
podSelector: workflows.argoproj.io/workflow=wf
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: wf}
  spec:
    entrypoint: main
    templates:
    - {name: main, steps: [[{name: each, template: a, withItems: [1, 2, 3, 4]}]]}
    - {name: a, container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}}}
steps:
- name: running
  action: withItems of 4, no parallelism
  state: Progressing
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 4, ready: 4, fields: {'{.status.phase}': Running}}
---
name: workflow-failing
podSelector: workflows.argoproj.io/workflow=wf
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: wf}
  spec:
    entrypoint: main
    templates:
    - {name: main, container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}}, retryStrategy: {limit: "1"}}
steps:
- name: retrying
  action: one failure, retrying
  state: Progressing
  lifecycle: Running
  kubelet: [{limit: 1, are: failed}]
  until: {pods: 1, ready: 0, fields: {'{.status.progress}': 0/2}}
- name: failed
  action: retries used up
  state: Degraded
  lifecycle: Failed
  kubelet: [{are: failed}]
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Failed}}
---
name: workflow-approval
podSelector: workflows.argoproj.io/workflow=wf
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: wf}
  spec:
    entrypoint: main
    templates:
    - {name: main, steps: [[{name: approve, template: wait}], [{name: work, template: a}]]}
    - {name: wait, suspend: {}}
    - {name: a, container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}}}
steps:
- name: waiting
  action: at a suspend step
  state: Suspended
  lifecycle: Suspended
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Running}}
- name: stopped
  action: argo stop in the member
  state: Degraded
  lifecycle: Failed
  set: {/spec/shutdown: Stop}
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Failed}}
---
name: workflow-bad-image
podSelector: workflows.argoproj.io/workflow=wf
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: wf}
  spec:
    entrypoint: main
    templates: [{name: main, container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}}}]
steps:
- name: stuck
  action: unpullable image
  state: Degraded
  lifecycle: Pending
  hidden: true
  kubelet: [{are: unpullable}]
  until: {pods: 1, ready: 0, after: 15s}
---
name: workflow-suspend
podSelector: workflows.argoproj.io/workflow=wf
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: wf}
  spec:
    entrypoint: main
    templates: [{name: main, container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}}}]
    suspend: true
steps:
- name: initial
  action: "created with suspend: true"
  state: Suspended
  lifecycle: Suspended
  until: {pods: 0, ready: 0, after: 10s}
- name: resumed
  action: "suspend: false from the hub"
  state: Progressing
  lifecycle: Running
  set: {/spec/suspend: false}
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.phase}': Running}}
---
name: workflow-templateref
podSelector: workflows.argoproj.io/workflow=wf
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: wf}
  spec: {workflowTemplateRef: {name: tpl}}
steps:
- apply:
  - {apiVersion: v1, kind: Secret, metadata: {name: login}}
  - apiVersion: argoproj.io/v1alpha1
    kind: WorkflowTemplate
    metadata: {name: tpl}
    spec:
      entrypoint: main
      templates:
      - name: main
        container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}, envFrom: [{secretRef: {name: login}}]}
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.phase}': Running}}
  hooks: {keepsPods: true, skip: {replicas: it has one step}}
- name: succeeded
  action: done
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: succeeded}]
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Succeeded}}
---
name: workflow-finished
podSelector: workflows.argoproj.io/workflow=wf
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {name: wf}
  spec:
    entrypoint: main
    templates: [{name: main, container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}}}]
    ttlStrategy: {secondsAfterCompletion: 3600}
steps:
- kubelet: [{are: succeeded}]
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Succeeded}}
  hooks: {skip: {replicas: it has one step}}
