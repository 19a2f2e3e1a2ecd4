apiVersion: policies.kyverno.io/v1
kind: DeletingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:matchConstraints': {}, 'f:schedule': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  name: deletingpolicy
  resourceVersion: "362"
  uid: bcd66be7-39af-4b37-94df-c6acfcf7b26d
spec:
  matchConstraints:
    objectSelector:
      matchLabels:
        stale: "true"
    resourceRules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - configmaps
  schedule: '* * * * *'
