apiVersion: notification.toolkit.fluxcd.io/v1
kind: Receiver
metadata:
  creationTimestamp: "2027-01-02T17:41:12Z"
  generation: 1
  managedFields:
  - apiVersion: notification.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:interval': {}, 'f:resources': {}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:type': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:12Z"
  name: web
  namespace: receiver
  resourceVersion: "297"
  uid: 441d3874-67b8-4a81-bb07-1973ddd9a688
spec:
  interval: 10m
  resources:
  - kind: GitRepository
    name: web
  secretRef:
    name: token
  type: generic
status:
  observedGeneration: -1
