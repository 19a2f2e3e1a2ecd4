apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 1
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:strategy': {.: {}, 'f:blueGreen': {.: {}, 'f:activeService': {}}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:message': {}, 'f:observedGeneration': {}, 'f:phase': {}}}
    manager: rollouts-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:34:22Z"
  name: web
  namespace: rollout-missing-service
  resourceVersion: "352"
  uid: ac7fb40d-f9a6-4658-bf3e-3cc5ccdc36ec
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
  strategy:
    blueGreen:
      activeService: active
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: web:1
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:22Z"
    lastUpdateTime: "2027-01-02T17:34:22Z"
    message: 'The Rollout "web" is invalid: spec.strategy.blueGreen.activeService: Invalid value: "active": service "active" not found'
    reason: InvalidSpec
    status: "True"
    type: InvalidSpec
  message: 'InvalidSpec: The Rollout "web" is invalid: spec.strategy.blueGreen.activeService: Invalid value: "active": service "active" not found'
  observedGeneration: "1"
  phase: Degraded
