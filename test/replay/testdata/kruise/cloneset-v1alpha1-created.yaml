apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:selector': {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {.: {}, 'f:containers': {}}}, 'f:updateStrategy': {.: {}, 'f:partition': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  name: web
  namespace: cloneset-v1alpha1
  resourceVersion: "344"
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
    maxSurge: 0
    maxUnavailable: 20%
    partition: 2
    type: ReCreate
status:
  availableReplicas: 0
  readyReplicas: 0
  replicas: 0
  updatedReadyReplicas: 0
  updatedReplicas: 0
