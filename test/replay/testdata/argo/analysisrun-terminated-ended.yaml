apiVersion: argoproj.io/v1alpha1
kind: AnalysisRun
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 9
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:metrics': {}, 'f:terminate': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:33Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:completedAt': {}, 'f:dryRunSummary': {}, 'f:message': {}, 'f:metricResults': {}, 'f:phase': {}, 'f:runSummary': {.: {}, 'f:count': {}, 'f:inconclusive': {}}, 'f:startedAt': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:33Z"
  name: check
  namespace: analysisrun-terminated
  resourceVersion: "1046"
  uid: e36c1fa8-1fa7-413f-9301-1bed2f09f330
spec:
  metrics:
  - name: check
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
  terminate: true
status:
  completedAt: "2027-01-02T17:34:33Z"
  dryRunSummary: {}
  message: 'Metric "check" assessed Inconclusive due to inconclusive (1) > inconclusiveLimit (0): "Error Message: Metric Terminated"'
  metricResults:
  - count: 1
    inconclusive: 1
    measurements:
    - finishedAt: "2027-01-02T17:34:33Z"
      message: Metric Terminated
      metadata:
        job-name: e36c1fa8-1fa7-413f-9301-1bed2f09f330.check.1
        job-namespace: analysisrun-terminated
      phase: Inconclusive
      resumeAt: "2027-01-02T17:34:34Z"
      startedAt: "2027-01-02T17:34:22Z"
    message: Metric Terminated
    name: check
    phase: Inconclusive
  phase: Inconclusive
  runSummary:
    count: 1
    inconclusive: 1
  startedAt: "2027-01-02T17:34:23Z"
