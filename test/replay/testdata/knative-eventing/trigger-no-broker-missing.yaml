apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  creationTimestamp: "2027-01-02T18:06:32Z"
  generation: 1
  managedFields:
  - apiVersion: eventing.knative.dev/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:broker': {}, 'f:filter': {.: {}, 'f:attributes': {.: {}, 'f:type': {}}}, 'f:subscriber': {.: {}, 'f:ref': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:06:32Z"
  name: orders
  namespace: trigger-no-broker
  resourceVersion: "303"
  uid: adb9d699-cdb5-4d0f-a86d-b878d0e0fb23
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
