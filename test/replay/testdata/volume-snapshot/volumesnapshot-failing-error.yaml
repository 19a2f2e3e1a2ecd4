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
    fieldsV1: {'f:status': {.: {}, 'f:boundVolumeSnapshotContentName': {}, 'f:error': {.: {}, 'f:message': {}, 'f:time': {}}, 'f:readyToUse': {}}}
    manager: snapshot-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:52:11Z"
  name: data
  namespace: volumesnapshot-failing
  resourceVersion: "309"
  uid: 18846cf2-6624-43a7-8c18-76d835b1d6c8
spec:
  source:
    persistentVolumeClaimName: data
  volumeSnapshotClassName: failing
status:
  boundVolumeSnapshotContentName: snapcontent-18846cf2-6624-43a7-8c18-76d835b1d6c8
  error:
    message: the disk is gone
    time: "2027-01-02T17:52:11Z"
  readyToUse: false
