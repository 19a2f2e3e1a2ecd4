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
    fieldsV1: {'f:status': {.: {}, 'f:address': {.: {}, 'f:url': {}}, 'f:components': {.: {}, 'f:predictor': {.: {}, 'f:url': {}}}, 'f:conditions': {}, 'f:deploymentMode': {}, 'f:modelStatus': {.: {}, 'f:copies': {.: {}, 'f:failedCopies': {}, 'f:totalCopies': {}}, 'f:lastFailureInfo': {.: {}, 'f:exitCode': {}, 'f:reason': {}}, 'f:states': {.: {}, 'f:activeModelState': {}, 'f:targetModelState': {}}, 'f:transitionStatus': {}}, 'f:observedGeneration': {}, 'f:url': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:24:14Z"
  name: model
  namespace: inferenceservice
  resourceVersion: "398"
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
  address:
    url: http://model-predictor.inferenceservice.svc.cluster.local
  components:
    predictor:
      url: http://model-predictor-inferenceservice.example.com
  conditions:
  - lastTransitionTime: "2027-01-02T18:24:14Z"
    status: "True"
    type: IngressReady
  - lastTransitionTime: "2027-01-02T18:24:14Z"
    message: ReplicaSet "model-predictor-799c695797" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: PredictorReady
  - lastTransitionTime: "2027-01-02T18:24:14Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:24:00Z"
    severity: Info
    status: "False"
    type: Stopped
  deploymentMode: Standard
  modelStatus:
    copies:
      failedCopies: 0
      totalCopies: 3
    lastFailureInfo:
      exitCode: 1
      reason: ModelLoadFailed
    states:
      activeModelState: Loaded
      targetModelState: Loaded
    transitionStatus: UpToDate
  observedGeneration: 1
  url: http://model-inferenceservice.example.com
