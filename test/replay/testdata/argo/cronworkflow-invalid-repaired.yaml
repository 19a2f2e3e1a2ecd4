apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata:
  annotations:
    cronworkflows.argoproj.io/last-used-schedule: '* * * * *'
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 6
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:concurrencyPolicy': {}, 'f:schedules': {}, 'f:suspend': {}, 'f:workflowSpec': {.: {}, 'f:workflowTemplateRef': {.: {}, 'f:name': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:35:07Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cronworkflows.argoproj.io/last-used-schedule': {}}}, 'f:status': {.: {}, 'f:conditions': {}, 'f:failed': {}, 'f:lastScheduledTime': {}, 'f:phase': {}, 'f:succeeded': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:36:00Z"
  name: cron
  namespace: cronworkflow-invalid
  resourceVersion: "1587"
  uid: 9b3c90ce-03f0-46c4-9d34-b3ae6c733229
spec:
  concurrencyPolicy: Forbid
  schedules:
  - '* * * * *'
  suspend: false
  workflowSpec:
    workflowTemplateRef:
      name: tpl
status:
  conditions: []
  failed: 0
  lastScheduledTime: "2027-01-02T17:36:00Z"
  phase: Active
  succeeded: 0
