apiVersion: velero.io/v1
kind: Schedule
metadata:
  creationTimestamp: "2027-01-02T18:11:56Z"
  generation: 5
  managedFields:
  - apiVersion: velero.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:paused': {}, 'f:schedule': {}, 'f:template': {.: {}, 'f:includedNamespaces': {}, 'f:includedResources': {}, 'f:storageLocation': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:12:10Z"
  - apiVersion: velero.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {'f:skipImmediately': {}}, 'f:status': {.: {}, 'f:phase': {}, 'f:validationErrors': {}}}
    manager: velero-server
    operation: Update
    time: "2027-01-02T18:12:10Z"
  name: nightly
  namespace: schedule
  resourceVersion: "308"
  uid: cbc359a7-297b-45f7-b181-a92fed505023
spec:
  paused: false
  schedule: never
  skipImmediately: false
  template:
    includedNamespaces:
    - kube-public
    includedResources:
    - configmaps
    storageLocation: store
status:
  phase: FailedValidation
  validationErrors:
  - 'invalid schedule: expected exactly 5 fields, found 1: [never]'
