apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata:
  creationTimestamp: "2027-01-02T17:41:14Z"
  generation: 2
  managedFields:
  - apiVersion: notification.toolkit.fluxcd.io/v1beta3
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:eventSeverity': {}, 'f:eventSources': {}, 'f:providerRef': {.: {}, 'f:name': {}}, 'f:suspend': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:20Z"
  name: web
  namespace: alert
  resourceVersion: "488"
  uid: 7e9d7dd9-db38-4bfc-ade4-29674190ce2c
spec:
  eventSeverity: info
  eventSources:
  - kind: GitRepository
    name: web
  providerRef:
    name: web
  suspend: true
