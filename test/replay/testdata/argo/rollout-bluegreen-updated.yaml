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
    fieldsV1: {'f:status': {.: {}, 'f:HPAReplicas': {}, 'f:availableReplicas': {}, 'f:blueGreen': {.: {}, 'f:activeSelector': {}}, 'f:canary': {}, 'f:conditions': {}, 'f:currentPodHash': {}, 'f:duration': {.: {}, 'f:completionStatus': {}, 'f:finishedAt': {}, 'f:rolloutStartedAt': {}, 'f:totalManualPauseDurationSeconds': {}}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:stableRS': {}, 'f:updatedReplicas': {}}}
    manager: rollouts-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:35:02Z"
  name: web
  namespace: rollout-bluegreen
  resourceVersion: "1376"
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
    activeSelector: 7b78fc8ff
  canary: {}
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:26Z"
    lastUpdateTime: "2027-01-02T17:34:26Z"
    message: Rollout has minimum availability
    reason: AvailableReason
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T17:34:36Z"
    lastUpdateTime: "2027-01-02T17:34:36Z"
    message: Rollout is paused
    reason: RolloutPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T17:34:36Z"
    lastUpdateTime: "2027-01-02T17:34:36Z"
    message: Rollout is healthy
    reason: RolloutHealthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2027-01-02T17:34:36Z"
    lastUpdateTime: "2027-01-02T17:34:36Z"
    message: ReplicaSet "web-7b78fc8ff" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2027-01-02T17:34:36Z"
    lastUpdateTime: "2027-01-02T17:34:36Z"
    message: RolloutCompleted
    reason: RolloutCompleted
    status: "True"
    type: Completed
  currentPodHash: 7b78fc8ff
  duration:
    completionStatus: Promoted
    finishedAt: "2027-01-02T17:34:36Z"
    rolloutStartedAt: "2027-01-02T17:34:30Z"
    totalManualPauseDurationSeconds: 4
  observedGeneration: "2"
  phase: Healthy
  readyReplicas: 2
  replicas: 2
  selector: app=web,rollouts-pod-template-hash=7b78fc8ff
  stableRS: 7b78fc8ff
  updatedReplicas: 2
