apiVersion: apps.kruise.io/v1beta1
kind: SidecarSet
metadata:
  annotations:
    kruise.io/sidecarset-hash: 9wf5w4c4f4f4f2dv2d2xw4b694fz6d74xx6x67f465zbb5xz575w45b89v4c9wvc
    kruise.io/sidecarset-hash-without-image: c444cx79x98wd9cwzcw9c2584b5bzf92wvvfcdb58w5dw8xbbcxw78f44zb44254
  creationTimestamp: "2027-01-02T17:16:30Z"
  generation: 2
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:containers': {}, 'f:selector': {}, 'f:updateStrategy': {'f:paused': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:16:43Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:collisionCount': {}, 'f:latestRevision': {}, 'f:matchedPods': {}, 'f:observedGeneration': {}, 'f:readyPods': {}, 'f:updatedPods': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:16:43Z"
  name: sidecarset
  resourceVersion: "742"
  uid: 71dd6146-7c1e-46d1-a29e-59dd08b07e6b
spec:
  containers:
  - image: proxy:2
    imagePullPolicy: IfNotPresent
    name: proxy
    podInjectPolicy: BeforeAppContainer
    resources: {}
    shareVolumePolicy:
      type: disabled
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    upgradeStrategy:
      upgradeType: ColdUpgrade
  injectionStrategy: {}
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      sidecar: sidecarset
  updateStrategy:
    maxUnavailable: 1
    partition: 0
    paused: true
    type: RollingUpdate
status:
  collisionCount: 0
  latestRevision: sidecarset-97d574cf8
  matchedPods: 3
  observedGeneration: 2
  readyPods: 3
  updatedPods: 0
