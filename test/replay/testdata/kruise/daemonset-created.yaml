apiVersion: apps.kruise.io/v1beta1
kind: DaemonSet
metadata:
  creationTimestamp: "2027-01-02T17:00:12Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:12Z"
  name: web
  namespace: daemonset
  resourceVersion: "391"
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
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
      rollingUpdateType: Standard
    type: RollingUpdate
