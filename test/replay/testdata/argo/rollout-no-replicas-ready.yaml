apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  annotations:
    rollout.argoproj.io/revision: "1"
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:selector': {}, 'f:strategy': {.: {}, 'f:canary': {}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:rollout.argoproj.io/revision': {}}}, 'f:spec': {'f:replicas': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:23Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:HPAReplicas': {}, 'f:availableReplicas': {}, 'f:blueGreen': {}, 'f:canary': {}, 'f:conditions': {}, 'f:currentPodHash': {}, 'f:currentStepHash': {}, 'f:duration': {.: {}, 'f:completionStatus': {}, 'f:finishedAt': {}, 'f:rolloutStartedAt': {}}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:stableRS': {}, 'f:updatedReplicas': {}}}
    manager: rollouts-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:34:27Z"
  name: web
  namespace: rollout-no-replicas
  resourceVersion: "670"
  uid: a3795042-8c5f-4a16-bc5e-67a18fc41ba0
spec:
  replicas: 1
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
  HPAReplicas: 1
  availableReplicas: 1
  blueGreen: {}
  canary: {}
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:23Z"
    lastUpdateTime: "2027-01-02T17:34:23Z"
    message: RolloutCompleted
    reason: RolloutCompleted
    status: "True"
    type: Completed
  - lastTransitionTime: "2027-01-02T17:34:27Z"
    lastUpdateTime: "2027-01-02T17:34:27Z"
    message: Rollout is healthy
    reason: RolloutHealthy
    status: "True"
    type: Healthy
  - lastTransitionTime: "2027-01-02T17:34:22Z"
    lastUpdateTime: "2027-01-02T17:34:27Z"
    message: ReplicaSet "web-5b88d46754" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2027-01-02T17:34:27Z"
    lastUpdateTime: "2027-01-02T17:34:27Z"
    message: Rollout has minimum availability
    reason: AvailableReason
    status: "True"
    type: Available
  currentPodHash: 5b88d46754
  currentStepHash: 5ffbfbbd64
  duration:
    completionStatus: Promoted
    finishedAt: "2027-01-02T17:34:27Z"
    rolloutStartedAt: "2027-01-02T17:34:23Z"
  observedGeneration: "2"
  phase: Healthy
  readyReplicas: 1
  replicas: 1
  selector: app=web
  stableRS: 5b88d46754
  updatedReplicas: 1
