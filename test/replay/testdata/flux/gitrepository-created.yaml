apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  generation: 1
  managedFields:
  - apiVersion: source.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:interval': {}, 'f:ref': {.: {}, 'f:branch': {}}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:timeout': {}, 'f:url': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:13Z"
  name: web
  namespace: gitrepository
  resourceVersion: "308"
  uid: 26a93b7f-80aa-40d4-a432-0519db897fcf
spec:
  interval: 1h
  ref:
    branch: main
  secretRef:
    name: login
  timeout: 60s
  url: http://127.0.0.1:34829/git/private
status:
  observedGeneration: -1
