apiVersion: policies.kyverno.io/v1
kind: ValidatingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:evaluation': {.: {}, 'f:admission': {.: {}, 'f:enabled': {}}}, 'f:matchConstraints': {}, 'f:validationActions': {.: {}, 'v:"Audit"': {}}, 'f:validations': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  - apiVersion: policies.kyverno.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:autogen': {}, 'f:conditionStatus': {.: {}, 'f:conditions': {}, 'f:message': {}, 'f:ready': {}}, 'f:generated': {}}}
    manager: kyverno
    operation: Update
    subresource: status
    time: "2027-01-02T17:29:50Z"
  name: validatingpolicy-background
  resourceVersion: "392"
  uid: cb3876f1-b396-4bc7-a7ea-f3b21b76bd25
spec:
  evaluation:
    admission:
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
      - podtemplates
  validationActions:
  - Audit
  validations:
  - expression: has(object.metadata.labels)
status:
  autogen: {}
  conditionStatus:
    conditions:
    - lastTransitionTime: "2027-01-02T17:29:50Z"
      message: Policy is ready for reporting.
      reason: Succeeded
      status: "True"
      type: RBACPermissionsGranted
    message: 'skip generating ValidatingAdmissionPolicy: not enabled.'
    ready: true
  generated: false
