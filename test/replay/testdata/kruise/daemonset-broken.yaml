apiVersion: apps.kruise.io/v1beta1
kind: DaemonSet
metadata:
  creationTimestamp: "2027-01-02T17:00:12Z"
  generation: 4
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {}}}, 'f:updateStrategy': {'f:rollingUpdate': {'f:paused': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:01:00Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:currentNumberScheduled': {}, 'f:desiredNumberScheduled': {}, 'f:numberAvailable': {}, 'f:numberMisscheduled': {}, 'f:numberReady': {}, 'f:numberUnavailable': {}, 'f:observedGeneration': {}, 'f:updateRevision': {}, 'f:updatedNumberScheduled': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:01:11Z"
  name: web
  namespace: daemonset
  resourceVersion: "1680"
  uid: 8e1b7f40-efe6-46bb-a784-9d2f27170837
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
      - envFrom:
        - secretRef:
            name: login
        image: web:typo
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
      volumes:
      - configMap:
          name: settings
        name: settings
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
      paused: false
      rollingUpdateType: Standard
    type: RollingUpdate
status:
  currentNumberScheduled: 3
  desiredNumberScheduled: 3
  numberAvailable: 2
  numberMisscheduled: 0
  numberReady: 2
  numberUnavailable: 1
  observedGeneration: 4
  updateRevision: 7b577fb596
  updatedNumberScheduled: 1
