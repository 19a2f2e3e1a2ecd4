apiVersion: notification.toolkit.fluxcd.io/v1
kind: Receiver
metadata:
  creationTimestamp: "2027-01-02T17:41:12Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 2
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
    time: "2027-01-02T17:41:21Z"
  - apiVersion: notification.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:observedGeneration': {}, 'f:webhookPath': {}}}
    manager: notification-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:21Z"
  name: web
  namespace: receiver
  resourceVersion: "490"
  uid: 441d3874-67b8-4a81-bb07-1973ddd9a688
spec:
  interval: 10m
  resources:
  - kind: GitRepository
    name: web
  secretRef:
    name: token
  suspend: true
  type: generic
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:17Z"
    message: 'Receiver initialized for path: /hook/cb0a431e9410205d57bef3a88c62aee619920d7aeb58743a069965e5bbc05cae'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 2
  webhookPath: /hook/cb0a431e9410205d57bef3a88c62aee619920d7aeb58743a069965e5bbc05cae
