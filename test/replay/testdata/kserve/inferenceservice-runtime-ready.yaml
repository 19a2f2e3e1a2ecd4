apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  annotations:
    modelFormat: sklearn
    serving.kserve.io/autoscalerClass: none
    serving.kserve.io/deploymentMode: Standard
  creationTimestamp: "2027-01-02T18:23:53Z"
  finalizers:
  - inferenceservice.finalizers
  generation: 1
  managedFields:
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:serving.kserve.io/autoscalerClass': {}}}, 'f:spec': {.: {}, 'f:predictor': {.: {}, 'f:logger': {.: {}, 'f:mode': {}, 'f:url': {}}, 'f:model': {.: {}, 'f:modelFormat': {.: {}, 'f:name': {}}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:runtime': {}, 'f:storageUri': {}}}, 'f:transformer': {.: {}, 'f:containers': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:23:52Z"
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"inferenceservice.finalizers"': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:23:56Z"
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:address': {.: {}, 'f:url': {}}, 'f:components': {.: {}, 'f:predictor': {.: {}, 'f:url': {}}, 'f:transformer': {.: {}, 'f:url': {}}}, 'f:conditions': {}, 'f:deploymentMode': {}, 'f:modelStatus': {.: {}, 'f:copies': {.: {}, 'f:failedCopies': {}, 'f:totalCopies': {}}, 'f:states': {.: {}, 'f:activeModelState': {}, 'f:targetModelState': {}}, 'f:transitionStatus': {}}, 'f:observedGeneration': {}, 'f:servingRuntimeName': {}, 'f:url': {}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:24:00Z"
  name: model
  namespace: inferenceservice-runtime
  resourceVersion: "310"
  uid: 37f27347-fa5d-485b-ad1c-c984f1f97e22
spec:
  predictor:
    automountServiceAccountToken: false
    logger:
      mode: all
      url: http://log.invalid
    model:
      modelFormat:
        name: sklearn
      name: ""
      resources:
        requests:
          cpu: 250m
          memory: 128Mi
      runtime: runtime
      storageUri: s3://models/one
  transformer:
    automountServiceAccountToken: false
    containers:
    - image: web:1
      name: main
      resources:
        requests:
          cpu: 250m
          memory: 128Mi
status:
  address:
    url: http://model-transformer.inferenceservice-runtime.svc.cluster.local
  components:
    predictor:
      url: http://model-predictor-inferenceservice-runtime.example.com
    transformer:
      url: http://model-transformer-inferenceservice-runtime.example.com
  conditions:
  - lastTransitionTime: "2027-01-02T18:23:59Z"
    status: "True"
    type: IngressReady
  - lastTransitionTime: "2027-01-02T18:23:59Z"
    message: ReplicaSet "model-predictor-6686784b89" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: PredictorReady
  - lastTransitionTime: "2027-01-02T18:23:59Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:23:57Z"
    severity: Info
    status: "False"
    type: Stopped
  - lastTransitionTime: "2027-01-02T18:23:59Z"
    message: ReplicaSet "model-transformer-5f4c745446" has successfully progressed.
    reason: NewReplicaSetAvailable
    severity: Info
    status: "True"
    type: TransformerReady
  deploymentMode: Standard
  modelStatus:
    copies:
      failedCopies: 0
      totalCopies: 1
    states:
      activeModelState: Loaded
      targetModelState: Loaded
    transitionStatus: UpToDate
  observedGeneration: 1
  servingRuntimeName: runtime
  url: http://model-inferenceservice-runtime.example.com
