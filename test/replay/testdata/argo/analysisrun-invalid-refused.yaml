apiVersion: argoproj.io/v1alpha1
kind: AnalysisRun
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:metrics': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:message': {}, 'f:phase': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:22Z"
  name: check
  namespace: analysisrun-invalid
  resourceVersion: "340"
  uid: f9a6b177-e54a-490f-9c89-eb976c418a48
spec:
  metrics:
  - count: 2
    name: check
    provider:
      job:
        spec:
          backoffLimit: 0
          template:
            metadata:
              labels:
                app: check
            spec:
              containers:
              - image: web:1
                name: main
                resources:
                  requests:
                    cpu: 250m
                    memory: 128Mi
              restartPolicy: Never
status:
  message: 'Analysis spec invalid: metrics[0]: interval must be specified when count > 1'
  phase: Error
