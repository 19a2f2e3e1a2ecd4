apiVersion: velero.io/v1
kind: Backup
metadata:
  creationTimestamp: "2027-01-02T18:12:03Z"
  generation: 1
  managedFields:
  - apiVersion: velero.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:includedNamespaces': {}, 'f:includedResources': {}, 'f:storageLocation': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:12:03Z"
  name: nightly
  namespace: backup
  resourceVersion: "293"
  uid: 5657aa8a-d295-4588-97dc-aed2908b813f
spec:
  includedNamespaces:
  - kube-public
  includedResources:
  - configmaps
  storageLocation: store
