apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshot
metadata:
  creationTimestamp: "2027-01-02T17:52:09Z"
  finalizers:
  - snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection
  - snapshot.storage.kubernetes.io/volumesnapshot-bound-protection
  generation: 1
  managedFields:
  - apiVersion: snapshot.storage.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:source': {.: {}, 'f:persistentVolumeClaimName': {}}, 'f:volumeSnapshotClassName': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:09Z"
  - apiVersion: snapshot.storage.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection"': {}, 'v:"snapshot.storage.kubernetes.io/volumesnapshot-bound-protection"': {}}}}
    manager: snapshot-controller
    operation: Update
    time: "2027-01-02T17:52:11Z"
  - apiVersion: snapshot.storage.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:boundVolumeSnapshotContentName': {}, 'f:creationTime': {}, 'f:readyToUse': {}, 'f:restoreSize': {}}}
    manager: snapshot-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:52:12Z"
  name: data
  namespace: volumesnapshot-slow
  resourceVersion: "313"
  uid: b39064f8-ee4d-4ea2-8657-4bc643d32903
spec:
  source:
    persistentVolumeClaimName: data
  volumeSnapshotClassName: slow
status:
  boundVolumeSnapshotContentName: snapcontent-b39064f8-ee4d-4ea2-8657-4bc643d32903
  creationTime: "2027-01-02T17:52:11Z"
  readyToUse: false
  restoreSize: 1Gi
