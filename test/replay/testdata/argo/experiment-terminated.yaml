apiVersion: argoproj.io/v1alpha1
kind: Experiment
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 15
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:templates': {}, 'f:terminate': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:41Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:availableAt': {}, 'f:conditions': {}, 'f:phase': {}, 'f:templateStatuses': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:41Z"
  name: web
  namespace: experiment
  resourceVersion: "1208"
  uid: 95e0698a-0480-4938-bcdf-06a819fad55a
spec:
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
        - envFrom:
          - secretRef:
              name: login
          image: web:1
          name: main
          resources:
            requests:
              cpu: 250m
              memory: 128Mi
        volumes:
        - configMap:
            name: settings
          name: settings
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
        - envFrom:
          - secretRef:
              name: login
          image: web:1
          name: main
          resources:
            requests:
              cpu: 250m
              memory: 128Mi
        volumes:
        - configMap:
            name: settings
          name: settings
  terminate: true
status:
  availableAt: "2027-01-02T17:34:32Z"
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:41Z"
    lastUpdateTime: "2027-01-02T17:34:41Z"
    message: Experiment "web" has successfully ran and completed.
    reason: ExperimentCompleted
    status: "False"
    type: Progressing
  phase: Successful
  templateStatuses:
  - availableReplicas: 2
    lastTransitionTime: "2027-01-02T17:34:41Z"
    name: baseline
    readyReplicas: 2
    replicas: 2
    status: Successful
    updatedReplicas: 2
  - availableReplicas: 1
    lastTransitionTime: "2027-01-02T17:34:41Z"
    name: canary
    readyReplicas: 1
    replicas: 1
    status: Successful
    updatedReplicas: 1
