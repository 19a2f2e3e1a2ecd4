# With one failure policy for both, Kyverno gives two webhooks one name, and configures none.
name: imagevalidatingpolicy
object:
  apiVersion: policies.kyverno.io/v1
  kind: ImageValidatingPolicy
  metadata: {name: imagevalidatingpolicy}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [endpoints], operations: [CREATE]}]}
    validationActions: [Audit]
    matchImageReferences: [{glob: "signed/*"}]
    attestors: [{name: notary, notary: {certs: {value: none}}}]
    validations: [{expression: "true"}]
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
    metadata: {name: read-endpoints}
    rules: [{apiGroups: [""], resources: [endpoints], verbs: [get, list, watch]}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: read-endpoints}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: read-endpoints}
    subjects: [{kind: ServiceAccount, namespace: kyverno, name: reports}]
  set: {/spec/matchConstraints/resourceRules/0/operations: [CREATE, UPDATE]}
  until: {fields: {'{.status.conditionStatus.ready}': "true"}}
  hooks: {}
---
name: namespacedimagevalidatingpolicy
object:
  apiVersion: policies.kyverno.io/v1
  kind: NamespacedImageValidatingPolicy
  metadata: {name: namespacedimagevalidatingpolicy}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [events], operations: [CREATE]}]}
    validationActions: [Audit]
    matchImageReferences: [{glob: "signed/*"}]
    attestors: [{name: notary, notary: {certs: {value: none}}}]
    validations: [{expression: "true"}]
    failurePolicy: Ignore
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
    metadata: {name: read-events}
    rules: [{apiGroups: [""], resources: [events], verbs: [get, list, watch]}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: read-events}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: read-events}
    subjects: [{kind: ServiceAccount, namespace: kyverno, name: reports}]
  set: {/spec/matchConstraints/resourceRules/0/operations: [CREATE, UPDATE]}
  until: {fields: {'{.status.conditionStatus.ready}': "true"}}
  hooks: {}
