apiVersion: policies.kyverno.io/v1
kind: NamespacedValidatingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:evaluation': {.: {}, 'f:background': {.: {}, 'f:enabled': {}}}, 'f:matchConstraints': {}, 'f:validationActions': {.: {}, 'v:"Audit"': {}}, 'f:validations': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  - apiVersion: policies.kyverno.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:autogen': {}, 'f:conditionStatus': {.: {}, 'f:conditions': {}, 'f:message': {}, 'f:ready': {}}, 'f:generated': {}}}
    manager: kyverno
    operation: Update
    subresource: status
    time: "2027-01-02T17:29:48Z"
  name: namespacedvalidatingpolicy
  namespace: namespacedvalidatingpolicy
  resourceVersion: "377"
  uid: 536658a8-8b3d-44b7-a35b-a55d898bb710
spec:
  evaluation:
    background:
      enabled: false
  matchConstraints:
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - limitranges
  validationActions:
  - Audit
  validations:
  - expression: has(object.metadata.labels)
status:
  autogen: {}
  conditionStatus:
    conditions:
    - lastTransitionTime: "2027-01-02T17:29:48Z"
      message: Webhook configured.
      reason: Succeeded
      status: "True"
      type: WebhookConfigured
    - lastTransitionTime: "2027-01-02T17:29:48Z"
      message: Background scanning disabled; reporting permissions not required.
      reason: Succeeded
      status: "True"
      type: RBACPermissionsGranted
    message: ""
    ready: true
  generated: false
