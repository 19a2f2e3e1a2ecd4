apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata:
  annotations:
    cronworkflows.argoproj.io/last-used-schedule: '* * * * *'
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 3
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:concurrencyPolicy': {}, 'f:schedules': {}, 'f:stopStrategy': {.: {}, 'f:expression': {}}, 'f:workflowSpec': {.: {}, 'f:entrypoint': {}, 'f:templates': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cronworkflows.argoproj.io/last-used-schedule': {}}}, 'f:status': {.: {}, 'f:failed': {}, 'f:lastScheduledTime': {}, 'f:phase': {}, 'f:succeeded': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:36:37Z"
  name: cron
  namespace: cronworkflow-stopping
  resourceVersion: "1603"
  uid: f04230ba-5032-46ac-8b6b-e3251348b6db
spec:
  concurrencyPolicy: Forbid
  schedules:
  - '* * * * *'
  stopStrategy:
    expression: cronworkflow.succeeded >= 1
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
  failed: 0
  lastScheduledTime: "2027-01-02T17:35:00Z"
  phase: Stopped
  succeeded: 1
