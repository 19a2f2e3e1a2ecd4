apiVersion: policies.kyverno.io/v1
kind: NamespacedDeletingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:44Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:matchConstraints': {}, 'f:schedule': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:44Z"
  name: namespaceddeletingpolicy
  namespace: namespaceddeletingpolicy
  resourceVersion: "341"
  uid: 72ad95ae-0de1-43b0-85dc-51319b6f44fc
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
