apiVersion: snapshot.storage.k8s.io/v1
kind: VolumeSnapshot
metadata:
  creationTimestamp: "2027-01-02T17:52:09Z"
  generation: 1
  managedFields:
  - apiVersion: snapshot.storage.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:source': {.: {}, 'f:persistentVolumeClaimName': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:09Z"
  name: data
  namespace: volumesnapshot
  resourceVersion: "260"
  uid: 5e390fa9-f420-42c8-a4c1-f77e58f1c269
spec:
  source:
    persistentVolumeClaimName: data
