apiVersion: argoproj.io/v1alpha1
kind: Experiment
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 9
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:progressDeadlineSeconds': {}, 'f:scaleDownDelaySeconds': {}, 'f:templates': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:message': {}, 'f:phase': {}, 'f:templateStatuses': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:31Z"
  name: web
  namespace: experiment-deadline
  resourceVersion: "899"
  uid: 4fd93043-711b-4379-8976-46da2498c6ab
spec:
  progressDeadlineSeconds: 5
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
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:22Z"
    lastUpdateTime: "2027-01-02T17:34:31Z"
    message: Experiment "web" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  message: Template 'baseline' exceeded its progressDeadlineSeconds (5)
  phase: Failed
  templateStatuses:
  - availableReplicas: 0
    lastTransitionTime: "2027-01-02T17:34:31Z"
    message: Template 'baseline' exceeded its progressDeadlineSeconds (5)
    name: baseline
    readyReplicas: 0
    replicas: 0
    status: Failed
    updatedReplicas: 0
  - availableReplicas: 0
    lastTransitionTime: "2027-01-02T17:34:31Z"
    name: canary
    readyReplicas: 0
    replicas: 0
    status: Successful
    updatedReplicas: 0
