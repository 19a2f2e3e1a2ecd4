apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshot
metadata:
  creationTimestamp: "2027-01-02T17:52:09Z"
  finalizers:
  - snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection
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
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection"': {}}}}
    manager: snapshot-controller
    operation: Update
    time: "2027-01-02T17:52:10Z"
  - apiVersion: snapshot.storage.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:error': {.: {}, 'f:message': {}, 'f:time': {}}, 'f:readyToUse': {}}}
    manager: snapshot-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:52:10Z"
  name: data
  namespace: volumesnapshot-no-claim
  resourceVersion: "268"
  uid: f1f32e88-7b3b-45a4-a0f4-d4abc9896661
spec:
  source:
    persistentVolumeClaimName: data
  volumeSnapshotClassName: standard
status:
  error:
    message: 'Failed to create snapshot content with error snapshot controller failed to update data on API server: cannot get claim from snapshot'
    time: "2027-01-02T17:52:10Z"
  readyToUse: false
