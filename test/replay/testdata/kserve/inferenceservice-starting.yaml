apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  annotations:
    serving.kserve.io/autoscalerClass: none
    serving.kserve.io/deploymentMode: Standard
  creationTimestamp: "2027-01-02T18:23:53Z"
  finalizers:
  - inferenceservice.finalizers
  generation: 1
  managedFields:
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:serving.kserve.io/autoscalerClass': {}}}, 'f:spec': {.: {}, 'f:predictor': {.: {}, 'f:containers': {}, 'f:minReplicas': {}, 'f:volumes': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:23:52Z"
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"inferenceservice.finalizers"': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:24:00Z"
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:components': {.: {}, 'f:predictor': {}}, 'f:conditions': {}, 'f:deploymentMode': {}, 'f:modelStatus': {.: {}, 'f:copies': {.: {}, 'f:failedCopies': {}}, 'f:states': {.: {}, 'f:activeModelState': {}, 'f:targetModelState': {}}, 'f:transitionStatus': {}}, 'f:observedGeneration': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:24:01Z"
  name: model
  namespace: inferenceservice
  resourceVersion: "346"
  uid: f3c5dd23-6328-4c9f-885a-3c508f2cb546
spec:
  predictor:
    automountServiceAccountToken: false
    containers:
    - envFrom:
      - secretRef:
          name: login
      image: web:1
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
  components:
    predictor: {}
  conditions:
  - lastTransitionTime: "2027-01-02T18:24:00Z"
    reason: Predictor ingress not created
    status: "False"
    type: IngressReady
  - lastTransitionTime: "2027-01-02T18:24:01Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: PredictorReady
  - lastTransitionTime: "2027-01-02T18:24:01Z"
    reason: Predictor ingress not created
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:24:00Z"
    severity: Info
    status: "False"
    type: Stopped
  deploymentMode: Standard
  modelStatus:
    copies:
      failedCopies: 0
    states:
      activeModelState: ""
      targetModelState: Pending
    transitionStatus: InProgress
  observedGeneration: 1
