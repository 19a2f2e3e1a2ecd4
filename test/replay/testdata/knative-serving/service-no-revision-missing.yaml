apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T18:08:06Z"
  generation: 1
  managedFields:
  - apiVersion: serving.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:template': {.: {}, 'f:metadata': {.: {}, 'f:annotations': {.: {}, 'f:autoscaling.knative.dev/initial-scale': {}, 'f:autoscaling.knative.dev/min-scale': {}}}, 'f:spec': {.: {}, 'f:containers': {}, 'f:volumes': {.: {}, 'k:{"name":"settings"}': {.: {}, 'f:configMap': {}, 'f:name': {}}}}}, 'f:traffic': {}}}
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
  namespace: service-no-revision
  resourceVersion: "353"
  uid: df10bf6c-9cdd-46e7-8cd7-09908ed7ef57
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
  traffic:
  - percent: 100
    revisionName: gone
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:08:12Z"
    status: Unknown
    type: ConfigurationsReady
  - lastTransitionTime: "2027-01-02T18:08:12Z"
    message: Revision "gone" referenced in traffic not found.
    reason: RevisionMissing
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T18:08:12Z"
    message: Revision "gone" referenced in traffic not found.
    reason: RevisionMissing
    status: "False"
    type: RoutesReady
  latestCreatedRevisionName: web-00001
  observedGeneration: 1
  url: http://web.service-no-revision.example.com
