apiVersion: argoproj.io/v1alpha1
kind: Experiment
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 11
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:duration': {}, 'f:scaleDownDelaySeconds': {}, 'f:templates': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableAt': {}, 'f:conditions': {}, 'f:phase': {}, 'f:templateStatuses': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:33Z"
  name: web
  namespace: experiment-timed
  resourceVersion: "995"
  uid: f73dcad1-6a8d-4337-b444-7d77a090696e
spec:
  duration: 5s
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
  availableAt: "2027-01-02T17:34:27Z"
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:32Z"
    lastUpdateTime: "2027-01-02T17:34:32Z"
    message: Experiment "web" has successfully ran and completed.
    reason: ExperimentCompleted
    status: "False"
    type: Progressing
  phase: Successful
  templateStatuses:
  - availableReplicas: 0
    lastTransitionTime: "2027-01-02T17:34:32Z"
    name: baseline
    readyReplicas: 0
    replicas: 0
    status: Successful
    updatedReplicas: 0
  - availableReplicas: 0
    lastTransitionTime: "2027-01-02T17:34:32Z"
    name: canary
    readyReplicas: 0
    replicas: 0
    status: Successful
    updatedReplicas: 0
