apiVersion: argoproj.io/v1alpha1
kind: Experiment
metadata:
  creationTimestamp: "2027-01-02T17:34:21Z"
  generation: 1
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:templates': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:34:21Z"
  name: web
  namespace: experiment
  resourceVersion: "319"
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
