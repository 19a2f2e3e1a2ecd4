apiVersion: apps.kruise.io/v1beta1
kind: CloneSet
metadata:
  creationTimestamp: "2027-01-02T17:44:17Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:44:17Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:conditions': {}, 'f:currentRevision': {}, 'f:expectedUpdatedReplicas': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedAvailableReplicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:44:19Z"
  name: web
  namespace: cloneset-quota
  resourceVersion: "342"
  uid: 11dc0bc2-b049-47fc-89aa-8c267bac6494
spec:
  replicas: 2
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
      - image: web:1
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
  - lastTransitionTime: "2027-01-02T17:44:19Z"
    message: 'Operation cannot be fulfilled on pods "web-wbs9k": the object has been modified; please apply your changes to the latest version and try again'
    status: "True"
    type: FailedUpdate
  currentRevision: web-dc8f8b8ff
  expectedUpdatedReplicas: 2
  labelSelector: app=web
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
  updateRevision: web-dc8f8b8ff
  updatedAvailableReplicas: 2
  updatedReadyReplicas: 2
  updatedReplicas: 2
