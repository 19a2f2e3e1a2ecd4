apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 4
  managedFields:
  - apiVersion: apps.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}, 'f:updateStrategy': {.: {}, 'f:partition': {}, 'f:paused': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:01:38Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:conditions': {}, 'f:currentRevision': {}, 'f:expectedUpdatedReplicas': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedAvailableReplicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:01:47Z"
  name: web
  namespace: cloneset-v1alpha1
  resourceVersion: "2042"
  uid: 208d5e4e-088a-4950-856a-ebb2b9f5cb82
spec:
  replicas: 5
  revisionHistoryLimit: 10
  scaleStrategy: {}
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
    maxSurge: 0
    maxUnavailable: 20%
    partition: 0
    type: ReCreate
status:
  availableReplicas: 5
  collisionCount: 0
  conditions:
  - lastTransitionTime: "2027-01-02T17:01:39Z"
    message: 'Operation cannot be fulfilled on pods "web-flcnt": the object has been modified; please apply your changes to the latest version and try again'
    status: "True"
    type: FailedUpdate
  currentRevision: web-66bc594984
  expectedUpdatedReplicas: 5
  labelSelector: app=web
  observedGeneration: 4
  readyReplicas: 5
  replicas: 5
  updateRevision: web-66bc594984
  updatedAvailableReplicas: 5
  updatedReadyReplicas: 5
  updatedReplicas: 5
