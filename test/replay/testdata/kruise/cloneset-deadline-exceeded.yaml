apiVersion: apps.kruise.io/v1beta1
kind: CloneSet
metadata:
  creationTimestamp: "2027-01-02T17:55:13Z"
  generation: 2
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:progressDeadlineSeconds': {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:55:21Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:conditions': {}, 'f:currentRevision': {}, 'f:expectedUpdatedReplicas': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:55:42Z"
  name: web
  namespace: cloneset-deadline
  resourceVersion: "619"
  uid: 39105409-e389-424d-9748-d3812d0f6dde
spec:
  progressDeadlineSeconds: 20
  replicas: 3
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
      - image: web:typo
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
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 20%
      partition: 0
      podUpdatePolicy: ReCreate
    type: RollingUpdate
status:
  availableReplicas: 2
  collisionCount: 0
  conditions:
  - lastTransitionTime: "2027-01-02T17:55:16Z"
    message: 'Operation cannot be fulfilled on pods "web-zs7rh": the object has been modified; please apply your changes to the latest version and try again'
    status: "True"
    type: FailedUpdate
  - lastTransitionTime: "2027-01-02T17:55:42Z"
    lastUpdateTime: "2027-01-02T17:55:42Z"
    message: CloneSet revision web-6c7c656fdb has timed out progressing
    reason: ProgressDeadlineExceeded
    status: "False"
    type: Progressing
  currentRevision: web-dc8f8b8ff
  expectedUpdatedReplicas: 3
  labelSelector: app=web
  observedGeneration: 2
  readyReplicas: 2
  replicas: 3
  updateRevision: web-6c7c656fdb
  updatedReadyReplicas: 0
  updatedReplicas: 1
