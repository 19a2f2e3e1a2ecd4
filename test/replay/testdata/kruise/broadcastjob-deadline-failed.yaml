apiVersion: apps.kruise.io/v1beta1
kind: BroadcastJob
metadata:
  creationTimestamp: "2027-01-02T17:55:13Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:completionPolicy': {.: {}, 'f:activeDeadlineSeconds': {}, 'f:type': {}}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:restartPolicy': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:55:13Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:active': {}, 'f:completionTime': {}, 'f:conditions': {}, 'f:desired': {}, 'f:failed': {}, 'f:phase': {}, 'f:startTime': {}, 'f:succeeded': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:55:20Z"
  name: work
  namespace: broadcastjob-deadline
  resourceVersion: "494"
  uid: f7b58b9f-55ce-4132-a993-e5036295755e
spec:
  completionPolicy:
    activeDeadlineSeconds: 5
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
  active: 0
  completionTime: "2027-01-02T17:55:20Z"
  conditions:
  - lastProbeTime: "2027-01-02T17:55:20Z"
    lastTransitionTime: "2027-01-02T17:55:20Z"
    message: Job broadcastjob-deadline/work was active longer than specified deadline
    reason: Failed
    status: "True"
    type: Failed
  desired: 3
  failed: 3
  phase: failed
  startTime: "2027-01-02T17:55:13Z"
  succeeded: 0
