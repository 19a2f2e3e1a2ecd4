apiVersion: serving.knative.dev/v1beta1
kind: DomainMapping
metadata:
  creationTimestamp: "2027-01-02T18:08:06Z"
  generation: 1
  managedFields:
  - apiVersion: serving.knative.dev/v1beta1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:ref': {.: {}, 'f:apiVersion': {}, 'f:kind': {}, 'f:name': {}, 'f:namespace': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T18:08:06Z"
  name: shop.example.org
  namespace: domainmapping
  resourceVersion: "280"
  uid: 92e16509-b319-4492-9f44-2a4ff2860c73
spec:
  ref:
    apiVersion: serving.knative.dev/v1
    kind: Service
    name: web
    namespace: domainmapping
