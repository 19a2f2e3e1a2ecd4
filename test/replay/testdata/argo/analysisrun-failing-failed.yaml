apiVersion: argoproj.io/v1alpha1
kind: AnalysisRun
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 5
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:metrics': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:completedAt': {}, 'f:dryRunSummary': {}, 'f:message': {}, 'f:metricResults': {}, 'f:phase': {}, 'f:runSummary': {.: {}, 'f:count': {}, 'f:failed': {}}, 'f:startedAt': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:25Z"
  name: check
  namespace: analysisrun-failing
  resourceVersion: "518"
  uid: 892b9642-cd93-4207-8516-94b71f566b91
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
status:
  completedAt: "2027-01-02T17:34:25Z"
  dryRunSummary: {}
  message: Metric "check" assessed Failed due to failed (1) > failureLimit (0)
  metricResults:
  - count: 1
    failed: 1
    measurements:
    - finishedAt: "2027-01-02T17:34:25Z"
      metadata:
        job-name: 892b9642-cd93-4207-8516-94b71f566b91.check.1
        job-namespace: analysisrun-failing
      phase: Failed
      resumeAt: "2027-01-02T17:34:25Z"
      startedAt: "2027-01-02T17:34:22Z"
    name: check
    phase: Failed
  phase: Failed
  runSummary:
    count: 1
    failed: 1
  startedAt: "2027-01-02T17:34:23Z"
