apiVersion: apps.kruise.io/v1beta1
kind: StatefulSet
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:reserveOrdinals': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedAvailableReplicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:32Z"
  name: web
  namespace: statefulset-reserved
  resourceVersion: "934"
  uid: fed4daf5-eed9-48a4-bfb8-f140db4092e0
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 3
  reserveOrdinals:
  - 0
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
      partition: 0
      podUpdatePolicy: ReCreate
    type: RollingUpdate
  volumeClaimUpdateStrategy: {}
status:
  availableReplicas: 3
  collisionCount: 0
  currentReplicas: 3
  currentRevision: web-dc8f8b8ff
  labelSelector: app=web
  observedGeneration: 1
  readyReplicas: 3
  replicas: 3
  updateRevision: web-dc8f8b8ff
  updatedAvailableReplicas: 3
  updatedReadyReplicas: 3
  updatedReplicas: 3
