apiVersion: argoproj.io/v1alpha1
kind: CronWorkflow
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 1
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:concurrencyPolicy': {}, 'f:schedules': {}, 'f:workflowSpec': {.: {}, 'f:entrypoint': {}, 'f:templates': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  name: cron
  namespace: cronworkflow
  resourceVersion: "309"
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
