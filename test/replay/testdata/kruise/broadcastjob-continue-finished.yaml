apiVersion: apps.kruise.io/v1beta1
kind: BroadcastJob
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:failurePolicy': {.: {}, 'f:type': {}}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:restartPolicy': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:active': {}, 'f:completionTime': {}, 'f:conditions': {}, 'f:desired': {}, 'f:failed': {}, 'f:phase': {}, 'f:startTime': {}, 'f:succeeded': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:32Z"
  name: work
  namespace: broadcastjob-continue
  resourceVersion: "933"
  uid: ceb951fc-e1e3-47d8-b4bb-5f46cec0ffc1
spec:
  completionPolicy:
    type: Always
  failurePolicy:
    type: Continue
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
  completionTime: "2027-01-02T17:00:32Z"
  conditions:
  - lastProbeTime: "2027-01-02T17:00:32Z"
    lastTransitionTime: "2027-01-02T17:00:32Z"
    message: Job completed, 2 pods succeeded, 1 pods failed
    reason: Complete
    status: "True"
    type: Complete
  desired: 3
  failed: 1
  phase: completed
  startTime: "2027-01-02T17:00:12Z"
  succeeded: 2
