apiVersion: apps.kruise.io/v1beta1
kind: WorkloadSpread
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:subsets': {}, 'f:targetRef': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  name: web
  namespace: workloadspread
  resourceVersion: "363"
  uid: 2695c5ca-3d4a-4d12-9876-6d18a413658a
spec:
  subsets:
  - maxReplicas: 3
    name: near
  - name: far
  targetRef:
    apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    name: web
