apiVersion: image.toolkit.fluxcd.io/v1
kind: ImagePolicy
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 5
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: image-reflector-controller
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:digestReflectionPolicy': {}, 'f:imageRepositoryRef': {.: {}, 'f:name': {}}, 'f:policy': {.: {}, 'f:semver': {.: {}, 'f:range': {}}}, 'f:suspend': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:43Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:latestRef': {.: {}, 'f:name': {}, 'f:tag': {}}, 'f:observedGeneration': {}}}
    manager: image-reflector-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:43Z"
  name: web
  namespace: imagepolicy
  resourceVersion: "755"
  uid: a2bc2ce0-14c1-4899-9054-08db6b505019
spec:
  digestReflectionPolicy: Never
  imageRepositoryRef:
    name: web
  policy:
    semver:
      range: 1.x
  suspend: false
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:43Z"
    message: Latest image tag for 127.0.0.1:34829/private resolved to 1.1.0
    observedGeneration: 5
    reason: Succeeded
    status: "True"
    type: Ready
  latestRef:
    name: 127.0.0.1:34829/private
    tag: 1.1.0
  observedGeneration: 5
