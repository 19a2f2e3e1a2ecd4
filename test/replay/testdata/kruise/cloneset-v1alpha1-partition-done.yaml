apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 2
  managedFields:
  - apiVersion: apps.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}, 'f:updateStrategy': {.: {}, 'f:partition': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:01:04Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentRevision': {}, 'f:expectedUpdatedReplicas': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedAvailableReplicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:01:25Z"
  name: web
  namespace: cloneset-v1alpha1
  resourceVersion: "1841"
  uid: 208d5e4e-088a-4950-856a-ebb2b9f5cb82
spec:
  replicas: 4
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
    partition: 50%
    type: ReCreate
status:
  availableReplicas: 4
  collisionCount: 0
  currentRevision: web-dc8f8b8ff
  expectedUpdatedReplicas: 2
  labelSelector: app=web
  observedGeneration: 2
  readyReplicas: 4
  replicas: 4
  updateRevision: web-66bc594984
  updatedAvailableReplicas: 2
  updatedReadyReplicas: 2
  updatedReplicas: 2
