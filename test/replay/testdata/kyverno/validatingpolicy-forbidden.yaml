apiVersion: policies.kyverno.io/v1
kind: ValidatingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:matchConstraints': {}, 'f:validationActions': {.: {}, 'v:"Audit"': {}}, 'f:validations': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  - apiVersion: policies.kyverno.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:autogen': {}, 'f:conditionStatus': {.: {}, 'f:conditions': {}, 'f:message': {}, 'f:ready': {}}, 'f:generated': {}}}
    manager: kyverno
    operation: Update
    subresource: status
    time: "2027-01-02T17:29:51Z"
  name: validatingpolicy
  resourceVersion: "398"
  uid: ff019b18-8bfc-491f-a6c5-5511be7b46b2
spec:
  matchConstraints:
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - services
  validationActions:
  - Audit
  validations:
  - expression: has(object.metadata.labels)
status:
  autogen: {}
  conditionStatus:
    conditions:
    - lastTransitionTime: "2027-01-02T17:29:51Z"
      message: Webhook configured.
      reason: Succeeded
      status: "True"
      type: WebhookConfigured
    - lastTransitionTime: "2027-01-02T17:29:51Z"
      message: 'Policy is not ready for reporting, missing permissions: get /v1, Resource=services: ; list /v1, Resource=services: ; watch /v1, Resource=services: .'
      reason: Failed
      status: "False"
      type: RBACPermissionsGranted
    message: 'skip generating ValidatingAdmissionPolicy: not enabled.'
    ready: false
  generated: false
