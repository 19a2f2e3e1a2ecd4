apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  annotations:
    rollout.argoproj.io/revision: "1"
  creationTimestamp: "2027-01-02T17:34:22Z"
  generation: 1
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:strategy': {.: {}, 'f:canary': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}, 'f:steps': {}}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:22Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:rollout.argoproj.io/revision': {}}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:22Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:HPAReplicas': {}, 'f:availableReplicas': {}, 'f:blueGreen': {}, 'f:canary': {}, 'f:conditions': {}, 'f:currentPodHash': {}, 'f:currentStepHash': {}, 'f:currentStepIndex': {}, 'f:duration': {.: {}, 'f:completionStatus': {}, 'f:rolloutStartedAt': {}}, 'f:message': {}, 'f:observedGeneration': {}, 'f:phase': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:selector': {}, 'f:stableRS': {}, 'f:updatedReplicas': {}}}
    manager: rollouts-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:34:26Z"
  name: web
  namespace: rollout
  resourceVersion: "637"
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
        image: web:1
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
  availableReplicas: 1
  blueGreen: {}
  canary: {}
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:22Z"
    lastUpdateTime: "2027-01-02T17:34:22Z"
    message: Rollout does not have minimum availability
    reason: AvailableReason
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T17:34:23Z"
    lastUpdateTime: "2027-01-02T17:34:23Z"
    message: RolloutCompleted
    reason: RolloutCompleted
    status: "True"
    type: Completed
  - lastTransitionTime: "2027-01-02T17:34:22Z"
    lastUpdateTime: "2027-01-02T17:34:26Z"
    message: ReplicaSet "web-8569b89979" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  currentPodHash: 8569b89979
  currentStepHash: 5cc9f4d6d6
  currentStepIndex: 3
  duration:
    completionStatus: Promoted
    rolloutStartedAt: "2027-01-02T17:34:22Z"
  message: updated replicas are still becoming available
  observedGeneration: "1"
  phase: Progressing
  readyReplicas: 1
  replicas: 4
  selector: app=web
  stableRS: 8569b89979
  updatedReplicas: 4
