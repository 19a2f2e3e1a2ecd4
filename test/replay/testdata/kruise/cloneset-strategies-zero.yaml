apiVersion: apps.kruise.io/v1beta1
kind: CloneSet
metadata:
  creationTimestamp: "2027-01-02T17:55:13Z"
  generation: 4
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}, 'f:updateStrategy': {.: {}, 'f:type': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:55:33Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:conditions': {}, 'f:currentRevision': {}, 'f:labelSelector': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReadyReplicas': {}, 'f:updatedReplicas': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:55:33Z"
  name: web
  namespace: cloneset-strategies
  resourceVersion: "611"
  uid: 28adced0-c87d-4bcc-9913-dd43cff055bc
spec:
  replicas: 0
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
      - image: web:3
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
    type: OnDelete
status:
  availableReplicas: 0
  collisionCount: 0
  conditions:
  - lastTransitionTime: "2027-01-02T17:55:15Z"
    message: 'Operation cannot be fulfilled on pods "web-8d2cp": the object has been modified; please apply your changes to the latest version and try again'
    status: "True"
    type: FailedUpdate
  currentRevision: web-d9989c5df
  labelSelector: app=web
  observedGeneration: 4
  readyReplicas: 0
  replicas: 0
  updateRevision: web-d9989c5df
  updatedReadyReplicas: 0
  updatedReplicas: 0
