apiVersion: policies.kyverno.io/v1
kind: NamespacedGeneratingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:generate': {}, 'f:matchConstraints': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  - apiVersion: policies.kyverno.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditionStatus': {.: {}, 'f:conditions': {}, 'f:message': {}, 'f:ready': {}}}}
    manager: kyverno
    operation: Update
    subresource: status
    time: "2027-01-02T17:29:52Z"
  name: namespacedgeneratingpolicy
  namespace: namespacedgeneratingpolicy
  resourceVersion: "402"
  uid: 5cd2c339-9340-4f56-87c6-e0b684d3cade
spec:
  generate:
  - expression: generator.Apply([])
  matchConstraints:
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - serviceaccounts
status:
  conditionStatus:
    conditions:
    - lastTransitionTime: "2027-01-02T17:29:52Z"
      message: Policy is ready for reporting.
      reason: Succeeded
      status: "True"
      type: RBACPermissionsGranted
    message: ""
    ready: true
