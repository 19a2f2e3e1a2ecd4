apiVersion: apps.kruise.io/v1alpha1
kind: WorkloadSpread
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:subsets': {}, 'f:targetRef': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:observedGeneration': {}, 'f:subsetStatuses': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:15Z"
  name: web
  namespace: workloadspread-v1alpha1
  resourceVersion: "446"
  uid: ed0919f1-561a-4b06-92be-9c6c46dedcc9
spec:
  scheduleStrategy: {}
  subsets:
  - maxReplicas: 3
    name: near
  - name: far
  targetRef:
    apiVersion: apps.kruise.io/v1beta1
    kind: CloneSet
    name: web
status:
  observedGeneration: 1
  subsetStatuses:
  - missingReplicas: 3
    name: near
    replicas: 0
  - missingReplicas: -1
    name: far
    replicas: 0
