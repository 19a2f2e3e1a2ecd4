apiVersion: policies.kyverno.io/v1
kind: NamespacedImageValidatingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:attestors': {}, 'f:failurePolicy': {}, 'f:matchConstraints': {}, 'f:matchImageReferences': {}, 'f:validationActions': {.: {}, 'v:"Audit"': {}}, 'f:validationConfigurations': {.: {}, 'f:mutateDigest': {}, 'f:required': {}, 'f:verifyDigest': {}}, 'f:validations': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  name: namespacedimagevalidatingpolicy
  namespace: namespacedimagevalidatingpolicy
  resourceVersion: "365"
  uid: 2dec9a9f-dd07-4cdc-938d-8b054e87158f
spec:
  attestors:
  - name: notary
    notary:
      certs:
        value: none
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - events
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
