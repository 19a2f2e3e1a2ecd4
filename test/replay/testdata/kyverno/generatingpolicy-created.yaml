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
  name: generatingpolicy
  resourceVersion: "369"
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
