apiVersion: argoproj.io/v1alpha1
kind: AnalysisRun
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 8
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:args': {}, 'f:metrics': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:dryRunSummary': {}, 'f:metricResults': {}, 'f:phase': {}, 'f:runSummary': {.: {}, 'f:count': {}}, 'f:startedAt': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:36Z"
  name: check
  namespace: analysisrun
  resourceVersion: "1073"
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
  dryRunSummary: {}
  metricResults:
  - measurements:
    - metadata:
        job-name: 4928f103-d0bc-4c1c-9e1d-7cb26833e762.check.1
        job-namespace: analysisrun
      phase: Running
      resumeAt: "2027-01-02T17:34:41Z"
      startedAt: "2027-01-02T17:34:22Z"
    name: check
    phase: Running
  phase: Running
  runSummary:
    count: 1
  startedAt: "2027-01-02T17:34:22Z"
