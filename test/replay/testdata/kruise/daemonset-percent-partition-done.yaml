apiVersion: apps.kruise.io/v1beta1
kind: DaemonSet
metadata:
  creationTimestamp: "2027-01-02T17:55:13Z"
  generation: 2
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}, 'f:updateStrategy': {'f:rollingUpdate': {'f:partition': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:55:20Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:currentNumberScheduled': {}, 'f:desiredNumberScheduled': {}, 'f:numberAvailable': {}, 'f:numberMisscheduled': {}, 'f:numberReady': {}, 'f:observedGeneration': {}, 'f:updateRevision': {}, 'f:updatedNumberScheduled': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:55:23Z"
  name: web
  namespace: daemonset-percent
  resourceVersion: "587"
  uid: 7b3b687f-9399-4ec0-a9a6-793e17997ad3
spec:
  burstReplicas: 250
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      creationTimestamp: null
      labels:
        app: web
    spec:
      containers:
      - image: web:2
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
      partition: 50%
      rollingUpdateType: Standard
    type: RollingUpdate
status:
  currentNumberScheduled: 3
  desiredNumberScheduled: 3
  numberAvailable: 3
  numberMisscheduled: 0
  numberReady: 3
  observedGeneration: 2
  updateRevision: b9bcd64c4
  updatedNumberScheduled: 2
