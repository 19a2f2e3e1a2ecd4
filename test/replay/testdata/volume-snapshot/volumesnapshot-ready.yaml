apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshot
metadata:
  creationTimestamp: "2027-01-02T17:52:09Z"
  finalizers:
  - snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection
  - snapshot.storage.kubernetes.io/volumesnapshot-bound-protection
  generation: 2
  managedFields:
  - apiVersion: snapshot.storage.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:source': {.: {}, 'f:persistentVolumeClaimName': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:09Z"
  - apiVersion: snapshot.storage.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection"': {}, 'v:"snapshot.storage.kubernetes.io/volumesnapshot-bound-protection"': {}}}, 'f:spec': {'f:volumeSnapshotClassName': {}}}
    manager: snapshot-controller
    operation: Update
    time: "2027-01-02T17:52:11Z"
  - apiVersion: snapshot.storage.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:boundVolumeSnapshotContentName': {}, 'f:creationTime': {}, 'f:readyToUse': {}, 'f:restoreSize': {}}}
    manager: snapshot-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:52:11Z"
  name: data
  namespace: volumesnapshot
  resourceVersion: "310"
  uid: 5e390fa9-f420-42c8-a4c1-f77e58f1c269
spec:
  source:
    persistentVolumeClaimName: data
  volumeSnapshotClassName: standard
status:
  boundVolumeSnapshotContentName: snapcontent-5e390fa9-f420-42c8-a4c1-f77e58f1c269
  creationTime: "2027-01-02T17:52:11Z"
  readyToUse: true
  restoreSize: 1Gi
