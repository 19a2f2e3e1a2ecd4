apiVersion: policies.kyverno.io/v1
kind: NamespacedGeneratingPolicy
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
  name: namespacedgeneratingpolicy
  namespace: namespacedgeneratingpolicy
  resourceVersion: "371"
  uid: 5cd2c339-9340-4f56-87c6-e0b684d3cade
spec:
  generate:
  - expression: generator.Apply([])
  matchConstraints:
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - serviceaccounts
