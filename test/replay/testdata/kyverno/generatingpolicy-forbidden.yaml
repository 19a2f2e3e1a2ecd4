apiVersion: policies.kyverno.io/v1
kind: GeneratingPolicy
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
    time: "2027-01-02T17:29:50Z"
  name: generatingpolicy
  resourceVersion: "390"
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
      resources:
      - resourcequotas
status:
  conditionStatus:
    conditions:
    - lastTransitionTime: "2027-01-02T17:29:50Z"
      message: Webhook configured.
      reason: Succeeded
      status: "True"
      type: WebhookConfigured
    - lastTransitionTime: "2027-01-02T17:29:50Z"
      message: 'Policy is not ready for reporting, missing permissions: get /v1, Resource=resourcequotas: ; list /v1, Resource=resourcequotas: ; watch /v1, Resource=resourcequotas: .'
      reason: Failed
      status: "False"
      type: RBACPermissionsGranted
    message: ""
    ready: false
