apiVersion: image.toolkit.fluxcd.io/v1
kind: ImageRepository
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:exclusionList': {}, 'f:image': {}, 'f:insecure': {}, 'f:interval': {}, 'f:provider': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:13Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: image-reflector-controller
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:observedGeneration': {}}}
    manager: image-reflector-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:16Z"
  name: web
  namespace: imagerepository-invalid
  resourceVersion: "375"
  uid: b71a0c17-2b92-4d7b-bf3b-1fb91da37a24
spec:
  exclusionList:
  - ^.*\.sig$
  image: 127.0.0.1:34829/web:1
  insecure: true
  interval: 1h
  provider: generic
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:16Z"
    message: image '127.0.0.1:34829/web:1' should not include a tag; remove ':1'
    observedGeneration: 1
    reason: ImageURLInvalid
    status: "True"
    type: Stalled
  - lastTransitionTime: "2027-01-02T17:41:16Z"
    message: image '127.0.0.1:34829/web:1' should not include a tag; remove ':1'
    observedGeneration: 1
    reason: ImageURLInvalid
    status: "False"
    type: Ready
  observedGeneration: 1
