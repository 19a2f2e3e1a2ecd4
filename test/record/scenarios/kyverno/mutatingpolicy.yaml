name: mutatingpolicy
object:
  apiVersion: policies.kyverno.io/v1
  kind: MutatingPolicy
  metadata: {name: mutatingpolicy}
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [persistentvolumeclaims], operations: [CREATE]}]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{metadata: Object.metadata{labels: {"owner": "web"}}}'}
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
    metadata: {name: read-persistentvolumeclaims}
    rules: [{apiGroups: [""], resources: [persistentvolumeclaims], verbs: [get, list, watch]}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: read-persistentvolumeclaims}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: read-persistentvolumeclaims}
    subjects: [{kind: ServiceAccount, namespace: kyverno, name: reports}]
  set: {/spec/matchConstraints/resourceRules/0/operations: [CREATE, UPDATE]}
  until: {fields: {'{.status.conditionStatus.ready}': "true"}}
  hooks: {}
---
name: namespacedmutatingpolicy
object:
  apiVersion: policies.kyverno.io/v1
  kind: NamespacedMutatingPolicy
  metadata: {name: namespacedmutatingpolicy}
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [replicationcontrollers], operations: [CREATE]}]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{metadata: Object.metadata{labels: {"owner": "web"}}}'}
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
    metadata: {name: read-replicationcontrollers}
    rules: [{apiGroups: [""], resources: [replicationcontrollers], verbs: [get, list, watch]}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: read-replicationcontrollers}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: read-replicationcontrollers}
    subjects: [{kind: ServiceAccount, namespace: kyverno, name: reports}]
  set: {/spec/matchConstraints/resourceRules/0/operations: [CREATE, UPDATE]}
  until: {fields: {'{.status.conditionStatus.ready}': "true"}}
  hooks: {}
