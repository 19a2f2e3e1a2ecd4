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
    time: "2027-01-02T17:52:19Z"
  - apiVersion: snapshot.storage.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:boundVolumeSnapshotContentName': {}, 'f:creationTime': {}, 'f:readyToUse': {}, 'f:restoreSize': {}}}
    manager: snapshot-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:52:19Z"
  name: data
  namespace: volumesnapshot-no-claim
  resourceVersion: "326"
  uid: f1f32e88-7b3b-45a4-a0f4-d4abc9896661
spec:
  source:
    persistentVolumeClaimName: data
  volumeSnapshotClassName: standard
status:
  boundVolumeSnapshotContentName: snapcontent-f1f32e88-7b3b-45a4-a0f4-d4abc9896661
  creationTime: "2027-01-02T17:52:19Z"
  readyToUse: true
  restoreSize: 1Gi
