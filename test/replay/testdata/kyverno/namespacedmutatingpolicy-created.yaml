apiVersion: policies.kyverno.io/v1
kind: NamespacedMutatingPolicy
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
  name: namespacedmutatingpolicy
  namespace: namespacedmutatingpolicy
  resourceVersion: "370"
  uid: acc78c9b-5ca1-48af-9e2f-e4b4a8b1941e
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
      - replicationcontrollers
  mutations:
  - applyConfiguration:
      expression: 'Object{metadata: Object.metadata{labels: {"owner": "web"}}}'
    patchType: ApplyConfiguration
