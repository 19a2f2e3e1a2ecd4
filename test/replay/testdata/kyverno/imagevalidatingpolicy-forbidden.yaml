apiVersion: policies.kyverno.io/v1
kind: ImageValidatingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:attestors': {}, 'f:matchConstraints': {}, 'f:matchImageReferences': {}, 'f:validationActions': {.: {}, 'v:"Audit"': {}}, 'f:validationConfigurations': {.: {}, 'f:mutateDigest': {}, 'f:required': {}, 'f:verifyDigest': {}}, 'f:validations': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  - apiVersion: policies.kyverno.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:autogen': {}, 'f:conditionStatus': {.: {}, 'f:conditions': {}, 'f:message': {}, 'f:ready': {}}}}
    manager: kyverno
    operation: Update
    subresource: status
    time: "2027-01-02T17:29:50Z"
  name: imagevalidatingpolicy
  resourceVersion: "383"
  uid: 1baf0f2f-e05e-4742-839e-93821fbee810
spec:
  attestors:
  - name: notary
    notary:
      certs:
        value: none
  matchConstraints:
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - endpoints
  matchImageReferences:
  - glob: signed/*
  validationActions:
  - Audit
  validationConfigurations:
    mutateDigest: true
    required: true
    verifyDigest: true
  validations:
  - expression: "true"
status:
  autogen: {}
  conditionStatus:
    conditions:
    - lastTransitionTime: "2027-01-02T17:29:49Z"
      message: Webhook configured.
      reason: Succeeded
      status: "True"
      type: WebhookConfigured
    - lastTransitionTime: "2027-01-02T17:29:50Z"
      message: 'Policy is not ready for reporting, missing permissions: get /v1, Resource=endpoints: ; list /v1, Resource=endpoints: ; watch /v1, Resource=endpoints: .'
      reason: Failed
      status: "False"
      type: RBACPermissionsGranted
    message: ""
    ready: false
