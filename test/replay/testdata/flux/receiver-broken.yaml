apiVersion: notification.toolkit.fluxcd.io/v1
kind: Receiver
metadata:
  creationTimestamp: "2027-01-02T17:41:12Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 3
  managedFields:
  - apiVersion: notification.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: notification-controller
    operation: Update
    time: "2027-01-02T17:41:16Z"
  - apiVersion: notification.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:interval': {}, 'f:resources': {}, 'f:secretRef': {.: {}, 'f:name': {}}, 'f:suspend': {}, 'f:type': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:25Z"
  - apiVersion: notification.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:observedGeneration': {}}}
    manager: notification-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:25Z"
  name: web
  namespace: receiver
  resourceVersion: "550"
  uid: 441d3874-67b8-4a81-bb07-1973ddd9a688
spec:
  interval: 10m
  resources:
  - kind: GitRepository
    name: web
  secretRef:
    name: none
  suspend: false
  type: generic
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:25Z"
    message: Reconciliation in progress
    observedGeneration: 3
    reason: ProgressingWithRetry
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2027-01-02T17:41:25Z"
    message: 'unable to read token from secret ''receiver/none'' error: secrets "none" not found'
    observedGeneration: 3
    reason: TokenNotFound
    status: "False"
    type: Ready
  observedGeneration: 2
