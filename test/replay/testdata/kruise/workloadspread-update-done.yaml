apiVersion: apps.kruise.io/v1beta1
kind: WorkloadSpread
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 2
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:subsets': {}, 'f:targetRef': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:49Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:observedGeneration': {}, 'f:subsetStatuses': {}, 'f:versionedSubsetStatuses': {.: {}, 'f:versionIgnored': {}}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:51Z"
  name: web
  namespace: workloadspread
  resourceVersion: "1376"
  uid: 2695c5ca-3d4a-4d12-9876-6d18a413658a
spec:
  subsets:
  - maxReplicas: 2
    name: near
  - name: far
  targetRef:
    apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    name: web
status:
  observedGeneration: 2
  subsetStatuses:
  - missingReplicas: 0
    name: near
    replicas: 3
  - missingReplicas: -1
    name: far
    replicas: 3
  versionedSubsetStatuses:
    versionIgnored:
    - missingReplicas: 0
      name: near
      replicas: 3
    - missingReplicas: -1
      name: far
      replicas: 3
