apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata:
  annotations:
    cronworkflows.argoproj.io/last-used-schedule: '* * * * *'
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 5
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:concurrencyPolicy': {}, 'f:schedules': {}, 'f:suspend': {}, 'f:workflowSpec': {.: {}, 'f:entrypoint': {}, 'f:templates': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:35:27Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cronworkflows.argoproj.io/last-used-schedule': {}}}, 'f:status': {.: {}, 'f:failed': {}, 'f:lastScheduledTime': {}, 'f:phase': {}, 'f:succeeded': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:36:37Z"
  name: cron
  namespace: cronworkflow
  resourceVersion: "1604"
  uid: ec89f4e2-1a8f-4f52-ad9b-9643aef60740
spec:
  concurrencyPolicy: Forbid
  schedules:
  - '* * * * *'
  suspend: false
  workflowSpec:
    entrypoint: main
    templates:
    - container:
        command:
        - work
        envFrom:
        - secretRef:
            name: login
        image: work:1
        resources:
          requests:
            cpu: 500m
      name: main
status:
  failed: 1
  lastScheduledTime: "2027-01-02T17:35:00Z"
  phase: Active
  succeeded: 0
