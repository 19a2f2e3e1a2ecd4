apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:admission': {}, 'f:background': {}, 'f:emitWarning': {}, 'f:rules': {}, 'f:validationFailureAction': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  name: clusterpolicy
  resourceVersion: "385"
  uid: 8f75cd08-c47a-4fc6-8399-0907836c2d32
spec:
  admission: true
  background: true
  emitWarning: false
  rules:
  - match:
      any:
      - resources:
          kinds:
          - Pod
    name: owner
    skipBackgroundRequests: true
    validate:
      allowExistingViolations: true
      failureAction: Audit
      pattern:
        metadata:
          labels:
            owner: ?*
  validationFailureAction: Audit
