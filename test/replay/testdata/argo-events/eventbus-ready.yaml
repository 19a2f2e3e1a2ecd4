apiVersion: argoproj.io/v1alpha1
kind: EventBus
metadata:
  creationTimestamp: "2027-01-02T18:00:42Z"
  finalizers:
  - eventbus-controller
  generation: 1
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:jetstream': {.: {}, 'f:replicas': {}, 'f:version': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:42Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"eventbus-controller"': {}}}}
    manager: argo-events-controller
    operation: Update
    time: "2027-01-02T18:00:47Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}, 'f:config': {.: {}, 'f:jetstream': {.: {}, 'f:accessSecret': {.: {}, 'f:key': {}, 'f:name': {}}, 'f:streamConfig': {}, 'f:url': {}}}}}
    manager: argo-events-controller
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:47Z"
  name: default
  namespace: eventbus
  resourceVersion: "261"
  uid: 9f5b5b05-f09d-4f55-9c09-43499bc0f2f8
spec:
  jetstream:
    replicas: 3
    version: "2"
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:00:47Z"
    status: "True"
    type: Configured
  - lastTransitionTime: "2027-01-02T18:00:47Z"
    message: JetStream is deployed
    reason: Succeeded
    status: "True"
    type: Deployed
  config:
    jetstream:
      accessSecret:
        key: client-auth
        name: eventbus-default-js-client-auth
      streamConfig: |
        replicas: 3
      url: nats://eventbus-default-js-svc.eventbus.svc:4222
