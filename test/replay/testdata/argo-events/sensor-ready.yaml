apiVersion: argoproj.io/v1alpha1
kind: Sensor
metadata:
  creationTimestamp: "2027-01-02T18:00:42Z"
  finalizers:
  - sensor-controller
  generation: 2
  managedFields:
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:dependencies': {}, 'f:replicas': {}, 'f:template': {.: {}, 'f:serviceAccountName': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:00:42Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"sensor-controller"': {}}}, 'f:spec': {'f:loggingFields': {}, 'f:triggers': {}}}
    manager: argo-events-controller
    operation: Update
    time: "2027-01-02T18:00:43Z"
  - apiVersion: argoproj.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {.: {}, 'f:conditions': {}}}
    manager: argo-events-controller
    operation: Update
    subresource: status
    time: "2027-01-02T18:01:05Z"
  name: web
  namespace: sensor
  resourceVersion: "353"
  uid: 45a42dd0-31d2-4cb8-8900-8347b20caca7
spec:
  dependencies:
  - eventName: web
    eventSourceName: web
    name: web
  loggingFields: null
  replicas: 2
  template:
    serviceAccountName: events
  triggers:
  - template:
      http:
        basicAuth:
          password:
            key: token
            name: token
          username:
            key: token
            name: token
        host: ""
        payload: null
        url: http://web
      name: call
status:
  conditions:
  - lastTransitionTime: "2027-01-02T18:01:05Z"
    status: "True"
    type: DependenciesProvided
  - lastTransitionTime: "2027-01-02T18:01:05Z"
    status: "True"
    type: Deployed
  - lastTransitionTime: "2027-01-02T18:01:05Z"
    status: "True"
    type: TriggersProvided
