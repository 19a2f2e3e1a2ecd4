apiVersion: kyverno.io/v1
kind: Policy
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
  name: policy
  namespace: policy
  resourceVersion: "386"
  uid: 9ab49951-e4ef-4d91-81ba-88f39534cf1e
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
