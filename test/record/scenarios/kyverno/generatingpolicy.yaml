name: generatingpolicy
object:
  apiVersion: policies.kyverno.io/v1
  kind: GeneratingPolicy
  metadata: {name: generatingpolicy}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [resourcequotas], operations: [CREATE]}]}
    generate: [{expression: "generator.Apply(object.metadata.namespace, [])"}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: forbidden
  action: the reports controller may not read what it matches
  state: Degraded
  lifecycle: Running
  until: {fields: {'{.status.conditionStatus.ready}': "false"}}
- name: repaired
  action: permission granted, and the policy changed
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: read-resourcequotas}
    rules: [{apiGroups: [""], resources: [resourcequotas], verbs: [get, list, watch]}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: read-resourcequotas}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: read-resourcequotas}
    subjects: [{kind: ServiceAccount, namespace: kyverno, name: reports}]
  set: {/spec/matchConstraints/resourceRules/0/operations: [CREATE, UPDATE]}
  until: {fields: {'{.status.conditionStatus.ready}': "true"}}
  hooks: {}
---
name: namespacedgeneratingpolicy
object:
  apiVersion: policies.kyverno.io/v1
  kind: NamespacedGeneratingPolicy
  metadata: {name: namespacedgeneratingpolicy}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [serviceaccounts], operations: [CREATE]}]}
    generate: [{expression: "generator.Apply([])"}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  apply:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: read-serviceaccounts}
    rules: [{apiGroups: [""], resources: [serviceaccounts], verbs: [get, list, watch]}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: read-serviceaccounts}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: read-serviceaccounts}
    subjects: [{kind: ServiceAccount, namespace: kyverno, name: reports}]
  response: true
- name: ready
  action: in the webhook, and with permission
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditionStatus.ready}': "true"}}
  hooks: {}
