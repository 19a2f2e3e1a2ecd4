apiVersion: policy.kruise.io/v1beta1
kind: PodUnavailableBudget
metadata:
  creationTimestamp: "2027-01-02T17:00:13Z"
  generation: 1
  managedFields:
  - apiVersion: policy.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:maxUnavailable': {}, 'f:targetRef': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:13Z"
  - apiVersion: policy.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:currentAvailable': {}, 'f:desiredAvailable': {}, 'f:observedGeneration': {}, 'f:totalReplicas': {}, 'f:unavailableAllowed': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:34Z"
  name: web
  namespace: podunavailablebudget
  resourceVersion: "975"
  uid: 34c6255a-0ed2-4e2a-ab05-d5f151c0a3b5
spec:
  maxUnavailable: 3
  targetRef:
    apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    name: web
status:
  currentAvailable: 6
  desiredAvailable: 3
  observedGeneration: 1
  totalReplicas: 6
  unavailableAllowed: 3
