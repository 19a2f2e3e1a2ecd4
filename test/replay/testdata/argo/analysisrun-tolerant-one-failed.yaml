apiVersion: argoproj.io/v1alpha1
kind: AnalysisRun
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 14
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:metrics': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:dryRunSummary': {}, 'f:metricResults': {}, 'f:phase': {}, 'f:runSummary': {.: {}, 'f:count': {}}, 'f:startedAt': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:41Z"
  name: check
  namespace: analysisrun-tolerant
  resourceVersion: "1180"
  uid: f5db1443-ece6-4719-bc91-65e3b464d511
spec:
  metrics:
  - count: 2
    failureLimit: 1
    interval: 1s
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
  dryRunSummary: {}
  metricResults:
  - count: 1
    failed: 1
    measurements:
    - finishedAt: "2027-01-02T17:34:27Z"
      metadata:
        job-name: f5db1443-ece6-4719-bc91-65e3b464d511.check.1
        job-namespace: analysisrun-tolerant
      phase: Failed
      resumeAt: "2027-01-02T17:34:27Z"
      startedAt: "2027-01-02T17:34:22Z"
    - metadata:
        job-name: f5db1443-ece6-4719-bc91-65e3b464d511.check.2
        job-namespace: analysisrun-tolerant
      phase: Running
      resumeAt: "2027-01-02T17:34:46Z"
      startedAt: "2027-01-02T17:34:28Z"
    name: check
    phase: Running
  phase: Running
  runSummary:
    count: 1
  startedAt: "2027-01-02T17:34:23Z"
