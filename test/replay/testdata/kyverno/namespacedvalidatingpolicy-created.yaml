apiVersion: policies.kyverno.io/v1
kind: NamespacedValidatingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:evaluation': {.: {}, 'f:background': {.: {}, 'f:enabled': {}}}, 'f:matchConstraints': {}, 'f:validationActions': {.: {}, 'v:"Audit"': {}}, 'f:validations': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  name: namespacedvalidatingpolicy
  namespace: namespacedvalidatingpolicy
  resourceVersion: "366"
  uid: 536658a8-8b3d-44b7-a35b-a55d898bb710
spec:
  evaluation:
    background:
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
      - limitranges
  validationActions:
  - Audit
  validations:
  - expression: has(object.metadata.labels)
