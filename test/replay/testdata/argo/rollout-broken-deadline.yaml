apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  annotations:
    rollout.argoproj.io/revision: "2"
  creationTimestamp: "2027-01-02T17:57:10Z"
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:selector': {}, 'f:strategy': {.: {}, 'f:canary': {}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:57:17Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:rollout.argoproj.io/revision': {}}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:57:17Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:HPAReplicas': {}, 'f:availableReplicas': {}, 'f:blueGreen': {}, 'f:canary': {}, 'f:conditions': {}, 'f:currentPodHash': {}, 'f:currentStepHash': {}, 'f:duration': {.: {}, 'f:rolloutStartedAt': {}}, 'f:message': {}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:stableRS': {}, 'f:updatedReplicas': {}}}
    manager: rollouts-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:57:48Z"
  name: web
  namespace: rollout-broken
  resourceVersion: "357"
  uid: 088f433d-75f9-4f91-a607-455a233986ee
spec:
  progressDeadlineSeconds: 30
  replicas: 4
  selector:
    matchLabels:
      app: web
  strategy:
    canary: {}
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: web:typo
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
status:
  HPAReplicas: 5
  availableReplicas: 3
  blueGreen: {}
  canary: {}
  conditions:
  - lastTransitionTime: "2027-01-02T17:57:17Z"
    lastUpdateTime: "2027-01-02T17:57:17Z"
    message: Rollout is not healthy
    reason: RolloutHealthy
    status: "False"
    type: Healthy
  - lastTransitionTime: "2027-01-02T17:57:17Z"
    lastUpdateTime: "2027-01-02T17:57:17Z"
    message: RolloutCompleted
    reason: RolloutCompleted
    status: "False"
    type: Completed
  - lastTransitionTime: "2027-01-02T17:57:17Z"
    lastUpdateTime: "2027-01-02T17:57:17Z"
    message: Rollout does not have minimum availability
    reason: AvailableReason
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T17:57:48Z"
    lastUpdateTime: "2027-01-02T17:57:48Z"
    message: ReplicaSet "web-85d5788d7f" has timed out progressing.
    reason: ProgressDeadlineExceeded
    status: "False"
    type: Progressing
  currentPodHash: 85d5788d7f
  currentStepHash: 5ffbfbbd64
  duration:
    rolloutStartedAt: "2027-01-02T17:57:17Z"
  message: 'ProgressDeadlineExceeded: ReplicaSet "web-85d5788d7f" has timed out progressing.'
  observedGeneration: "2"
  phase: Degraded
  readyReplicas: 3
  replicas: 5
  selector: app=web
  stableRS: 5b88d46754
  updatedReplicas: 2
