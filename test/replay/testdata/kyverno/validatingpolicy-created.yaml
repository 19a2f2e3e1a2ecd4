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
  name: validatingpolicy
  resourceVersion: "373"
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
