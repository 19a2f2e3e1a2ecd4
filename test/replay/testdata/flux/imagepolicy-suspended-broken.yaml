apiVersion: image.toolkit.fluxcd.io/v1
kind: ImagePolicy
metadata:
  creationTimestamp: "2027-01-02T17:41:13Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 4
  managedFields:
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:metadata': {'f:finalizers': {.: {}, 'v:"finalizers.fluxcd.io"': {}}}}
    manager: image-reflector-controller
    operation: Update
    time: "2027-01-02T17:41:15Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:status': {'f:conditions': {}, 'f:latestRef': {.: {}, 'f:name': {}, 'f:tag': {}}, 'f:observedGeneration': {}}}
    manager: image-reflector-controller
    operation: Update
    subresource: status
    time: "2027-01-02T17:41:35Z"
  - apiVersion: image.toolkit.fluxcd.io/v1
    fieldsType: FieldsV1
    fieldsV1: {'f:spec': {.: {}, 'f:digestReflectionPolicy': {}, 'f:imageRepositoryRef': {.: {}, 'f:name': {}}, 'f:policy': {.: {}, 'f:semver': {.: {}, 'f:range': {}}}, 'f:suspend': {}}}
    manager: hub-sync
    operation: Update
    time: "2027-01-02T17:41:40Z"
  name: web
  namespace: imagepolicy
  resourceVersion: "733"
  uid: a2bc2ce0-14c1-4899-9054-08db6b505019
spec:
  digestReflectionPolicy: Never
  imageRepositoryRef:
    name: web
  policy:
    semver:
      range: 2.x
  suspend: true
status:
  conditions:
  - lastTransitionTime: "2027-01-02T17:41:35Z"
    message: 'processing object: new generation 2 -> 3'
    observedGeneration: 3
    reason: ProgressingWithRetry
    status: "True"
    type: Reconciling
  - lastTransitionTime: "2027-01-02T17:41:30Z"
    message: unable to determine latest version from provided list
    observedGeneration: 3
    reason: Failure
    status: "False"
    type: Ready
  latestRef:
    name: 127.0.0.1:34829/private
    tag: 1.1.0
  observedGeneration: 2
