apiVersion: apps.kruise.io/v1beta1
kind: BroadcastJob
metadata:
  creationTimestamp: "2027-01-02T17:00:12Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:parallelism': {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:restartPolicy': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:active': {}, 'f:desired': {}, 'f:failed': {}, 'f:phase': {}, 'f:startTime': {}, 'f:succeeded': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:29Z"
  name: work
  namespace: broadcastjob-serial
  resourceVersion: "837"
  uid: a453b844-3a19-470f-8a4a-ad7cdf118ac5
spec:
  completionPolicy:
    type: Always
  failurePolicy:
    type: FailFast
  parallelism: 1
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
  active: 1
  desired: 3
  failed: 0
  phase: running
  startTime: "2027-01-02T17:00:22Z"
  succeeded: 0
