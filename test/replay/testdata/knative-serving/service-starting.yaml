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
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:latestCreatedRevisionName': {}, 'f:observedGeneration': {}, 'f:url': {}}}
    manager: controller
    operation: Update
    subresource: status
    time: "2027-01-02T18:08:14Z"
  name: web
  namespace: service
  resourceVersion: "356"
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
  conditions:
  - lastTransitionTime: "2027-01-02T18:08:13Z"
    status: Unknown
    type: ConfigurationsReady
  - lastTransitionTime: "2027-01-02T18:08:14Z"
    message: Configuration "web" is waiting for a Revision to become ready.
    reason: RevisionMissing
    status: Unknown
    type: Ready
  - lastTransitionTime: "2027-01-02T18:08:14Z"
    message: Configuration "web" is waiting for a Revision to become ready.
    reason: RevisionMissing
    status: Unknown
    type: RoutesReady
  latestCreatedRevisionName: web-00001
  observedGeneration: 1
  url: http://web.service.example.com
