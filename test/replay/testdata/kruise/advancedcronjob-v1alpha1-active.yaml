apiVersion: apps.kruise.io/v1alpha1
kind: AdvancedCronJob
metadata:
  creationTimestamp: "2027-01-02T17:00:12Z"
  generation: 1
  managedFields:
  - apiVersion: apps.kruise.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:concurrencyPolicy': {}, 'f:schedule': {}, 'f:template': {.: {}, 'f:broadcastJobTemplate': {.: {}, 'f:spec': {.: {}, 'f:template': {.: {}, 'f:spec': {.: {}, 'f:containers': {}, 'f:restartPolicy': {}}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:00:11Z"
  - apiVersion: apps.kruise.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:active': {}, 'f:lastScheduleTime': {}, 'f:type': {}}}
    manager: kruise-manager
    operation: Update
    subresource: status
    time: "2027-01-02T17:01:10Z"
  name: work
  namespace: advancedcronjob-v1alpha1
  resourceVersion: "1669"
  uid: 29df7d76-3fa7-4afc-b523-9df78f0d67f3
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  paused: false
  schedule: '* * * * *'
  successfulJobsHistoryLimit: 3
  template:
    broadcastJobTemplate:
      metadata: {}
      spec:
        completionPolicy: {}
        failurePolicy: {}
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
  active:
  - apiVersion: apps.kruise.io/v1beta1
    kind: BroadcastJob
    name: work-1798909260
    namespace: advancedcronjob-v1alpha1
    resourceVersion: "1645"
    uid: b28eaed8-eca6-4929-80e6-15d6fbae3b93
  lastScheduleTime: "2027-01-02T17:01:00Z"
  type: BroadcastJob
