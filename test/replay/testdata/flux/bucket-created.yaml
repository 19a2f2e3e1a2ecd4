apiVersion: source.toolkit.fluxcd.io/v1
kind: Bucket
metadata:
  creationTimestamp: "2027-01-02T17:41:14Z"
  generation: 1
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:bucketName': {}, 'f:endpoint': {}, 'f:insecure': {}, 'f:interval': {}, 'f:provider': {}, 'f:region': {}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:timeout': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:14Z"
  name: web
  namespace: bucket
  resourceVersion: "318"
  uid: db8f3d7a-6749-41b3-967b-1e11dbb6fbc3
spec:
  bucketName: bucket
  endpoint: 127.0.0.1:34829
  insecure: true
  interval: 1h
  provider: generic
  region: here
  secretRef:
    name: login
  timeout: 60s
status:
  observedGeneration: -1
