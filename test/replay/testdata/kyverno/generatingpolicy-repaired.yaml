apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 2
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:generate': {}, 'f:matchConstraints': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:55Z"
  - apiVersion: policies.kyverno.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditionStatus': {.: {}, 'f:conditions': {}, 'f:message': {}, 'f:ready': {}}}}
    manager: kyverno
    operation: Update
    subresource: status
    time: "2027-01-02T17:29:58Z"
  name: generatingpolicy
  resourceVersion: "444"
  uid: 39bd3a8c-a9ae-4bd8-8952-8dee8f6c381b
spec:
  generate:
  - expression: generator.Apply(object.metadata.namespace, [])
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
      - resourcequotas
status:
  conditionStatus:
    conditions:
    - lastTransitionTime: "2027-01-02T17:29:57Z"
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
