name: validatingpolicy
object:
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  metadata: {name: validatingpolicy}
  spec:
    validationActions: [Audit]
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [services], operations: [CREATE]}]
    validations: [{expression: has(object.metadata.labels)}]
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
    metadata: {name: read-services}
    rules: [{apiGroups: [""], resources: [services], verbs: [get, list, watch]}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: read-services}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: read-services}
    subjects: [{kind: ServiceAccount, namespace: kyverno, name: reports}]
  set: {/spec/validations/0/message: needs labels}
  until: {fields: {'{.status.conditionStatus.ready}': "true"}}
  hooks: {}
---
name: validatingpolicy-background
object:
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  metadata: {name: validatingpolicy-background}
  spec:
    validationActions: [Audit]
    evaluation: {admission: {enabled: false}}
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [podtemplates], operations: [CREATE]}]
    validations: [{expression: has(object.metadata.labels)}]
steps:
- name: only
  action: admission is off, so that it only scans in the background
  state: Healthy
  lifecycle: Running
  apply:
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: read-podtemplates}
    rules: [{apiGroups: [""], resources: [podtemplates], verbs: [get, list, watch]}]
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: read-podtemplates}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: read-podtemplates}
    subjects: [{kind: ServiceAccount, namespace: kyverno, name: reports}]
  until: {after: 40s}
---
name: namespacedvalidatingpolicy
object:
  apiVersion: policies.kyverno.io/v1
  kind: NamespacedValidatingPolicy
  metadata: {name: namespacedvalidatingpolicy}
  spec:
    validationActions: [Audit]
    evaluation: {background: {enabled: false}}
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [limitranges], operations: [CREATE]}]
    validations: [{expression: has(object.metadata.labels)}]
steps:
- name: created
  action: created; the create response
  state: Progressing
  lifecycle: Pending
  response: true
- name: ready
  action: in the webhook, without background scans
  state: Healthy
  lifecycle: Running
  until: {fields: {'{.status.conditionStatus.ready}': "true"}}
  hooks: {}
