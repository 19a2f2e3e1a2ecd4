apiVersion: apps.kruise.io/v1beta1
kind: StatefulSet
metadata:
  creationTimestamp: "2027-01-02T17:00:14Z"
  generation: 3
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {}}}, 'f:updateStrategy': {'f:rollingUpdate': {'f:paused': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:53Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedAvailableReplicas': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:01:22Z"
  name: web
  namespace: statefulset
  resourceVersion: "1815"
  uid: e2fbf08f-715d-4c49-963e-df2b13639759
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 4
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  serviceName: web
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
        image: web:2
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
      maxUnavailable: 1
      minReadySeconds: 0
      partition: 0
      podUpdatePolicy: ReCreate
    type: RollingUpdate
  volumeClaimUpdateStrategy: {}
status:
  availableReplicas: 4
  collisionCount: 0
  currentReplicas: 4
  currentRevision: web-8568b8cdf9
  labelSelector: app=web
  observedGeneration: 3
  readyReplicas: 4
  replicas: 4
  updateRevision: web-8568b8cdf9
  updatedAvailableReplicas: 4
  updatedReadyReplicas: 4
  updatedReplicas: 4
