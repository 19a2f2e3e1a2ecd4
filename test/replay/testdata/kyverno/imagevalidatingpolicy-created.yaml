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
  name: imagevalidatingpolicy
  resourceVersion: "367"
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
