apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageUpdateAutomation
metadata:
  creationTimestamp: "2027-01-02T17:41:15Z"
  generation: 1
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:git': {.: {}, 'f:commit': {.: {}, 'f:author': {.: {}, 'f:email': {}, 'f:name': {}}}}, 'f:interval': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:update': {.: {}, 'f:path': {}, 'f:strategy': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:15Z"
  name: web
  namespace: imageupdateautomation
  resourceVersion: "331"
  uid: a2c115c6-df69-423d-9032-2700bbfbb789
spec:
  git:
    commit:
      author:
        email: flux@example.com
        name: flux
  interval: 1h
  sourceRef:
    kind: GitRepository
    name: web
  update:
    path: automated
    strategy: Setters
status:
  observedGeneration: -1
