apiVersion: apps.kruise.io/v1beta1
kind: CloneSet
metadata:
  creationTimestamp: "2027-01-02T17:00:13Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {}}}, 'f:updateStrategy': {.: {}, 'f:rollingUpdate': {.: {}, 'f:maxUnavailable': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:12Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentRevision': {}, 'f:expectedUpdatedReplicas': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedAvailableReplicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:59Z"
  name: web
  namespace: cloneset
  resourceVersion: "1499"
  uid: 8a41db15-6468-4e76-874e-d191b5cebaff
spec:
  replicas: 4
  revisionHistoryLimit: 10
  scaleStrategy:
    enablePVCReuse: false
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
        imagePullPolicy: Always
        name: main
        resources:
          requests:
            cpu: 250m
            memory: 128Mi
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - configMap:
          defaultMode: 420
          name: settings
        name: settings
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 2
      partition: 0
      podUpdatePolicy: ReCreate
    type: RollingUpdate
status:
  availableReplicas: 4
  collisionCount: 0
  currentRevision: web-7855d5656d
  expectedUpdatedReplicas: 4
  labelSelector: app=web
  observedGeneration: 1
  readyReplicas: 4
  replicas: 4
  updateRevision: web-7855d5656d
  updatedAvailableReplicas: 4
  updatedReadyReplicas: 4
  updatedReplicas: 4
