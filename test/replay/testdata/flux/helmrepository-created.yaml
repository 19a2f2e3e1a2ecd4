apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  generation: 1
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:interval': {}, 'f:provider': {}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:url': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:13Z"
  name: web
  namespace: helmrepository
  resourceVersion: "309"
  uid: 487cddd5-d1f7-4d2c-96dd-cc1cc86a4651
spec:
  interval: 1h
  provider: generic
  secretRef:
    name: login
  url: http://127.0.0.1:34829/charts/private
status:
  observedGeneration: -1
