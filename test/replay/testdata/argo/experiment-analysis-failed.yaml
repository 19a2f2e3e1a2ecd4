apiVersion: argoproj.io/v1alpha1
kind: Experiment
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 12
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:analyses': {}, 'f:scaleDownDelaySeconds': {}, 'f:templates': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:analysisRuns': {}, 'f:availableAt': {}, 'f:conditions': {}, 'f:message': {}, 'f:phase': {}, 'f:templateStatuses': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:36Z"
  name: web
  namespace: experiment-analysis
  resourceVersion: "1112"
  uid: 74db162f-5bf4-48ba-ba55-375f93f7d43a
spec:
  analyses:
  - name: check
    templateName: check
  scaleDownDelaySeconds: 0
  templates:
  - name: baseline
    replicas: 2
    selector:
      matchLabels:
        app: web
        role: baseline
    template:
      metadata:
        labels:
          app: web
          role: baseline
      spec:
        containers:
        - image: web:1
          name: main
          resources:
            requests:
              cpu: 250m
              memory: 128Mi
  - name: canary
    replicas: 1
    selector:
      matchLabels:
        app: web
        role: canary
    template:
      metadata:
        labels:
          app: web
          role: canary
      spec:
        containers:
        - image: web:1
          name: main
          resources:
            requests:
              cpu: 250m
              memory: 128Mi
status:
  analysisRuns:
  - analysisRun: web-check
    message: Metric "check" assessed Failed due to failed (1) > failureLimit (0)
    name: check
    phase: Failed
  availableAt: "2027-01-02T17:34:27Z"
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:23Z"
    lastUpdateTime: "2027-01-02T17:34:36Z"
    message: Experiment "web" is running.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  message: Metric "check" assessed Failed due to failed (1) > failureLimit (0)
  phase: Failed
  templateStatuses:
  - availableReplicas: 0
    lastTransitionTime: "2027-01-02T17:34:36Z"
    name: baseline
    readyReplicas: 0
    replicas: 0
    status: Successful
    updatedReplicas: 0
  - availableReplicas: 0
    lastTransitionTime: "2027-01-02T17:34:36Z"
    name: canary
    readyReplicas: 0
    replicas: 0
    status: Successful
    updatedReplicas: 0
