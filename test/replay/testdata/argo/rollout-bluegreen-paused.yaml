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
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:strategy': {.: {}, 'f:blueGreen': {.: {}, 'f:activeService': {}, 'f:autoPromotionEnabled': {}, 'f:scaleDownDelaySeconds': {}}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:30Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:rollout.argoproj.io/revision': {}}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:30Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:HPAReplicas': {}, 'f:availableReplicas': {}, 'f:blueGreen': {.: {}, 'f:activeSelector': {}}, 'f:canary': {}, 'f:conditions': {}, 'f:controllerPause': {}, 'f:currentPodHash': {}, 'f:duration': {.: {}, 'f:manualPauseStartedAt': {}, 'f:rolloutStartedAt': {}}, 'f:message': {}, 'f:observedGeneration': {}, 'f:pauseConditions': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:stableRS': {}, 'f:updatedReplicas': {}}}
    manager: rollouts-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:34:32Z"
  name: web
  namespace: rollout-bluegreen
  resourceVersion: "946"
  uid: 1aca22ec-35f3-4320-847b-a5857b7c9742
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
  strategy:
    blueGreen:
      activeService: active
      autoPromotionEnabled: false
      scaleDownDelaySeconds: 25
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
  HPAReplicas: 2
  availableReplicas: 2
  blueGreen:
    activeSelector: 5b88d46754
  canary: {}
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:26Z"
    lastUpdateTime: "2027-01-02T17:34:26Z"
    message: Rollout has minimum availability
    reason: AvailableReason
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T17:34:30Z"
    lastUpdateTime: "2027-01-02T17:34:30Z"
    message: Rollout is not healthy
    reason: RolloutHealthy
    status: "False"
    type: Healthy
  - lastTransitionTime: "2027-01-02T17:34:30Z"
    lastUpdateTime: "2027-01-02T17:34:30Z"
    message: RolloutCompleted
    reason: RolloutCompleted
    status: "False"
    type: Completed
  - lastTransitionTime: "2027-01-02T17:34:32Z"
    lastUpdateTime: "2027-01-02T17:34:32Z"
    message: Rollout is paused
    reason: RolloutPaused
    status: Unknown
    type: Progressing
  - lastTransitionTime: "2027-01-02T17:34:32Z"
    lastUpdateTime: "2027-01-02T17:34:32Z"
    message: Rollout is paused
    reason: RolloutPaused
    status: "True"
    type: Paused
  controllerPause: true
  currentPodHash: 7b78fc8ff
  duration:
    manualPauseStartedAt: "2027-01-02T17:34:32Z"
    rolloutStartedAt: "2027-01-02T17:34:30Z"
  message: BlueGreenPause
  observedGeneration: "2"
  pauseConditions:
  - reason: BlueGreenPause
    startTime: "2027-01-02T17:34:32Z"
  phase: Paused
  readyReplicas: 2
  replicas: 4
  selector: app=web,rollouts-pod-template-hash=5b88d46754
  stableRS: 5b88d46754
  updatedReplicas: 2
