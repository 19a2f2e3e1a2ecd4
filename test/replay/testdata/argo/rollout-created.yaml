apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  creationTimestamp: "2027-01-02T17:34:22Z"
  generation: 1
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:strategy': {.: {}, 'f:canary': {.: {}, 'f:maxSurge': {}, 'f:maxUnavailable': {}, 'f:steps': {}}}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {.: {}, 'k:{"name":"main"}': {.: {}, 'f:envFrom': {}, 'f:image': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}}}, 'f:volumes': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:22Z"
  name: web
  namespace: rollout
  resourceVersion: "334"
  uid: 8d23114d-7889-495a-a8e4-0ce93b92fcdc
spec:
  replicas: 4
  selector:
    matchLabels:
      app: web
  strategy:
    canary:
      maxSurge: 2
      maxUnavailable: 2
      steps:
      - setWeight: 25
      - pause: {}
      - analysis:
          templates:
          - templateName: check
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: login
        image: web:1
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
      volumes:
      - configMap:
          name: settings
        name: settings
