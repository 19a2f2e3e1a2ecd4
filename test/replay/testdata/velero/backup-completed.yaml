apiVersion: velero.io/v1
kind: Backup
metadata:
  annotations:
    velero.io/resource-timeout: 10m0s
    velero.io/source-cluster-k8s-gitversion: v1.34.3
    velero.io/source-cluster-k8s-major-version: "1"
    velero.io/source-cluster-k8s-minor-version: "34"
  creationTimestamp: "2027-01-02T18:12:03Z"
  generation: 8
  labels:
    velero.io/storage-location: store
  managedFields:
  - apiVersion: velero.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:includedNamespaces': {}, 'f:includedResources': {}, 'f:storageLocation': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:12:03Z"
  - apiVersion: velero.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:velero.io/resource-timeout': {}, 'f:velero.io/source-cluster-k8s-gitversion': {}, 'f:velero.io/source-cluster-k8s-major-version': {}, 'f:velero.io/source-cluster-k8s-minor-version': {}}, 'f:labels': {.: {}, 'f:velero.io/storage-location': {}}}, 'f:spec': {'f:csiSnapshotTimeout': {}, 'f:defaultVolumesToFsBackup': {}, 'f:excludedResources': {}, 'f:itemOperationTimeout': {}, 'f:snapshotMoveData': {}, 'f:ttl': {}, 'f:volumeGroupSnapshotLabelKey': {}}, 'f:status': {.: {}, 'f:completionTimestamp': {}, 'f:expiration': {}, 'f:formatVersion': {}, 'f:hookStatus': {}, 'f:phase': {}, 'f:progress': {}, 'f:startTimestamp': {}, 'f:version': {}}}
    manager: velero-server
    operation: Update
    time: "2027-01-02T18:12:07Z"
  name: nightly
  namespace: backup
  resourceVersion: "306"
  uid: 5657aa8a-d295-4588-97dc-aed2908b813f
spec:
  csiSnapshotTimeout: 10m0s
  defaultVolumesToFsBackup: false
  excludedResources:
  - volumesnapshots.snapshot.storage.k8s.io
  - volumesnapshotcontents.snapshot.storage.k8s.io
  includedNamespaces:
  - kube-public
  includedResources:
  - configmaps
  itemOperationTimeout: 4h0m0s
  snapshotMoveData: false
  storageLocation: store
  ttl: 720h0m0s
  volumeGroupSnapshotLabelKey: velero.io/volume-group
status:
  completionTimestamp: "2027-01-02T18:12:07Z"
  expiration: "2027-02-01T18:12:03Z"
  formatVersion: 1.1.0
  hookStatus: {}
  phase: Completed
  progress: {}
  startTimestamp: "2027-01-02T18:12:03Z"
  version: 1
