apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  annotations:
    rollout.argoproj.io/revision: "3"
  creationTimestamp: "2027-01-02T17:57:10Z"
  generation: 3
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:selector': {}, 'f:strategy': {.: {}, 'f:canary': {}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:57:52Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:rollout.argoproj.io/revision': {}}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:57:52Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:HPAReplicas': {}, 'f:availableReplicas': {}, 'f:blueGreen': {}, 'f:canary': {}, 'f:conditions': {}, 'f:currentPodHash': {}, 'f:currentStepHash': {}, 'f:duration': {.: {}, 'f:completionStatus': {}, 'f:finishedAt': {}, 'f:rolloutStartedAt': {}}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:stableRS': {}, 'f:updatedReplicas': {}}}
    manager: rollouts-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:57:53Z"
  name: web
  namespace: rollout-broken
  resourceVersion: "387"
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
      - image: web:1
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
status:
  HPAReplicas: 4
  availableReplicas: 4
  blueGreen: {}
  canary: {}
  conditions:
  - lastTransitionTime: "2027-01-02T17:57:52Z"
    lastUpdateTime: "2027-01-02T17:57:52Z"
    message: RolloutCompleted
    reason: RolloutCompleted
    status: "True"
    type: Completed
  - lastTransitionTime: "2027-01-02T17:57:53Z"
    lastUpdateTime: "2027-01-02T17:57:53Z"
    message: Rollout is healthy
    reason: RolloutHealthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2027-01-02T17:57:52Z"
    lastUpdateTime: "2027-01-02T17:57:53Z"
    message: ReplicaSet "web-5b88d46754" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2027-01-02T17:57:53Z"
    lastUpdateTime: "2027-01-02T17:57:53Z"
    message: Rollout has minimum availability
    reason: AvailableReason
    status: "True"
    type: Available
  currentPodHash: 5b88d46754
  currentStepHash: 5ffbfbbd64
  duration:
    completionStatus: FastRolledBack
    finishedAt: "2027-01-02T17:57:53Z"
    rolloutStartedAt: "2027-01-02T17:57:17Z"
  observedGeneration: "3"
  phase: Healthy
  readyReplicas: 4
  replicas: 4
  selector: app=web
  stableRS: 5b88d46754
  updatedReplicas: 4
