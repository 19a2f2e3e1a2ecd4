apiVersion: apps.kruise.io/v1alpha1
kind: BroadcastJob
metadata:
  creationTimestamp: "2027-01-02T17:00:11Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:restartPolicy': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:active': {}, 'f:completionTime': {}, 'f:conditions': {}, 'f:desired': {}, 'f:phase': {}, 'f:startTime': {}, 'f:succeeded': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:00:33Z"
  name: work
  namespace: broadcastjob-v1alpha1
  resourceVersion: "965"
  uid: d98df233-8f4e-4b23-a3c9-14885a5c49e8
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
  active: 0
  completionTime: "2027-01-02T17:00:32Z"
  conditions:
  - lastProbeTime: "2027-01-02T17:00:32Z"
    lastTransitionTime: "2027-01-02T17:00:32Z"
    message: Job completed, 3 pods succeeded, 0 pods failed
    reason: Complete
    status: "True"
    type: Complete
  desired: 3
  failed: 0
  phase: completed
  startTime: "2027-01-02T17:00:12Z"
  succeeded: 3
