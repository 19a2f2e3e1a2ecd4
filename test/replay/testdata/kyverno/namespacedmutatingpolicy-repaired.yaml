apiVersion: policies.kyverno.io/v1
kind: NamespacedMutatingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 2
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:matchConstraints': {}, 'f:mutations': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:55Z"
  - apiVersion: policies.kyverno.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:autogen': {}, 'f:conditionStatus': {.: {}, 'f:conditions': {}, 'f:message': {}, 'f:ready': {}}, 'f:generated': {}}}
    manager: kyverno
    operation: Update
    subresource: status
    time: "2027-01-02T17:29:57Z"
  name: namespacedmutatingpolicy
  namespace: namespacedmutatingpolicy
  resourceVersion: "437"
  uid: acc78c9b-5ca1-48af-9e2f-e4b4a8b1941e
spec:
  matchConstraints:
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      - UPDATE
      resources:
      - replicationcontrollers
  mutations:
  - applyConfiguration:
      expression: 'Object{metadata: Object.metadata{labels: {"owner": "web"}}}'
    patchType: ApplyConfiguration
status:
  autogen: {}
  conditionStatus:
    conditions:
    - lastTransitionTime: "2027-01-02T17:29:51Z"
      message: Webhook configured.
      reason: Succeeded
      status: "True"
      type: WebhookConfigured
    - lastTransitionTime: "2027-01-02T17:29:56Z"
      message: Policy is ready for reporting.
      reason: Succeeded
      status: "True"
      type: RBACPermissionsGranted
    message: ""
    ready: true
  generated: false
