apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  annotations:
    rollout.argoproj.io/revision: "2"
    rollout.argoproj.io/workload-generation: "2"
  creationTimestamp: "2027-01-02T17:34:22Z"
  generation: 1
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:strategy': {.: {}, 'f:canary': {}}, 'f:workloadRef': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:22Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:rollout.argoproj.io/revision': {}, 'f:rollout.argoproj.io/workload-generation': {}}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:33Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:HPAReplicas': {}, 'f:availableReplicas': {}, 'f:blueGreen': {}, 'f:canary': {}, 'f:conditions': {}, 'f:currentPodHash': {}, 'f:currentStepHash': {}, 'f:duration': {.: {}, 'f:rolloutStartedAt': {}}, 'f:message': {}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:stableRS': {}, 'f:updatedReplicas': {}, 'f:workloadObservedGeneration': {}}}
    manager: rollouts-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:34:33Z"
  name: web
  namespace: rollout-workloadref
  resourceVersion: "1041"
  uid: 2b855dc3-427e-4905-b1a7-537098353b94
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
  strategy:
    canary: {}
  workloadRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
status:
  HPAReplicas: 3
  availableReplicas: 2
  blueGreen: {}
  canary: {}
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:28Z"
    lastUpdateTime: "2027-01-02T17:34:28Z"
    message: Rollout has minimum availability
    reason: AvailableReason
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T17:34:33Z"
    lastUpdateTime: "2027-01-02T17:34:33Z"
    message: Rollout is not healthy
    reason: RolloutHealthy
    status: "False"
    type: Healthy
  - lastTransitionTime: "2027-01-02T17:34:33Z"
    lastUpdateTime: "2027-01-02T17:34:33Z"
    message: RolloutCompleted
    reason: RolloutCompleted
    status: "False"
    type: Completed
  - lastTransitionTime: "2027-01-02T17:34:23Z"
    lastUpdateTime: "2027-01-02T17:34:33Z"
    message: ReplicaSet "web-556779f86" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  currentPodHash: 556779f86
  currentStepHash: 5ffbfbbd64
  duration:
    rolloutStartedAt: "2027-01-02T17:34:33Z"
  message: more replicas need to be updated
  observedGeneration: "1"
  phase: Progressing
  readyReplicas: 2
  replicas: 3
  selector: app=web
  stableRS: 747f6c679f
  updatedReplicas: 1
  workloadObservedGeneration: "2"
