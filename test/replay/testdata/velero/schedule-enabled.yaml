apiVersion: velero.io/v1
kind: Schedule
metadata:
  creationTimestamp: "2027-01-02T18:11:56Z"
  generation: 2
  managedFields:
  - apiVersion: velero.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:schedule': {}, 'f:template': {.: {}, 'f:includedNamespaces': {}, 'f:includedResources': {}, 'f:storageLocation': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:11:56Z"
  - apiVersion: velero.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {'f:skipImmediately': {}}, 'f:status': {.: {}, 'f:phase': {}}}
    manager: velero-server
    operation: Update
    time: "2027-01-02T18:12:01Z"
  name: nightly
  namespace: schedule
  resourceVersion: "277"
  uid: cbc359a7-297b-45f7-b181-a92fed505023
spec:
  schedule: '@every 10s'
  skipImmediately: false
  template:
    includedNamespaces:
    - kube-public
    includedResources:
    - configmaps
    storageLocation: store
status:
  phase: Enabled
