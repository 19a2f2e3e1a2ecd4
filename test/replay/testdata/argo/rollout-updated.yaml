apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  annotations:
    rollout.argoproj.io/revision: "2"
  creationTimestamp: "2027-01-02T17:34:22Z"
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:strategy': {.: {}, 'f:canary': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}, 'f:steps': {}}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:35Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:rollout.argoproj.io/revision': {}}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:35Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:abort': {}}}
    manager: kubectl-patch
    operation: Update
    subresource: status
    time: "2027-01-02T17:34:58Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:HPAReplicas': {}, 'f:availableReplicas': {}, 'f:blueGreen': {}, 'f:canary': {}, 'f:conditions': {}, 'f:currentPodHash': {}, 'f:currentStepHash': {}, 'f:currentStepIndex': {}, 'f:duration': {.: {}, 'f:completionStatus': {}, 'f:finishedAt': {}, 'f:rolloutStartedAt': {}}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:stableRS': {}, 'f:updatedReplicas': {}}}
    manager: rollouts-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:34:59Z"
  name: web
  namespace: rollout
  resourceVersion: "1358"
  uid: 8d23114d-7889-495a-a8e4-0ce93b92fcdc
spec:
  replicas: 4
  selector:
    matchLabels:
      app: web
  strategy:
    canary:
      maxSurge: 2
      maxUnavailable: 2
      steps:
      - setWeight: 25
      - pause: {}
      - analysis:
          templates:
          - templateName: check
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: login
        image: web:2
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
      volumes:
      - configMap:
          name: settings
        name: settings
status:
  HPAReplicas: 4
  abort: false
  availableReplicas: 4
  blueGreen: {}
  canary: {}
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:45Z"
    lastUpdateTime: "2027-01-02T17:34:45Z"
    message: Rollout is paused
    reason: RolloutPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T17:34:59Z"
    lastUpdateTime: "2027-01-02T17:34:59Z"
    message: Rollout has minimum availability
    reason: AvailableReason
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T17:34:59Z"
    lastUpdateTime: "2027-01-02T17:34:59Z"
    message: RolloutCompleted
    reason: RolloutCompleted
    status: "True"
    type: Completed
  - lastTransitionTime: "2027-01-02T17:34:59Z"
    lastUpdateTime: "2027-01-02T17:34:59Z"
    message: Rollout is healthy
    reason: RolloutHealthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2027-01-02T17:34:58Z"
    lastUpdateTime: "2027-01-02T17:34:59Z"
    message: ReplicaSet "web-545b97d9bd" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  currentPodHash: 545b97d9bd
  currentStepHash: 5cc9f4d6d6
  currentStepIndex: 3
  duration:
    completionStatus: FastPromoted
    finishedAt: "2027-01-02T17:34:59Z"
    rolloutStartedAt: "2027-01-02T17:34:58Z"
  observedGeneration: "2"
  phase: Healthy
  readyReplicas: 4
  replicas: 4
  selector: app=web
  stableRS: 545b97d9bd
  updatedReplicas: 4
