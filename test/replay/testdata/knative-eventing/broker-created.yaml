apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  annotations:
    eventing.knative.dev/broker.class: MTChannelBasedBroker
  creationTimestamp: "2027-01-02T18:06:32Z"
  generation: 1
  managedFields:
  - apiVersion: eventing.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:eventing.knative.dev/broker.class': {}}}, 'f:spec': {.: {}, 'f:config': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:06:32Z"
  name: events
  namespace: broker
  resourceVersion: "302"
  uid: 1351c8a0-b77b-4400-8889-34dd915a6c65
spec:
  config:
    apiVersion: v1
    kind: ConfigMap
    name: channel
