apiVersion: postgresql.cnpg.io/v1
kind: ScheduledBackup
metadata:
  creationTimestamp: "2027-01-02T17:52:52Z"
  generation: 1
  managedFields:
  - apiVersion: postgresql.cnpg.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:backupOwnerReference': {}, 'f:cluster': {.: {}, 'f:name': {}}, 'f:method': {}, 'f:schedule': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:52:52Z"
  name: nightly
  namespace: scheduledbackup
  resourceVersion: "280"
  uid: 8c8544e3-2162-43de-b4f9-ae194917bf05
spec:
  backupOwnerReference: none
  cluster:
    name: db
  method: barmanObjectStore
  schedule: '*/20 * * * * *'
