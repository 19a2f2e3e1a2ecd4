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
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:cronworkflows.argoproj.io/last-used-schedule': {}}}, 'f:status': {.: {}, 'f:conditions': {}, 'f:failed': {}, 'f:phase': {}, 'f:succeeded': {}}}
    manager: workflow-controller
    operation: Update
    time: "2027-01-02T17:35:00Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:concurrencyPolicy': {}, 'f:schedules': {}, 'f:suspend': {}, 'f:workflowSpec': {.: {}, 'f:workflowTemplateRef': {.: {}, 'f:name': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:35:03Z"
  name: cron
  namespace: cronworkflow-invalid
  resourceVersion: "1420"
  uid: 9b3c90ce-03f0-46c4-9d34-b3ae6c733229
spec:
  concurrencyPolicy: Forbid
  schedules:
  - '* * * * *'
  suspend: true
  workflowSpec:
    workflowTemplateRef:
      name: tpl
status:
  conditions:
  - message: 'cannot validate Workflow: WorkflowTemplate Informer cannot find WorkflowTemplate of name "tpl" in namespace "cronworkflow-invalid"'
    status: "True"
    type: SpecError
  failed: 0
  phase: ""
  succeeded: 0
