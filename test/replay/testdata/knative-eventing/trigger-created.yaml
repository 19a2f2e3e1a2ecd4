apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  creationTimestamp: "2027-01-02T18:20:11Z"
  generation: 1
  labels:
    eventing.knative.dev/broker: events
  managedFields:
  - apiVersion: eventing.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:eventing.knative.dev/broker': {}}}, 'f:spec': {.: {}, 'f:broker': {}, 'f:filter': {.: {}, 'f:attributes': {.: {}, 'f:type': {}}}, 'f:subscriber': {.: {}, 'f:ref': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:20:11Z"
  name: orders
  namespace: trigger
  resourceVersion: "298"
  uid: 71568d87-74fa-418e-9ca1-2a290a14a6eb
spec:
  broker: events
  filter:
    attributes:
      type: order
  subscriber:
    ref:
      apiVersion: v1
      kind: Service
      name: web
