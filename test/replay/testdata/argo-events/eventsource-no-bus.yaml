apiVersion: argoproj.io/v1alpha1
kind: EventSource
metadata:
  creationTimestamp: "2027-01-02T18:00:42Z"
  finalizers:
  - eventsource-controller
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:replicas': {}, 'f:template': {.: {}, 'f:serviceAccountName': {}}, 'f:webhook': {.: {}, 'f:web': {.: {}, 'f:authSecret': {.: {}, 'f:key': {}, 'f:name': {}}, 'f:endpoint': {}, 'f:method': {}, 'f:port': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:42Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"eventsource-controller"': {}}}, 'f:spec': {'f:webhook': {'f:web': {'f:url': {}}}}}
    manager: argo-events-controller
    operation: Update
    time: "2027-01-02T18:00:43Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}}}
    manager: argo-events-controller
    operation: Update
    subresource: status
    time: "2027-01-02T18:00:49Z"
  name: web
  namespace: eventsource
  resourceVersion: "276"
  uid: 6fb4cb8b-947b-4bba-adac-794576e3a30a
spec:
  replicas: 2
  template:
    serviceAccountName: events
  webhook:
    web:
      authSecret:
        key: token
        name: token
      endpoint: /
      method: POST
      port: "8080"
      url: ""
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:00:49Z"
    message: EventBus not found.
    reason: EventBusNotFound
    status: "False"
    type: Deployed
  - lastTransitionTime: "2027-01-02T18:00:49Z"
    status: "True"
    type: SourcesProvided
