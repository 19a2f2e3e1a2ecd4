apiVersion: apps.kruise.io/v1beta1
kind: BroadcastJob
metadata:
  creationTimestamp: "2027-01-02T17:55:13Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:nodeSelector': {.: {}, 'f:zone': {}}, 'f:restartPolicy': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:55:13Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:active': {}, 'f:desired': {}, 'f:failed': {}, 'f:phase': {}, 'f:startTime': {}, 'f:succeeded': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:55:13Z"
  name: work
  namespace: broadcastjob-no-nodes
  resourceVersion: "334"
  uid: 95ca4225-a839-443a-b0b7-2f93654fafa3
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
      nodeSelector:
        zone: none
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  active: 0
  desired: 0
  failed: 0
  phase: running
  startTime: "2027-01-02T17:55:13Z"
  succeeded: 0
