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
  - apiVersion: policies.kyverno.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditionStatus': {.: {}, 'f:message': {}}, 'f:lastExecutionTime': {}}}
    manager: cleanup-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:30:00Z"
  name: namespaceddeletingpolicy
  namespace: namespaceddeletingpolicy
  resourceVersion: "450"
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
status:
  conditionStatus:
    message: ""
  lastExecutionTime: "2027-01-02T17:30:00Z"
