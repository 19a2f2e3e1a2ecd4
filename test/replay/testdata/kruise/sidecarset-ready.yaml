apiVersion: apps.kruise.io/v1beta1
kind: SidecarSet
metadata:
  annotations:
    kruise.io/sidecarset-hash: 644x7d585784787cb65c4v9fv2bz2965wfvdww4v4dczxv4xcb645zc86746b8cz
    kruise.io/sidecarset-hash-without-image: c444cx79x98wd9cwzcw9c2584b5bzf92wvvfcdb58w5dw8xbbcxw78f44zb44254
  creationTimestamp: "2027-01-02T17:16:30Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:containers': {}, 'f:selector': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:16:30Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:collisionCount': {}, 'f:latestRevision': {}, 'f:matchedPods': {}, 'f:observedGeneration': {}, 'f:readyPods': {}, 'f:updatedPods': {}, 'f:updatedReadyPods': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:16:40Z"
  name: sidecarset
  resourceVersion: "695"
  uid: 71dd6146-7c1e-46d1-a29e-59dd08b07e6b
spec:
  containers:
  - image: proxy:1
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
    type: RollingUpdate
status:
  collisionCount: 0
  latestRevision: sidecarset-ffb6bf4cf
  matchedPods: 3
  observedGeneration: 1
  readyPods: 3
  updatedPods: 3
  updatedReadyPods: 3
