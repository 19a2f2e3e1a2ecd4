name: deletingpolicy
object:
  apiVersion: policies.kyverno.io/v1
  kind: DeletingPolicy
  metadata: {name: deletingpolicy}
  spec:
    schedule: "* * * * *"
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE]}]
      objectSelector: {matchLabels: {stale: "true"}}
steps:
- name: created
  action: created; the create response. A schedule needs no start
  state: Healthy
  lifecycle: Running
  response: true
- name: ran
  action: its first run is over
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.lastExecutionTime}': "*"}}
  hooks: {}
---
name: namespaceddeletingpolicy
object:
  apiVersion: policies.kyverno.io/v1
  kind: NamespacedDeletingPolicy
  metadata: {name: namespaceddeletingpolicy}
  spec:
    schedule: "* * * * *"
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE]}]
      objectSelector: {matchLabels: {stale: "true"}}
steps:
- name: created
  action: created; the create response. A schedule needs no start
  state: Healthy
  lifecycle: Running
  response: true
- name: ran
  action: its first run is over
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.lastExecutionTime}': "*"}}
  hooks: {}
