apiVersion: apps.kruise.io/v1beta1
kind: CloneSet
metadata:
  creationTimestamp: "2027-01-02T17:55:13Z"
  generation: 2
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}, 'f:updateStrategy': {.: {}, 'f:rollingUpdate': {.: {}, 'f:podUpdatePolicy': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:55:21Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:conditions': {}, 'f:currentRevision': {}, 'f:expectedUpdatedReplicas': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedAvailableReplicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:55:24Z"
  name: web
  namespace: cloneset-strategies
  resourceVersion: "598"
  uid: 28adced0-c87d-4bcc-9913-dd43cff055bc
spec:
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
      - image: web:2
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
      inPlaceUpdateStrategy: {}
      maxSurge: 0
      maxUnavailable: 20%
      partition: 0
      podUpdatePolicy: InPlaceIfPossible
    type: RollingUpdate
status:
  availableReplicas: 3
  collisionCount: 0
  conditions:
  - lastTransitionTime: "2027-01-02T17:55:15Z"
    message: 'Operation cannot be fulfilled on pods "web-8d2cp": the object has been modified; please apply your changes to the latest version and try again'
    status: "True"
    type: FailedUpdate
  currentRevision: web-66bc594984
  expectedUpdatedReplicas: 3
  labelSelector: app=web
  observedGeneration: 2
  readyReplicas: 3
  replicas: 3
  updateRevision: web-66bc594984
  updatedAvailableReplicas: 3
  updatedReadyReplicas: 3
  updatedReplicas: 3
