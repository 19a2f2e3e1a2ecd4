apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T18:08:06Z"
  generation: 1
  managedFields:
  - apiVersion: serving.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:annotations': {.: {}, 'f:autoscaling.knative.dev/initial-scale': {}, 'f:autoscaling.knative.dev/min-scale': {}}}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:08:06Z"
  - apiVersion: serving.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:address': {.: {}, 'f:url': {}}, 'f:conditions': {}, 'f:latestCreatedRevisionName': {}, 'f:latestReadyRevisionName': {}, 'f:observedGeneration': {}, 'f:traffic': {}, 'f:url': {}}}
    manager: controller
    operation: Update
    subresource: status
    time: "2027-01-02T18:08:24Z"
  name: web
  namespace: service
  resourceVersion: "479"
  uid: 11c97bff-a2f7-4024-a230-15dc0666cb18
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/initial-scale: "2"
        autoscaling.knative.dev/min-scale: "2"
    spec:
      containers:
      - envFrom:
        - secretRef:
            name: login
        image: dev.local/web:1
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
  address:
    url: http://web.service.svc.cluster.local
  conditions:
  - lastTransitionTime: "2027-01-02T18:08:23Z"
    status: "True"
    type: ConfigurationsReady
  - lastTransitionTime: "2027-01-02T18:08:24Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:08:24Z"
    status: "True"
    type: RoutesReady
  latestCreatedRevisionName: web-00001
  latestReadyRevisionName: web-00001
  observedGeneration: 1
  traffic:
  - latestRevision: true
    percent: 100
    revisionName: web-00001
  url: http://web.service.example.com
