name: cronworkflow
podSelector: workflows.argoproj.io/workflow
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: cron}
  spec:
    schedules: ["* * * * *"]
    concurrencyPolicy: Forbid
    workflowSpec:
      entrypoint: main
      templates:
      - name: main
        container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}, envFrom: [{secretRef: {name: login}}]}
steps:
- name: created
  action: created; the create response. A schedule needs no start
  state: Healthy
  lifecycle: Running
  apply: [{apiVersion: v1, kind: Secret, metadata: {name: login}}]
  response: true
- name: active
  action: its first Workflow runs
  state: Healthy
  lifecycle: Running
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1, fields: {'{.status.active[0].kind}': Workflow}, after: 62s}
  hooks: {keepsPods: true}
- name: suspended
  action: suspended; the Workflow runs on
  state: Suspended
  lifecycle: Suspended
  set: {/spec/suspend: true}
- name: run-failed
  action: resumed; the Workflow failed, and the schedule goes on
  state: Healthy
  lifecycle: Running
  set: {/spec/suspend: false}
  kubelet: [{limit: 1, are: failed}]
  until: {status: {failed: 1}}
---
name: cronworkflow-stopping
podSelector: workflows.argoproj.io/workflow
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: cron}
  spec:
    schedules: ["* * * * *"]
    concurrencyPolicy: Forbid
    workflowSpec:
      entrypoint: main
      templates:
      - name: main
        container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}, envFrom: [{secretRef: {name: login}}]}
    stopStrategy: {expression: "cronworkflow.succeeded >= 1"}
steps:
- name: stopped
  action: its stop strategy ended it after one success
  state: Healthy
  lifecycle: Succeeded
  kubelet: [{are: succeeded}]
  until: {pods: 0, ready: 0, fields: {'{.status.phase}': Stopped}}
---
name: cronworkflow-invalid
podSelector: workflows.argoproj.io/workflow
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: cron}
  spec: {schedules: ["* * * * *"], concurrencyPolicy: Forbid, workflowSpec: {workflowTemplateRef: {name: tpl}}}
steps:
- apply:
  - apiVersion: argoproj.io/v1alpha1
    kind: WorkflowTemplate
    metadata: {name: tpl}
    spec:
      entrypoint: main
      templates: [{name: main, container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}}}]
  kubelet: [{are: succeeded}]
  until: {after: 5s}
- name: no-template
  action: its WorkflowTemplate was deleted, and a run was due
  state: Degraded
  lifecycle: Running
  kubectl: [[delete, workflowtemplate, tpl]]
  until: {fields: {'{.status.conditions[0].status}': "True"}}
- name: suspended
  action: suspended while it is broken
  state: Degraded
  lifecycle: Suspended
  set: {/spec/suspend: true}
- name: repaired
  action: the template was created, it is resumed, and a Workflow runs
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: argoproj.io/v1alpha1
    kind: WorkflowTemplate
    metadata: {name: tpl}
    spec:
      entrypoint: main
      templates: [{name: main, container: {image: "work:1", command: [work], resources: {requests: {cpu: 500m}}}}]
  set: {/spec/suspend: false}
  kubelet: [{are: ready}]
  until: {pods: 1, ready: 1}
