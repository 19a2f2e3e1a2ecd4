apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  annotations:
    modelFormat: sklearn
    serving.kserve.io/deploymentMode: Standard
  creationTimestamp: "2027-01-02T18:23:53Z"
  finalizers:
  - inferenceservice.finalizers
  generation: 1
  managedFields:
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:predictor': {.: {}, 'f:model': {.: {}, 'f:modelFormat': {.: {}, 'f:name': {}}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:runtime': {}, 'f:storageUri': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:23:52Z"
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"inferenceservice.finalizers"': {}}}}
    manager: manager
    operation: Update
    time: "2027-01-02T18:23:55Z"
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:deploymentMode': {}, 'f:modelStatus': {.: {}, 'f:lastFailureInfo': {.: {}, 'f:message': {}, 'f:reason': {}}, 'f:states': {.: {}, 'f:activeModelState': {}, 'f:targetModelState': {}}, 'f:transitionStatus': {}}}}
    manager: manager
    operation: Update
    subresource: status
    time: "2027-01-02T18:23:56Z"
  name: model
  namespace: inferenceservice-no-runtime
  resourceVersion: "262"
  uid: fc289bad-64ec-4491-a480-bd832a9c8cb8
spec:
  predictor:
    automountServiceAccountToken: false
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
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:23:55Z"
    status: Unknown
    type: IngressReady
  - lastTransitionTime: "2027-01-02T18:23:55Z"
    status: Unknown
    type: PredictorReady
  - lastTransitionTime: "2027-01-02T18:23:55Z"
    status: Unknown
    type: Ready
  deploymentMode: Standard
  modelStatus:
    lastFailureInfo:
      message: Waiting for runtime to become available
      reason: RuntimeNotRecognized
    states:
      activeModelState: ""
      targetModelState: FailedToLoad
    transitionStatus: InvalidSpec
