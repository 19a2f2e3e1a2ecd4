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
  - apiVersion: policies.kyverno.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditionStatus': {.: {}, 'f:message': {}}, 'f:lastExecutionTime': {}}}
    manager: cleanup-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:30:00Z"
  name: deletingpolicy
  resourceVersion: "446"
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
status:
  conditionStatus:
    message: ""
  lastExecutionTime: "2027-01-02T17:30:00Z"
