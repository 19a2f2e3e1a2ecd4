apiVersion: apps.kruise.io/v1alpha1
kind: StatefulSet
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 2
  managedFields:
  - apiVersion: apps.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}, 'f:updateStrategy': {'f:rollingUpdate': {'f:partition': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:40Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedAvailableReplicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:01:10Z"
  name: web
  namespace: statefulset-v1alpha1
  resourceVersion: "1668"
  uid: ba13e8b1-dbac-44cc-b140-6fbbc9db98be
spec:
  podManagementPolicy: OrderedReady
  replicas: 3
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
      maxUnavailable: 1
      minReadySeconds: 0
      partition: 1
      podUpdatePolicy: ReCreate
    type: RollingUpdate
status:
  availableReplicas: 3
  collisionCount: 0
  currentReplicas: 1
  currentRevision: web-dc8f8b8ff
  labelSelector: app=web
  observedGeneration: 2
  readyReplicas: 3
  replicas: 3
  updateRevision: web-66bc594984
  updatedReplicas: 2
