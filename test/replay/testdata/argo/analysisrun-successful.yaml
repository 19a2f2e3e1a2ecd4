apiVersion: argoproj.io/v1alpha1
kind: AnalysisRun
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 10
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:args': {}, 'f:metrics': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:completedAt': {}, 'f:dryRunSummary': {}, 'f:metricResults': {}, 'f:phase': {}, 'f:runSummary': {.: {}, 'f:count': {}, 'f:successful': {}}, 'f:startedAt': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:47Z"
  name: check
  namespace: analysisrun
  resourceVersion: "1241"
  uid: 4928f103-d0bc-4c1c-9e1d-7cb26833e762
spec:
  args:
  - name: token
    valueFrom:
      secretKeyRef:
        key: token
        name: token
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
              - envFrom:
                - secretRef:
                    name: login
                image: web:1
                name: main
                resources:
                  requests:
                    cpu: 250m
                    memory: 128Mi
              restartPolicy: Never
              volumes:
              - configMap:
                  name: settings
                name: settings
status:
  completedAt: "2027-01-02T17:34:47Z"
  dryRunSummary: {}
  metricResults:
  - consecutiveSuccess: 1
    count: 1
    measurements:
    - finishedAt: "2027-01-02T17:34:47Z"
      metadata:
        job-name: 4928f103-d0bc-4c1c-9e1d-7cb26833e762.check.1
        job-namespace: analysisrun
      phase: Successful
      resumeAt: "2027-01-02T17:34:47Z"
      startedAt: "2027-01-02T17:34:22Z"
    name: check
    phase: Successful
    successful: 1
  phase: Successful
  runSummary:
    count: 1
    successful: 1
  startedAt: "2027-01-02T17:34:22Z"
