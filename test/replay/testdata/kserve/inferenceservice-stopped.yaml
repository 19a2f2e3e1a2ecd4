apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  annotations:
    serving.kserve.io/autoscalerClass: none
    serving.kserve.io/deploymentMode: Standard
    serving.kserve.io/stop: "true"
  creationTimestamp: "2027-01-02T18:23:53Z"
  finalizers:
  - inferenceservice.finalizers
  generation: 2
  managedFields:
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"inferenceservice.finalizers"': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:24:00Z"
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:serving.kserve.io/autoscalerClass': {}, 'f:serving.kserve.io/stop': {}}}, 'f:spec': {.: {}, 'f:predictor': {.: {}, 'f:containers': {}, 'f:minReplicas': {}, 'f:volumes': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:24:22Z"
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:deploymentMode': {}, 'f:modelStatus': {.: {}, 'f:transitionStatus': {}}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:24:23Z"
  name: model
  namespace: inferenceservice
  resourceVersion: "430"
  uid: f3c5dd23-6328-4c9f-885a-3c508f2cb546
spec:
  predictor:
    automountServiceAccountToken: false
    containers:
    - envFrom:
      - secretRef:
          name: login
      image: web:2
      name: kserve-container
      resources:
        requests:
          cpu: 250m
          memory: 128Mi
    minReplicas: 3
    volumes:
    - configMap:
        name: settings
      name: settings
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:24:23Z"
    reason: Stopped
    status: "False"
    type: IngressReady
  - lastTransitionTime: "2027-01-02T18:24:22Z"
    reason: Stopped
    status: "False"
    type: PredictorReady
  - lastTransitionTime: "2027-01-02T18:24:22Z"
    reason: Stopped
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:24:22Z"
    severity: Info
    status: "True"
    type: Stopped
  deploymentMode: Standard
  modelStatus:
    transitionStatus: ""
