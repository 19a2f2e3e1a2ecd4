apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageRepository
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  generation: 1
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:exclusionList': {}, 'f:image': {}, 'f:insecure': {}, 'f:interval': {}, 'f:provider': {}, 'f:secretRef': {.: {}, 'f:name': {}}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:13Z"
  name: web
  namespace: imagerepository
  resourceVersion: "310"
  uid: d1c702c2-2b32-4c52-9cad-ce781403acc9
spec:
  exclusionList:
  - ^.*\.sig$
  image: 127.0.0.1:34829/private
  insecure: true
  interval: 1h
  provider: generic
  secretRef:
    name: login
status:
  observedGeneration: -1
