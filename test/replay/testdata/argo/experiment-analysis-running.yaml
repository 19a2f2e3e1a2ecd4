apiVersion: argoproj.io/v1alpha1
kind: Experiment
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 8
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:analyses': {}, 'f:scaleDownDelaySeconds': {}, 'f:templates': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:analysisRuns': {}, 'f:availableAt': {}, 'f:conditions': {}, 'f:phase': {}, 'f:templateStatuses': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:28Z"
  name: web
  namespace: experiment-analysis
  resourceVersion: "700"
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
    name: check
    phase: ""
  availableAt: "2027-01-02T17:34:27Z"
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:23Z"
    lastUpdateTime: "2027-01-02T17:34:27Z"
    message: Experiment "web" is running.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  phase: Running
  templateStatuses:
  - availableReplicas: 2
    lastTransitionTime: "2027-01-02T17:34:26Z"
    name: baseline
    readyReplicas: 2
    replicas: 2
    status: Running
    updatedReplicas: 2
  - availableReplicas: 1
    lastTransitionTime: "2027-01-02T17:34:27Z"
    name: canary
    readyReplicas: 1
    replicas: 1
    status: Running
    updatedReplicas: 1
