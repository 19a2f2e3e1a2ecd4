apiVersion: policies.kyverno.io/v1
kind: MutatingPolicy
metadata:
  creationTimestamp: "2027-01-02T17:29:47Z"
  generation: 1
  managedFields:
  - apiVersion: policies.kyverno.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:matchConstraints': {}, 'f:mutations': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:29:47Z"
  name: mutatingpolicy
  resourceVersion: "372"
  uid: 4eb1dd2c-104a-4e28-8b51-32301d4944ae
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
      - persistentvolumeclaims
  mutations:
  - applyConfiguration:
      expression: 'Object{metadata: Object.metadata{labels: {"owner": "web"}}}'
    patchType: ApplyConfiguration
