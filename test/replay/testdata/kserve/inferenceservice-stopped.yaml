apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  annotations:
    serving.kserve.io/autoscalerClass: none
    serving.kserve.io/deploymentMode: Standard
    serving.kserve.io/stop: "true"
  creationTimestamp: "2027-01-02T18:12:56Z"
  finalizers:
  - inferenceservice.finalizers
  generation: 2
  managedFields:
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"inferenceservice.finalizers"': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:12:57Z"
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:serving.kserve.io/autoscalerClass': {}, 'f:serving.kserve.io/stop': {}}}, 'f:spec': {.: {}, 'f:predictor': {.: {}, 'f:containers': {}, 'f:minReplicas': {}, 'f:volumes': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:13:34Z"
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:deploymentMode': {}, 'f:modelStatus': {.: {}, 'f:transitionStatus': {}}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:13:36Z"
  name: model
  namespace: inferenceservice
  resourceVersion: "435"
  uid: 80b49176-6b35-45ee-bf04-fab22ef506a9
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
  - lastTransitionTime: "2027-01-02T18:13:36Z"
    reason: Stopped
    status: "False"
    type: IngressReady
  - lastTransitionTime: "2027-01-02T18:13:35Z"
    reason: Stopped
    status: "False"
    type: PredictorReady
  - lastTransitionTime: "2027-01-02T18:13:35Z"
    reason: Stopped
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:13:35Z"
    severity: Info
    status: "True"
    type: Stopped
  deploymentMode: Standard
  modelStatus:
    transitionStatus: ""
