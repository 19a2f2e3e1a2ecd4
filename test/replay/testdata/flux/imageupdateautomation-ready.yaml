apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageUpdateAutomation
metadata:
  creationTimestamp: "2027-01-02T17:41:15Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:git': {.: {}, 'f:commit': {.: {}, 'f:author': {.: {}, 'f:email': {}, 'f:name': {}}}}, 'f:interval': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:update': {.: {}, 'f:path': {}, 'f:strategy': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: image-automation-controller
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:lastAutomationRunTime': {}, 'f:observedGeneration': {}, 'f:observedSourceRevision': {}}}
    manager: image-automation-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:17Z"
  name: web
  namespace: imageupdateautomation
  resourceVersion: "399"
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
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:17Z"
    message: repository up-to-date
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  lastAutomationRunTime: "2027-01-02T17:41:16Z"
  observedGeneration: 1
  observedSourceRevision: main@sha1:169e70a804184a3cb6c351373ad97d33c8e00e8e
