apiVersion: apps.kruise.io/v1alpha1
kind: DaemonSet
metadata:
  creationTimestamp: "2027-01-02T17:00:12Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:currentNumberScheduled': {}, 'f:desiredNumberScheduled': {}, 'f:numberAvailable': {}, 'f:numberReady': {}, 'f:observedGeneration': {}, 'f:updateRevision': {}, 'f:updatedNumberScheduled': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:44Z"
  name: web
  namespace: daemonset-v1alpha1
  resourceVersion: "1230"
  uid: 15ae8a65-0a06-4efd-9c89-f27a1f41bb60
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
      - image: web:1
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
      rollingUpdateType: Standard
    type: RollingUpdate
status:
  currentNumberScheduled: 3
  daemonSetHash: 84d67cfd89
  desiredNumberScheduled: 3
  numberAvailable: 3
  numberMisscheduled: 0
  numberReady: 3
  observedGeneration: 1
  updatedNumberScheduled: 3
