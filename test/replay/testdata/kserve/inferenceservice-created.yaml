apiVersion: serving.kserve.io/v1beta1
kind: InferenceService
metadata:
  annotations:
    serving.kserve.io/autoscalerClass: none
    serving.kserve.io/deploymentMode: Standard
  creationTimestamp: "2027-01-02T18:12:56Z"
  generation: 1
  managedFields:
  - apiVersion: serving.kserve.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:serving.kserve.io/autoscalerClass': {}}}, 'f:spec': {.: {}, 'f:predictor': {.: {}, 'f:containers': {}, 'f:minReplicas': {}, 'f:volumes': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:12:55Z"
  name: model
  namespace: inferenceservice
  resourceVersion: "262"
  uid: 80b49176-6b35-45ee-bf04-fab22ef506a9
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
