apiVersion: rollouts.kruise.io/v1beta1
kind: Rollout
metadata:
  annotations:
    rollouts.kruise.io/hash: 52f486978xw4bff4w464675df448558497ddf4897fwfwc2xdcxcd7xx22d49fd7
  creationTimestamp: "2027-01-02T18:21:36Z"
  finalizers:
  - rollouts.kruise.io/rollout
  generation: 3
  managedFields:
  - apiVersion: rollouts.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:rollouts.kruise.io/hash': {}}, 'f:finalizers': {.: {}, 'v:"rollouts.kruise.io/rollout"': {}}}, 'f:spec': {'f:strategy': {'f:canary': {'f:steps': {}}}}}
    manager: kruise-rollout
    operation: Update
    time: "2027-01-02T18:21:36Z"
  - apiVersion: rollouts.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:disabled': {}, 'f:strategy': {.: {}, 'f:canary': {}}, 'f:workloadRef': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:22:00Z"
  - apiVersion: rollouts.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:canaryStatus': {.: {}, 'f:canaryReadyReplicas': {}, 'f:canaryReplicas': {}, 'f:canaryRevision': {}, 'f:currentStepIndex': {}, 'f:currentStepState': {}, 'f:finalisingStep': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:nextStepIndex': {}, 'f:observedRolloutID': {}, 'f:observedWorkloadGeneration': {}, 'f:podTemplateHash': {}, 'f:rolloutHash': {}, 'f:stableRevision': {}}, 'f:conditions': {}, 'f:currentStepIndex': {}, 'f:currentStepState': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:phase': {}}}
    manager: kruise-rollout
    operation: Update
    subresource: status
    time: "2027-01-02T18:22:04Z"
  name: web
  namespace: rollout-steps
  resourceVersion: "476"
  uid: a55227e7-7c36-400d-b3cd-401df21cfe42
spec:
  disabled: true
  strategy:
    canary:
      steps:
      - pause: {}
        replicas: 3
      - pause: {}
        replicas: 4
  workloadRef:
    apiVersion: apps/v1
    kind: Deployment
    name: web
status:
  canaryStatus:
    canaryReadyReplicas: 3
    canaryReplicas: 3
    canaryRevision: 765b4c694b
    currentStepIndex: 1
    currentStepState: StepPaused
    finalisingStep: END
    lastUpdateTime: "2027-01-02T18:22:04Z"
    message: BatchRelease is at state Ready, rollout-id 765b4c694b, step 1
    nextStepIndex: 2
    observedRolloutID: 765b4c694b
    observedWorkloadGeneration: 11
    podTemplateHash: 765b4c694b
    rolloutHash: 52f486978xw4bff4w464675df448558497ddf4897fwfwc2xdcxcd7xx22d49fd7
    stableRevision: 67d45df58b
  conditions:
  - lastTransitionTime: "2027-01-02T18:21:46Z"
    lastUpdateTime: "2027-01-02T18:21:46Z"
    message: Rollout is in Progressing
    reason: InRolling
    status: "True"
    type: Progressing
  currentStepIndex: 1
  currentStepState: StepPaused
  message: Rollout is disabled
  observedGeneration: 3
  phase: Disabled
