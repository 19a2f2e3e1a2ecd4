apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageUpdateAutomation
metadata:
  creationTimestamp: "2027-01-02T17:41:15Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 5
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: image-automation-controller
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:git': {.: {}, 'f:checkout': {.: {}, 'f:ref': {.: {}, 'f:branch': {}}}, 'f:commit': {.: {}, 'f:author': {.: {}, 'f:email': {}, 'f:name': {}}}}, 'f:interval': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:suspend': {}, 'f:update': {.: {}, 'f:path': {}, 'f:strategy': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:38Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:lastAutomationRunTime': {}, 'f:lastPushCommit': {}, 'f:lastPushTime': {}, 'f:observedGeneration': {}, 'f:observedPolicies': {.: {}, 'f:web': {.: {}, 'f:name': {}, 'f:tag': {}}}, 'f:observedSourceRevision': {}}}
    manager: image-automation-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:38Z"
  name: web
  namespace: imageupdateautomation
  resourceVersion: "721"
  uid: a2c115c6-df69-423d-9032-2700bbfbb789
spec:
  git:
    checkout:
      ref:
        branch: main
    commit:
      author:
        email: flux@example.com
        name: flux
  interval: 1h
  sourceRef:
    kind: GitRepository
    name: web
  suspend: false
  update:
    path: automated
    strategy: Setters
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:38Z"
    message: repository up-to-date
    observedGeneration: 5
    reason: Succeeded
    status: "True"
    type: Ready
  lastAutomationRunTime: "2027-01-02T17:41:38Z"
  lastPushCommit: 4068d46184f4daf93484a6923466cb8e73b56a58
  lastPushTime: "2027-01-02T17:41:38Z"
  observedGeneration: 5
  observedPolicies:
    web:
      name: 127.0.0.1:34829/private
      tag: 1.1.0
  observedSourceRevision: main@sha1:4068d46184f4daf93484a6923466cb8e73b56a58
