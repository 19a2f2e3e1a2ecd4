apiVersion: argoproj.io/v1alpha1
kind: Experiment
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 5
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:templates': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:phase': {}, 'f:templateStatuses': {}}}
    manager: rollouts-controller
    operation: Update
    time: "2027-01-02T17:34:27Z"
  name: web
  namespace: experiment
  resourceVersion: "653"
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
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:34:23Z"
    lastUpdateTime: "2027-01-02T17:34:27Z"
    message: Experiment "web" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  phase: Pending
  templateStatuses:
  - availableReplicas: 1
    lastTransitionTime: "2027-01-02T17:34:26Z"
    name: baseline
    readyReplicas: 1
    replicas: 2
    status: Progressing
    updatedReplicas: 2
  - availableReplicas: 0
    lastTransitionTime: "2027-01-02T17:34:27Z"
    name: canary
    readyReplicas: 0
    replicas: 1
    status: Progressing
    updatedReplicas: 1
