apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageUpdateAutomation
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:git': {.: {}, 'f:commit': {.: {}, 'f:author': {.: {}, 'f:email': {}, 'f:name': {}}}}, 'f:interval': {}, 'f:sourceRef': {.: {}, 'f:kind': {}, 'f:name': {}}, 'f:update': {.: {}, 'f:path': {}, 'f:strategy': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:13Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: image-automation-controller
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:lastAutomationRunTime': {}}}
    manager: image-automation-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:21Z"
  name: web
  namespace: imageupdateautomation-lone
  resourceVersion: "512"
  uid: f9e96969-c0bc-4cbc-80e7-236618d2eec0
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
  - lastTransitionTime: "2027-01-02T17:41:21Z"
    message: 'processing object: new generation -1 -> 1'
    observedGeneration: 1
    reason: ProgressingWithRetry
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2027-01-02T17:41:16Z"
    message: 'failed configuring source manager: referenced git repository does not exist: GitRepository.source.toolkit.fluxcd.io "web" not found'
    observedGeneration: 1
    reason: SourceManagerFailed
    status: "False"
    type: Ready
  lastAutomationRunTime: "2027-01-02T17:41:21Z"
  observedGeneration: -1
