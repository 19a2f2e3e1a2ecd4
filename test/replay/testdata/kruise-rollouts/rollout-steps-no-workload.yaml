apiVersion: rollouts.kruise.io/v1beta1
kind: Rollout
metadata:
  annotations:
    rollouts.kruise.io/hash: 52f486978xw4bff4w464675df448558497ddf4897fwfwc2xdcxcd7xx22d49fd7
  creationTimestamp: "2027-01-02T18:21:36Z"
  finalizers:
  - rollouts.kruise.io/rollout
  generation: 2
  managedFields:
  - apiVersion: rollouts.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:disabled': {}, 'f:strategy': {.: {}, 'f:canary': {}}, 'f:workloadRef': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:21:36Z"
  - apiVersion: rollouts.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:rollouts.kruise.io/hash': {}}, 'f:finalizers': {.: {}, 'v:"rollouts.kruise.io/rollout"': {}}}, 'f:spec': {'f:strategy': {'f:canary': {'f:steps': {}}}}}
    manager: kruise-rollout
    operation: Update
    time: "2027-01-02T18:21:36Z"
  - apiVersion: rollouts.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:currentStepIndex': {}, 'f:currentStepState': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:phase': {}}}
    manager: kruise-rollout
    operation: Update
    subresource: status
    time: "2027-01-02T18:21:36Z"
  name: web
  namespace: rollout-steps
  resourceVersion: "245"
  uid: a55227e7-7c36-400d-b3cd-401df21cfe42
spec:
  disabled: false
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
  currentStepIndex: 0
  currentStepState: ""
  message: Workload Not Found
  observedGeneration: 2
  phase: Initial
