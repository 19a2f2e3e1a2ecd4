apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata:
  annotations:
    cronworkflows.argoproj.io/last-used-schedule: '* * * * *'
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:concurrencyPolicy': {}, 'f:schedules': {}, 'f:workflowSpec': {.: {}, 'f:entrypoint': {}, 'f:templates': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cronworkflows.argoproj.io/last-used-schedule': {}}}, 'f:status': {.: {}, 'f:active': {}, 'f:failed': {}, 'f:lastScheduledTime': {}, 'f:phase': {}, 'f:succeeded': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:35:00Z"
  name: cron
  namespace: cronworkflow
  resourceVersion: "1363"
  uid: ec89f4e2-1a8f-4f52-ad9b-9643aef60740
spec:
  concurrencyPolicy: Forbid
  schedules:
  - '* * * * *'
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
  active:
  - apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    name: cron-1798911300
    namespace: cronworkflow
    resourceVersion: "1360"
    uid: ce3a5c27-8b96-4960-8c0c-d40b13a6b48b
  failed: 0
  lastScheduledTime: "2027-01-02T17:35:00Z"
  phase: Active
  succeeded: 0
