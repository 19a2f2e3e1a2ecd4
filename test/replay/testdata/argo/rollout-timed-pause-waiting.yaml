apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  annotations:
    rollout.argoproj.io/revision: "2"
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:strategy': {.: {}, 'f:canary': {.: {}, 'f:steps': {}}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:31Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:rollout.argoproj.io/revision': {}}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:31Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:HPAReplicas': {}, 'f:availableReplicas': {}, 'f:blueGreen': {}, 'f:canary': {}, 'f:conditions': {}, 'f:controllerPause': {}, 'f:currentPodHash': {}, 'f:currentStepHash': {}, 'f:currentStepIndex': {}, 'f:duration': {.: {}, 'f:rolloutStartedAt': {}}, 'f:message': {}, 'f:observedGeneration': {}, 'f:pauseConditions': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:stableRS': {}, 'f:updatedReplicas': {}}}
    manager: rollouts-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:34:33Z"
  name: web
  namespace: rollout-timed-pause
  resourceVersion: "1036"
  uid: 1a7c402d-60d2-43cb-9842-6985c3c9bcea
spec:
  replicas: 4
  selector:
    matchLabels:
      app: web
  strategy:
    canary:
      steps:
      - setWeight: 25
      - pause:
          duration: 30s
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: web:2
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
  - lastTransitionTime: "2027-01-02T17:34:32Z"
    lastUpdateTime: "2027-01-02T17:34:32Z"
    message: Rollout is not healthy
    reason: RolloutHealthy
    status: "False"
    type: Healthy
  - lastTransitionTime: "2027-01-02T17:34:32Z"
    lastUpdateTime: "2027-01-02T17:34:32Z"
    message: RolloutCompleted
    reason: RolloutCompleted
    status: "False"
    type: Completed
  - lastTransitionTime: "2027-01-02T17:34:33Z"
    lastUpdateTime: "2027-01-02T17:34:33Z"
    message: Rollout has minimum availability
    reason: AvailableReason
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T17:34:33Z"
    lastUpdateTime: "2027-01-02T17:34:33Z"
    message: Rollout is paused
    reason: RolloutPaused
    status: Unknown
    type: Progressing
  - lastTransitionTime: "2027-01-02T17:34:33Z"
    lastUpdateTime: "2027-01-02T17:34:33Z"
    message: Rollout is paused
    reason: RolloutPaused
    status: "True"
    type: Paused
  controllerPause: true
  currentPodHash: 7b78fc8ff
  currentStepHash: fb5f44cd6
  currentStepIndex: 1
  duration:
    rolloutStartedAt: "2027-01-02T17:34:32Z"
  message: CanaryPauseStep
  observedGeneration: "2"
  pauseConditions:
  - reason: CanaryPauseStep
    startTime: "2027-01-02T17:34:33Z"
  phase: Paused
  readyReplicas: 4
  replicas: 4
  selector: app=web
  stableRS: 5b88d46754
  updatedReplicas: 1
