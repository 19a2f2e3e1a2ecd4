apiVersion: apps.kruise.io/v1beta1
kind: BroadcastJob
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:restartPolicy': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:active': {}, 'f:desired': {}, 'f:failed': {}, 'f:phase': {}, 'f:startTime': {}, 'f:succeeded': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:21Z"
  name: work
  namespace: broadcastjob
  resourceVersion: "603"
  uid: d3b0b399-9a96-4b5e-8d34-a0a26dba866c
spec:
  completionPolicy:
    type: Always
  failurePolicy:
    type: FailFast
  parallelism: 2147483647
  template:
    metadata:
      creationTimestamp: null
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
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  active: 3
  desired: 3
  failed: 0
  phase: running
  startTime: "2027-01-02T17:00:12Z"
  succeeded: 0
