apiVersion: velero.io/v1
kind: Backup
metadata:
  annotations:
    velero.io/resource-timeout: 10m0s
    velero.io/source-cluster-k8s-gitversion: v1.34.3
    velero.io/source-cluster-k8s-major-version: "1"
    velero.io/source-cluster-k8s-minor-version: "34"
  creationTimestamp: "2027-01-02T18:11:56Z"
  generation: 4
  labels:
    velero.io/storage-location: store
  managedFields:
  - apiVersion: velero.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:includedNamespaces': {}, 'f:includedResources': {}, 'f:storageLocation': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:11:56Z"
  - apiVersion: velero.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:velero.io/resource-timeout': {}, 'f:velero.io/source-cluster-k8s-gitversion': {}, 'f:velero.io/source-cluster-k8s-major-version': {}, 'f:velero.io/source-cluster-k8s-minor-version': {}}, 'f:labels': {.: {}, 'f:velero.io/storage-location': {}}}, 'f:spec': {'f:csiSnapshotTimeout': {}, 'f:defaultVolumesToFsBackup': {}, 'f:excludedResources': {}, 'f:itemOperationTimeout': {}, 'f:snapshotMoveData': {}, 'f:ttl': {}, 'f:volumeGroupSnapshotLabelKey': {}}, 'f:status': {.: {}, 'f:expiration': {}, 'f:formatVersion': {}, 'f:phase': {}, 'f:validationErrors': {}, 'f:version': {}}}
    manager: velero-server
    operation: Update
    time: "2027-01-02T18:12:03Z"
  name: nightly
  namespace: backup-no-location
  resourceVersion: "291"
  uid: 58372cc9-3b45-4e57-bc3d-d78589b395fe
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
  expiration: "2027-02-01T18:12:01Z"
  formatVersion: 1.1.0
  phase: FailedValidation
  validationErrors:
  - 'an existing backup storage location was not specified at backup creation time and the default store was not found. Please address this issue (see `velero backup-location -h` for options) and create a new backup. Error: BackupStorageLocation.velero.io "store" not found'
  version: 1
